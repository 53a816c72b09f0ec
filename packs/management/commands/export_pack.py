import json
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.utils.translation import gettext as _

from packs import draft, models
from packs.exporting import export


class Command(BaseCommand):
    help = _("Export a pack as .siq, .zip, .json, .csv or .xlsx.")

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("id", metavar="ID", help=_("The pack's number; lint_packs lists them."))
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument("--json", action="store_true", help=_("Print the result as JSON."))

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            row = models.Pack.objects.get(pk=options["id"])
        except (models.Pack.DoesNotExist, ValueError) as error:
            message = _("There is no pack %(id)s. lint_packs lists the packs.")
            raise CommandError(message % {"id": options["id"]}) from error
        try:
            losses = export(row, options["file"])
        except draft.Refused as refusal:
            raise CommandError(str(refusal)) from refusal
        summary = {"id": row.pk, "title": row.title, "file": str(options["file"]), "losses": losses}
        if options["json"]:
            self.stdout.write(json.dumps(summary))
            return
        self.stdout.write(_("Exported “%(title)s” to %(file)s.") % summary)
        for loss in losses:
            self.stdout.write(f"  {loss}")
