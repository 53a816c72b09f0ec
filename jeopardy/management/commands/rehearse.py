import json
from argparse import ArgumentParser
from typing import Any

import msgspec
from django.core.management import BaseCommand, CommandError
from django.utils.translation import gettext as _

from jeopardy.rehearsal.findings import rehearse
from packs.draft import Refused


class Command(BaseCommand):
    help = _("Play a whole pack with scripted players, and report what would fail at the party.")

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("id", metavar="ID", help=_("The pack's number; lint_packs lists them."))
        parser.add_argument("--json", action="store_true", help=_("Print the result as JSON."))

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            rehearsal = rehearse(options["id"])
        except Refused as refusal:
            raise CommandError(str(refusal)) from refusal
        if options["json"]:
            summary = {
                "title": rehearsal.title,
                "questions_played": rehearsal.questions_played,
                "problems": msgspec.to_builtins(rehearsal.problems),
            }
            self.stdout.write(json.dumps(summary))
            return
        self.stdout.write(rehearsal.title or _("Untitled pack"))
        self.stdout.write(_("Questions played: %(count)s") % {"count": rehearsal.questions_played})
        for problem in rehearsal.problems:
            label = _("Error") if problem.error else _("Warning")
            self.stdout.write(f"  [{label}] {problem.where}: {problem.message}")
        if not rehearsal.problems:
            self.stdout.write(_("No problems found."))
