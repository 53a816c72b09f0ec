import json
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from packs import draft, models, renditions
from packs.formats.sheet.layouts import Unclear
from packs.importing import import_all
from packs.renditions.preparing import recipes_of
from packs.report import report
from packs.workers import pool


class Command(BaseCommand):
    help = _("Import a pack: .siq, .zip, JSON, Word, a table or text.")

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument("--json", action="store_true", help=_("Print the result as JSON."))
        parser.add_argument(
            "--columns",
            action="append",
            default=[],
            metavar="LIST",
            help=_("What a table's columns hold, such as heading:theme,,question,answer."),
        )

    def handle(self, *args: Any, file: Path, columns: list[str], **options: Any) -> None:
        try:
            # In a worker, a file that would take all the time or memory is stopped.
            packs = pool.run(_import, file, columns, on_progress=lambda share: None)
            summaries = list(map(_summary, packs))
        except draft.Refused as refusal:
            raise CommandError(str(refusal)) from refusal
        if options["json"]:
            ids = [summary["id"] for summary in summaries]
            self.stdout.write(json.dumps({**summaries[0], "ids": ids}))
        else:
            for summary in summaries:
                self._tell(summary)

    def _tell(self, summary: dict[str, Any]) -> None:
        headline = ngettext(
            "Imported “%(title)s” as pack %(id)s, with %(questions)s question.",
            "Imported “%(title)s” as pack %(id)s, with %(questions)s questions.",
            summary["questions"],
        )
        self.stdout.write(headline % summary)
        for note in summary["notes"]:
            self.stdout.write(f"  {note}")
        if not summary["playable"]:
            self.stdout.write(_("The pack is unfinished. Its page in /editor lists what to mend."))


def _import(path: Path, columns: list[str], progress: pool.Progress) -> list[models.Pack]:
    try:
        return import_all(path, columns=columns, progress=progress)
    except Unclear as unclear:
        advice = _(
            "Give the table a header such as “Theme, Price, Question, Answer”, or use --columns."
        )
        raise draft.Refused(f"{unclear} {advice}") from unclear


def _summary(row: models.Pack) -> dict[str, Any]:
    # Damaged media is found only by converting it.
    renditions.make(recipes_of(row))
    found = report(row)
    return {
        "id": row.pk,
        "title": row.title,
        "rounds": found.rounds,
        "themes": found.themes,
        "questions": found.questions,
        "playable": found.playable,
        "notes": [str(line) for line in found.lines],
    }
