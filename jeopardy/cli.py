"""The `jeopardy` command, and manage.py: Django's own, with the data folder made ready first."""

import gc
import locale
import os
import signal
import sys
import textwrap
from importlib.metadata import version

from django.conf import settings
from django.core.management import BaseCommand, CommandError, ManagementUtility, get_commands
from django.db import DatabaseError
from django.utils import translation
from django.utils.translation import gettext as _

from jeopardy.desktop import console

OUR_APPS = ("jeopardy", "rooms", "history", "games", "packs")
HELP_FLAGS = {"-h", "--help"}
# A server prepares it only when it is sure to be the folder's only one.
NEEDING_NO_DATABASE = {"check", "restore", "runserver", "serve", "start_afresh"}
ONLY_READING = {"backup", "export_pack"}
INTERRUPTED = 130
# More than a start makes. Nearly all of them stay, so looking for garbage among them is wasted.
OBJECTS_BEFORE_COLLECTING = 500_000


def main() -> None:
    """Run a subcommand; `serve` when none is named."""
    arguments = sys.argv[1:]
    if arguments == ["--version"]:
        print(version("jeopardy"))
    elif arguments and (not arguments[0].startswith("-") or arguments[0] in HELP_FLAGS):
        run(arguments)
    else:
        run(["serve", *arguments])


def run(arguments: list[str]) -> None:
    # Not setdefault: the shell may be set up for another Django project.
    os.environ["DJANGO_SETTINGS_MODULE"] = "jeopardy.settings"
    for stop_signal in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop_signal, signal.default_int_handler)
    console.use_utf8()
    if arguments[:1] == ["serve"]:
        # The server sets thresholds of its own once it runs.
        gc.set_threshold(OBJECTS_BEFORE_COLLECTING)
    try:
        Subcommands([sys.argv[0], *arguments]).execute()
    except CommandError as error:
        sys.exit(str(error))
    except DatabaseError as error:
        from jeopardy import data_folder
        from rooms.storage import health

        if not health.cause(error):
            raise
        sys.exit(str(data_folder.explanation(error)))
    except BrokenPipeError:
        # The reader, such as `head`, has had enough; Python would complain again when it flushes.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except KeyboardInterrupt:
        sys.exit(0 if arguments[:1] == ["serve"] else INTERRUPTED)


class Subcommands(ManagementUtility):
    def fetch_command(self, subcommand: str) -> BaseCommand:
        translation.activate(terminal_language())
        command = super().fetch_command(subcommand)
        # argparse cannot wrap a lazy translation.
        command.help = str(command.help)
        if self.argv[1:2] == [subcommand] and not HELP_FLAGS & set(self.argv):
            # It imports models, which exist only now that Django is set up.
            from jeopardy import data_folder, outages

            if subcommand != "check":
                outages.check_database()
            if subcommand in NEEDING_NO_DATABASE:
                data_folder.create_folders()
            elif subcommand in ONLY_READING:
                data_folder.prepare_to_read()
            elif subcommand in our_subcommands():
                data_folder.prepare()
            else:
                data_folder.create()
        return command

    def main_help_text(self, commands_only: bool = False) -> str:
        if commands_only or self.settings_exception:
            return super().main_help_text(commands_only)
        translation.activate(terminal_language())
        names = {"program": self.prog_name, "folder": settings.DATA_DIR}
        return "\n".join(
            [
                _("Usage: %(program)s [SUBCOMMAND] [OPTIONS]") % names,
                "",
                *map(self._summary, our_subcommands()),
                "",
                _("A subcommand's options: %(program)s SUBCOMMAND --help") % names,
                _("Django's subcommands work too: %(program)s help --commands") % names,
                _("Data folder (JEOPARDY_DATA): %(folder)s") % names,
            ]
        )

    def _summary(self, subcommand: str) -> str:
        column = f"  {subcommand:<16}"
        summary = self.fetch_command(subcommand).help
        lines = textwrap.fill(summary, 80, initial_indent=column, subsequent_indent=" " * 18)
        return lines or column


def our_subcommands() -> list[str]:
    names = [name for name, app in get_commands().items() if app in OUR_APPS]
    return sorted(names, key=lambda name: (name != "serve", name))


def terminal_language() -> str:
    variables = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    # Windows sets none of these, and calls its locale "Russian_Russia".
    name = next(filter(None, map(os.environ.get, variables)), None) or locale.getlocale()[0] or ""
    code = name[:2].lower()
    return code if code in dict(settings.LANGUAGES) else settings.LANGUAGE_CODE
