from typing import Any

from django.core.management import BaseCommand
from django.utils.translation import gettext as _

from jeopardy import access
from rooms import invites


class Command(BaseCommand):
    help = _("Print the link that signs the host in.")
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        self.stdout.write(invites.own_url() + access.host_key_path())
