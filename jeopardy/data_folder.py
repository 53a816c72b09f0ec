"""Makes the data folder ready for a subcommand, and keeps it to one server."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

import msgspec
from django.conf import settings
from django.core.files import locks
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor
from django.utils.translation import gettext as _

from jeopardy import access, machine
from packs.demo import load_demos
from rooms import invites


def create() -> None:
    with _explained():
        machine.secret_key(settings.DATA_DIR)
        settings.MEDIA_ROOT.mkdir(exist_ok=True)


def prepare() -> None:
    create()
    with _explained(), (settings.DATA_DIR / "setup.lock").open("a") as lock:
        # Two first commands at once would both create the tables.
        locks.lock(lock, locks.LOCK_EX)
        _migrate()
        access.host_user()
        load_demos()
    _recall_address()


@contextmanager
def sole_server() -> Iterator[None]:
    """Rooms live in a server's memory, so two servers on one folder need Redis to share them."""
    if settings.REDIS_URL:
        yield
        return
    with _explained():
        lock = (settings.DATA_DIR / "server.lock").open("a")
    with lock:
        if not locks.lock(lock, locks.LOCK_EX | locks.LOCK_NB):
            message = _(
                "A server is already running on the data folder %(folder)s, at %(url)s. "
                "Stop it first, or set JEOPARDY_DATA to another folder."
            )
            raise CommandError(message % {"folder": settings.DATA_DIR, "url": invites.own_url()})
        yield


def remember_address(host: str, port: int) -> None:
    """Lets other subcommands print links that lead to this server."""
    with suppress(OSError):
        (settings.DATA_DIR / "address.json").write_bytes(msgspec.json.encode((host, port)))


def _recall_address() -> None:
    with suppress(OSError, msgspec.DecodeError):
        saved = (settings.DATA_DIR / "address.json").read_bytes()
        invites.listen_on(*msgspec.json.decode(saved, type=tuple[str, int]))


def _migrate() -> None:
    executor = MigrationExecutor(connection)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        call_command("migrate", interactive=False, verbosity=0)


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except (OSError, DatabaseError) as error:
        message = _(
            "Cannot use the data folder %(folder)s: %(reason)s. "
            "Set JEOPARDY_DATA to a folder that you can write to."
        )
        reason = getattr(error, "strerror", None) or error
        raise CommandError(message % {"folder": settings.DATA_DIR, "reason": reason}) from error
