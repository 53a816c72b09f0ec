from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.template.defaultfilters import filesizeformat
from django.utils.translation import gettext as _

from jeopardy.backups.making import back_up
from packs.management.reporting import ReportingCommand


class Command(ReportingCommand):
    help = _("Write all data and media to one archive. The server may be running.")
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")
        super().add_arguments(parser)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        back_up(file)
        size = file.stat().st_size
        message = _("Wrote %(file)s (%(size)s). Keep it private: it holds the host's key.")
        line = message % {"file": file, "size": filesizeformat(size)}
        self.report({"file": str(file), "bytes": size}, [line])
