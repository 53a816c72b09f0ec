import json
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from packs import draft, models
from packs.importing import import_all
from packs.report import report


class Command(BaseCommand):
    help = _("Import a pack: .siq, .zip, JSON, a spreadsheet or text.")

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument("--json", action="store_true", help=_("Print the result as JSON."))

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            summaries = [_summary(row) for row in import_all(options["file"])]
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


def _summary(row: models.Pack) -> dict[str, Any]:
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
