from typing import Any

from django.core.management import BaseCommand
from django.utils.translation import gettext as _

from jeopardy import access


class Command(BaseCommand):
    help = _("Print the link that signs the host in.")
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        self.stdout.write(access.host_link())
