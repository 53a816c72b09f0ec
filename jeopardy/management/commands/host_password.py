import getpass
import sys
from typing import Any

from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.core.management import BaseCommand, CommandError
from django.utils.translation import gettext as _

from jeopardy import access


class Command(BaseCommand):
    help = _("Set the host's password, for signing in without the link.")

    def handle(self, *args: Any, **options: Any) -> None:
        password = _ask_twice() if sys.stdin.isatty() else sys.stdin.readline().rstrip("\r\n")
        try:
            validate_password(password)
        except ValidationError as error:
            raise CommandError(" ".join(error.messages)) from error
        host = access.host_user()
        host.set_password(password)
        host.save(update_fields=["password"])
        message = _("The password is set. Sign in as “%(name)s” at /host/sign-in.")
        self.stdout.write(message % {"name": host.username})


def _ask_twice() -> str:
    password = getpass.getpass(_("New password:") + " ")
    if password != getpass.getpass(_("Once more:") + " "):
        raise CommandError(_("The two passwords differ."))
    return password
