from argparse import ArgumentParser
from collections.abc import Iterator
from typing import Any

import msgspec
from django.utils.translation import gettext as _

from jeopardy.rehearsal.findings import Rehearsal, rehearse
from packs.management.reporting import ReportingCommand


class Command(ReportingCommand):
    help = _("Play a whole pack with scripted players, and report what would fail at the party.")

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("id", metavar="ID", help=_("The pack's number; lint_packs lists them."))
        super().add_arguments(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        rehearsal = rehearse(options["id"])
        summary = {
            "title": rehearsal.title,
            "questions_played": rehearsal.questions_played,
            "problems": msgspec.to_builtins(rehearsal.problems),
        }
        self.report(summary, _lines(rehearsal))


def _lines(rehearsal: Rehearsal) -> Iterator[str]:
    yield rehearsal.title or _("Untitled pack")
    yield _("Questions played: %(count)s") % {"count": rehearsal.questions_played}
    for problem in rehearsal.problems:
        label = _("Error") if problem.error else _("Warning")
        yield f"  [{label}] {problem.where}: {problem.message}"
    if not rehearsal.problems:
        yield _("No problems found.")
