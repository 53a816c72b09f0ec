from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError
from django.utils.translation import gettext as _

from packs import models
from packs.exporting import export
from packs.management.reporting import ReportingCommand


class Command(ReportingCommand):
    help = _("Export a pack as .siq, .zip, .json, .csv or .xlsx.")

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("id", metavar="ID", help=_("The pack's number; lint_packs lists them."))
        parser.add_argument("file", type=Path, metavar="FILE")
        super().add_arguments(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            row = models.Pack.objects.get(pk=options["id"])
        except (models.Pack.DoesNotExist, ValueError) as error:
            message = _("There is no pack %(id)s. lint_packs lists the packs.")
            raise CommandError(message % {"id": options["id"]}) from error
        losses = export(row, options["file"])
        summary = {"id": row.pk, "title": row.title, "file": str(options["file"]), "losses": losses}
        headline = _("Exported “%(title)s” to %(file)s.") % summary
        self.report(summary, [headline, *(f"  {loss}" for loss in losses)])
