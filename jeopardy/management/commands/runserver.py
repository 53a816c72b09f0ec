from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError, call_command
from django.utils.translation import gettext as _


class Command(BaseCommand):
    """Replaces Django's, which has no WebSockets and would show pages that never connect."""

    help = _("The same as serve, with the address written Django's way.")
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("address", nargs="?", default="8000", metavar="[ADDR:]PORT")

    def handle(self, *args: Any, address: str, **options: Any) -> None:
        host, _colon, port = address.rpartition(":")
        if not port.isdecimal():
            raise CommandError(_("There is no port %(port)s: use 1 to 65535.") % {"port": port})
        call_command("serve", host=host or "127.0.0.1", port=int(port), no_browser=True)
