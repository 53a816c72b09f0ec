from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _

from jeopardy import data_folder
from jeopardy.backups.restoring import restore
from packs.management.reporting import ReportingCommand


class Command(ReportingCommand):
    help = _("Replace all data and media with a backup, and keep what was there before.")
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")
        super().add_arguments(parser)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        with data_folder.no_server():
            manifest, kept = restore(file)
        message = _("Restored the backup of %(time)s. What it replaced is kept in %(file)s.")
        made_at = manifest.made_at.astimezone(timezone.get_current_timezone())
        line = message % {"time": f"{made_at:%Y-%m-%d %H:%M}", "file": kept}
        self.report({"made_at": manifest.made_at.isoformat(), "replaced": str(kept)}, [line])
