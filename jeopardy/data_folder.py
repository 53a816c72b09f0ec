"""Makes the data folder ready for a subcommand, and keeps it to one server."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import msgspec
from django.apps import AppConfig
from django.conf import settings
from django.core.files import locks
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor
from django.db.models.signals import pre_migrate
from django.utils.translation import gettext as _

from jeopardy import access, machine
from jeopardy.backups import databases, making
from packs.demo import load_demos
from rooms import invites


def create() -> None:
    with _explained():
        machine.secret_key(settings.DATA_DIR)
        settings.MEDIA_ROOT.mkdir(exist_ok=True)
    # A signal, so that Django's own `migrate` makes the copy too.
    pre_migrate.connect(_copy_database)


def prepare() -> None:
    create()
    # Two first commands at once would both create the tables.
    with _explained(), _setup_lock():
        _migrate()
        access.host_user()
        load_demos()
    _recall_address()


@contextmanager
def sole_server() -> Iterator[None]:
    """Rooms live in a server's memory, so two servers on one folder need Redis to share them."""
    message = _(
        "A server is already running on the data folder %(folder)s, at %(url)s. "
        "Stop it first, or set JEOPARDY_DATA to another folder."
    )
    with _server_lock(locks.LOCK_SH if settings.REDIS_URL else locks.LOCK_EX, message):
        databases.refuse_newer()
        yield


@contextmanager
def no_server() -> Iterator[None]:
    """Meanwhile a server or any other subcommand that starts waits its turn."""
    message = _("A server is running on the data folder %(folder)s, at %(url)s. Stop it first.")
    with _setup_lock(), _server_lock(locks.LOCK_EX, message):
        yield


@contextmanager
def _setup_lock() -> Iterator[None]:
    with (settings.DATA_DIR / "setup.lock").open("a") as lock:
        locks.lock(lock, locks.LOCK_EX)
        yield


@contextmanager
def _server_lock(kind: int, refusal: str) -> Iterator[None]:
    with _explained():
        # NFS shares a lock only on a file that is open for reading.
        lock = (settings.DATA_DIR / "server.lock").open("a+")
    with lock:
        if not locks.lock(lock, kind | locks.LOCK_NB):
            raise CommandError(refusal % {"folder": settings.DATA_DIR, "url": invites.own_url()})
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


def _copy_database(sender: AppConfig, plan: list[Any], **kwargs: Any) -> None:
    # The signal comes once for each app.
    if sender.label == "packs" and plan and databases.applied():
        making.copy_before_upgrade()


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except (OSError, DatabaseError) as error:
        if databases.is_damage(error):
            message = _(
                "The database in %(folder)s is damaged: %(reason)s. Move the files named "
                "jeopardy.sqlite3* elsewhere, then run: jeopardy restore FILE"
            )
        else:
            message = _(
                "Cannot use the data folder %(folder)s: %(reason)s. "
                "Set JEOPARDY_DATA to a folder that you can write to."
            )
        reason = getattr(error, "strerror", None) or error
        raise CommandError(message % {"folder": settings.DATA_DIR, "reason": reason}) from error
