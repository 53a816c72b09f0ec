import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand
from django.template.defaultfilters import filesizeformat
from django.utils.translation import gettext as _

from jeopardy.backups.making import back_up


class Command(BaseCommand):
    help = _("Write all data and media to one archive. The server may be running.")
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument("--json", action="store_true", help=_("Print the result as JSON."))

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        back_up(file)
        size = file.stat().st_size
        if options["json"]:
            self.stdout.write(json.dumps({"file": str(file), "bytes": size}))
            return
        message = _("Wrote %(file)s (%(size)s). Keep it private: it holds the host's key.")
        self.stdout.write(message % {"file": file, "size": filesizeformat(size)})
