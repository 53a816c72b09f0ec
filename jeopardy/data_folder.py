"""Makes the data folder ready for a subcommand, and keeps it to one server."""

import atexit
import shutil
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

import msgspec
from django.apps import AppConfig
from django.conf import settings
from django.core.files import locks
from django.core.management import CommandError
from django.db import DatabaseError, connection
from django.db.models.signals import pre_migrate
from django.utils.translation import gettext as _

from jeopardy import access, disk_reserve, schema, this_computer
from jeopardy.backups import databases, files, making
from packs import played
from packs.demo import load_demos
from packs.models import Question
from rooms import invites
from rooms.storage import health

START_SECONDS = 120


class AlreadyServed(CommandError):
    pass


def create_folders() -> None:
    """Leaves the database alone, for the subcommands that replace it."""
    with _explained():
        disk_reserve.release_if_needed()
        this_computer.secret_key(settings.DATA_DIR)
        settings.MEDIA_ROOT.mkdir(exist_ok=True)
    _recall_address()


def create() -> None:
    create_folders()
    with _explained():
        _refuse_lost_database()
    # A signal, so that Django's own `migrate` makes the copy too.
    pre_migrate.connect(_copy_database)


def prepare() -> None:
    create()
    # Two first commands at once would both create the tables.
    with _explained(), _setup_lock():
        schema.update()
        access.host_user()
        load_demos()
        # No migration can give an older release's questions their keys, which need their drafts.
        played.rekey(Question.objects.filter(key=""))


def prepare_to_read() -> None:
    """Getting the data out must work when the folder is read-only or its disk is full."""
    if not settings.DATA_DIR.is_dir() or files.can_work_in_data_folder():
        prepare()
        return
    folder = tempfile.mkdtemp(prefix="jeopardy-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    atexit.register(connection.close)
    with _explained():
        databases.work_on_copy(Path(folder))
        _refuse_lost_database()
        if databases.is_empty():
            message = _("There is no database in %(folder)s.")
            raise CommandError(message % {"folder": settings.DATA_DIR})


def has_sound_database() -> bool:
    try:
        path = databases.file()
        return not databases.is_empty() and (path is None or databases.is_sound(path))
    except DatabaseError as error:
        if health.cause(error) == "damaged":
            return False
        raise


def watch() -> None:
    """For as long as this process serves: looks out for damage, and holds some space back."""
    if path := databases.file():
        with _explained():
            health.watch(path)
            health.check(thorough=True)
    disk_reserve.keep()


@contextmanager
def sole_server() -> Iterator[None]:
    """Rooms live in a server's memory, so two servers on one folder need Redis to share them."""
    message = _(
        "A server is already running on the data folder %(folder)s, at %(url)s. "
        "Stop it first, or set JEOPARDY_DATA to another folder."
    )
    with ExitStack() as held:
        with _explained(), _setup_lock():
            kind = locks.LOCK_SH if settings.REDIS_URL else locks.LOCK_EX
            held.enter_context(_server_lock(kind, message))
            if not settings.REDIS_URL and _address_file().exists():
                _address_file().write_bytes(b"")
        # Not sooner: a newer version would migrate the database under an older one that runs.
        prepare()
        if not schema.is_current():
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
            raise AlreadyServed(refusal % {"folder": settings.DATA_DIR, "url": invites.own_url()})
        yield


def remember_address(host: str, port: int) -> None:
    """Lets other subcommands print links that lead to this server."""
    with suppress(OSError):
        _address_file().write_bytes(msgspec.json.encode((host, port)))


def forget_address() -> None:
    _address_file().unlink(missing_ok=True)


def wait_for_address() -> bool:
    """The server that holds the folder may still be starting, with its address blank."""
    give_up_at = time.monotonic() + START_SECONDS
    while not _recall_address():
        if time.monotonic() > give_up_at:
            return False
        time.sleep(0.2)
    return True


def _recall_address() -> bool:
    with suppress(OSError, msgspec.DecodeError):
        saved = _address_file().read_bytes()
        invites.listen_on(*msgspec.json.decode(saved, type=tuple[str, int]))
        return True
    return False


def _copy_database(sender: AppConfig, plan: list[Any], **kwargs: Any) -> None:
    # The signal comes once for each app.
    if sender.label == "packs" and plan and databases.applied():
        making.copy_before_upgrade()


def _refuse_lost_database() -> None:
    """The first command makes the database before any of these files, so it must be there."""
    if (_address_file().exists() or files.present()) and databases.is_empty():
        message = _(
            "The data folder %(folder)s has been in use, but its database is missing or empty. "
            "Put jeopardy.sqlite3 back, or check DATABASE_URL if you use it."
        )
        raise CommandError(f"{message % {'folder': settings.DATA_DIR}} {_ways_out()}")


def _ways_out() -> str:
    return _(
        "To bring back a backup, run: %(command)s restore FILE. "
        "To start anew and keep the old files, run: %(command)s start_afresh"
    ) % {"command": settings.COMMAND}


def _address_file() -> Path:
    return Path(settings.DATA_DIR, "address.json")


def explanation(error: Exception) -> CommandError:
    values = {"folder": settings.DATA_DIR, "reason": getattr(error, "strerror", None) or error}
    match health.cause(error):
        case "damaged":
            message = _("The database in %(folder)s is damaged: %(reason)s.")
            return CommandError(f"{message % values} {_ways_out()}")
        case "full":
            message = _("The disk that holds %(folder)s is full. Free some space and try again.")
        case _:
            message = _(
                "Cannot use the data folder %(folder)s: %(reason)s. "
                "Set JEOPARDY_DATA to a folder that you can write to."
            )
    return CommandError(message % values)


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except (OSError, DatabaseError, sqlite3.Error) as error:
        raise explanation(error) from error
