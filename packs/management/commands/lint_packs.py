import json
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from packs import models
from packs.rows_to_draft import to_draft
from packs.validation import check_stored


class Command(BaseCommand):
    help = _("Check every pack and its media.")

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--json", action="store_true", help=_("Print the result as JSON."))

    def handle(self, *args: Any, **options: Any) -> None:
        results = [_lint(row) for row in models.Pack.objects.order_by("pk")]
        if options["json"]:
            self.stdout.write(json.dumps({"packs": results}))
        else:
            for result in results:
                self._tell(result)
        if count := sum(not result["playable"] for result in results):
            message = ngettext("%(count)s pack has errors.", "%(count)s packs have errors.", count)
            raise CommandError(message % {"count": count})

    def _tell(self, result: dict[str, Any]) -> None:
        verdict = (
            _("The pack is ready to play.") if result["playable"] else _("The pack is unfinished.")
        )
        self.stdout.write(f"{result['id']}. {result['title'] or _('Untitled pack')} — {verdict}")
        for level, lines in ((_("Error"), result["errors"]), (_("Warning"), result["warnings"])):
            for line in lines:
                self.stdout.write(f"  {level}: {line}")


def _lint(row: models.Pack) -> dict[str, Any]:
    problems = check_stored(row, to_draft(row))
    errors = [str(problem) for problem in problems if problem.error]
    return {
        "id": row.pk,
        "title": row.title,
        "playable": not errors,
        "errors": errors,
        "warnings": [str(problem) for problem in problems if not problem.error],
    }
