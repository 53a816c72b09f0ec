"""Making a backup while the server runs, and the copy that comes before a migration."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from django.core.management import CommandError
from django.db import Error as DatabaseFailure
from django.utils import timezone
from django.utils.translation import gettext as _

from jeopardy.backups import archive, databases, files
from rooms.storage import health

UPGRADE_COPIES = 3


class DamagedDatabase(CommandError):
    def __init__(self) -> None:
        super().__init__(_("The database is damaged, so it cannot be copied. Restore a backup."))


def back_up(path: Path) -> None:
    with explained(_("The backup could not be written: %(cause)s.")):
        if path.exists() and not _may_replace(path):
            message = _("“%(name)s” exists and is not a backup. Choose another name.")
            raise CommandError(message % {"name": path})
        with files.scratch(None if files.can_work_in_data_folder() else path.parent) as folder:
            # Before, for what is deleted just after the dump; after, for what came just before it.
            names = _hold(folder)
            _dump(folder)
            names |= _hold(folder)
            if path.exists() and _holds_other_data(path, folder):
                message = _(
                    "“%(name)s” is a backup of other data, which would be lost. "
                    "Choose another name, or restore it."
                )
                raise CommandError(message % {"name": path})
            archive.write(path, folder, sorted(names))


def copy_before_upgrade() -> None:
    """A migration that fails at every start renews one copy, and so pushes out no earlier one."""
    ending = f"-m{len(databases.applied())}.zip"
    failure = _("The database could not be copied, so it has not been upgraded: %(cause)s.")
    with explained(failure), files.scratch() as folder:
        path = files.shelf() / f"before-upgrade-{stamp()}{ending}"
        _dump(folder)
        archive.write(path, folder, None)
        earlier = sorted(set(files.shelf().glob("before-upgrade-*.zip")) - {path}, reverse=True)
        kept = [one for one in earlier if not one.name.endswith(ending)][: UPGRADE_COPIES - 1]
        for surplus in set(earlier) - set(kept):
            surplus.unlink(missing_ok=True)


def stamp() -> str:
    return f"{timezone.now():%Y%m%d-%H%M%S-%f}"


@contextmanager
def explained(message: str) -> Iterator[None]:
    try:
        yield
    except (OSError, DatabaseFailure, sqlite3.Error) as error:
        cause = str(getattr(error, "strerror", None) or error).partition("\n")[0]
        raise CommandError(message % {"cause": cause}) from error


def _may_replace(path: Path) -> bool:
    return path.is_file() and (not path.stat().st_size or archive.is_backup(path))


def _holds_other_data(path: Path, folder: Path) -> bool:
    """As it does after a new install, or with JEOPARDY_DATA forgotten."""
    try:
        earlier = databases.birthdays(archive.unpack_database(path, folder / "earlier"))
    except (CommandError, sqlite3.DatabaseError) as error:
        if health.cause(error) == "full":
            raise
        return False
    return bool(earlier) and earlier.isdisjoint(databases.birthdays(folder / archive.DATABASE))


def _dump(folder: Path) -> None:
    try:
        databases.dump(folder / archive.DATABASE)
    except (DatabaseFailure, sqlite3.Error) as error:
        if health.cause(error) == "damaged":
            raise DamagedDatabase from error
        raise
    if not databases.is_sound(folder / archive.DATABASE):
        raise DamagedDatabase


def _hold(folder: Path) -> set[str]:
    """Gives each file a second name, which no closing room or deleted pack takes away."""
    held = set()
    for name in (files.KEY, *files.present()):
        source, copy = files.location(name), folder / name
        with suppress(FileNotFoundError):
            # Without hard links, the first look may have copied a file that was still arriving.
            if not copy.exists() or copy.stat().st_size != source.stat().st_size:
                files.link(source, copy)
            held.add(name)
    return held
