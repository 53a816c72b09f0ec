from collections.abc import Iterator
from typing import Any

from django.core.management.base import CommandError
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from packs import library, models
from packs.management.reporting import ReportingCommand
from packs.rows_to_draft import to_draft
from packs.validation import check_stored


class Command(ReportingCommand):
    help = _("Check every pack and its media.")

    def handle(self, *args: Any, **options: Any) -> None:
        results = [_lint(row) for row in library.shelved().order_by("pk")]
        self.report({"packs": results}, _lines(results))
        if count := sum(not result["playable"] for result in results):
            message = ngettext("%(count)s pack has errors.", "%(count)s packs have errors.", count)
            raise CommandError(message % {"count": count})


def _lines(results: list[dict[str, Any]]) -> Iterator[str]:
    for result in results:
        ready = result["playable"]
        verdict = _("The pack is ready to play.") if ready else _("The pack is unfinished.")
        yield f"{result['id']}. {result['title'] or _('Untitled pack')} — {verdict}"
        yield from (f"  {_('Error')}: {line}" for line in result["errors"])
        yield from (f"  {_('Warning')}: {line}" for line in result["warnings"])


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
