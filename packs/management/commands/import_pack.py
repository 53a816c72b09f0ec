import json
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from packs import draft
from packs.importing import import_file
from packs.lines import split_lines
from packs.reading import to_draft
from packs.validation import check


class Command(BaseCommand):
    help = "Imports a SIGame pack (.siq)."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument("--json", action="store_true", help="Print the result as JSON.")

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            row = import_file(options["file"])
        except draft.Refused as refusal:
            raise CommandError(str(refusal)) from refusal
        pack = to_draft(row)
        problems = check(pack)
        summary = {
            "id": row.pk,
            "title": pack.title,
            "rounds": len(pack.rounds),
            "themes": sum(len(pack_round.themes) for pack_round in pack.rounds),
            "questions": len(list(draft.places(pack))),
            "playable": not any(problem.error for problem in problems),
            "notes": [*split_lines(row.import_notes), *map(str, problems)],
        }
        if options["json"]:
            self.stdout.write(json.dumps(summary))
        else:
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
            self.stdout.write(_("The pack is unfinished. Its page in /admin lists what to mend."))
