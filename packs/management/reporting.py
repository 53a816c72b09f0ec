import json
from argparse import ArgumentParser
from collections.abc import Iterable
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.utils.translation import gettext as _

from packs.draft import Refused
from packs.models import Pack
from packs.report import report


class ReportingCommand(BaseCommand):
    """It reports in lines for people or, with `--json`, in one object. A refusal is one line."""

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--json", action="store_true", help=_("Print the result as JSON."))

    def execute(self, *args: Any, **options: Any) -> str | None:
        self._as_json = options["json"]
        try:
            return super().execute(*args, **options)
        except Refused as refusal:
            raise CommandError(str(refusal)) from refusal

    def report(self, figures: dict[str, Any], lines: Iterable[str]) -> None:
        for line in [json.dumps(figures)] if self._as_json else lines:
            self.stdout.write(line)


def summary_of(row: Pack) -> dict[str, Any]:
    """Of a pack that has just been stored."""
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
