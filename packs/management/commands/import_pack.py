from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from packs import draft, models, renditions
from packs.formats.sheet.layouts import Unclear
from packs.importing import import_all
from packs.management.reporting import ReportingCommand, summary_of
from packs.renditions.preparing import recipes_of
from packs.workers import pool


class Command(ReportingCommand):
    help = _("Import a pack: .siq, .zip, JSON, Word, a table or text.")

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")
        super().add_arguments(parser)
        parser.add_argument(
            "--columns",
            action="append",
            default=[],
            metavar="LIST",
            help=_("What a table's columns hold, such as heading:theme,,question,answer."),
        )

    def handle(self, *args: Any, file: Path, columns: list[str], **options: Any) -> None:
        # In a worker, a file that would take all the time or memory is stopped.
        packs = pool.run(_import, file, columns, on_progress=lambda share: None)
        summaries = list(map(_summary, packs))
        self.report({**summaries[0], "ids": [pack.pk for pack in packs]}, _lines(summaries))


def _lines(summaries: list[dict[str, Any]]) -> Iterator[str]:
    for summary in summaries:
        headline = ngettext(
            "Imported “%(title)s” as pack %(id)s, with %(questions)s question.",
            "Imported “%(title)s” as pack %(id)s, with %(questions)s questions.",
            summary["questions"],
        )
        yield headline % summary
        yield from (f"  {note}" for note in summary["notes"])
        if not summary["playable"]:
            yield _("The pack is unfinished. Its page in /editor lists what to mend.")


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
    return summary_of(row)
