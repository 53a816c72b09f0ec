"""Tells a damaged database and a full disk from other failures, and notices damage early.

SQLite serves from its cache and commits to its log, so on its own it would go on accepting moves
long after its file had been overwritten or taken away.
"""

import errno
import logging
import os
import shutil
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path
from typing import Literal

from django.conf import settings
from django.db import DatabaseError

logger = logging.getLogger(__name__)

Cause = Literal["damaged", "full", ""]

CAUSES: dict[int | str, Cause] = {
    sqlite3.SQLITE_CORRUPT: "damaged",
    sqlite3.SQLITE_NOTADB: "damaged",
    sqlite3.SQLITE_FULL: "full",
    # PostgreSQL's data_corrupted, index_corrupted and disk_full.
    "XX001": "damaged",
    "XX002": "damaged",
    "53100": "full",
}
NO_ROOM_BYTES = 64 * 1024
# A larger file would hold up every room while it is read through.
QUICKLY_READ_BYTES = 8 * 1024 * 1024
# A monitor may ask every second, and reading through gets at most this share of the time.
READING_SHARE = 0.02


class DamagedDatabase(DatabaseError):
    pass


def cause(error: BaseException | None) -> Cause:
    if error is None:
        return ""
    if isinstance(error, DamagedDatabase):
        return "damaged"
    if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT):
        return "full"
    code = getattr(error, "sqlite_errorcode", 0)
    # The log beside the database has been deleted or cut.
    if code == sqlite3.SQLITE_IOERR_SHORT_READ:
        return "damaged"
    code &= 0xFF
    # This is all that SQLite says when it has no room for the files beside the database.
    if code in (sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN):
        with suppress(OSError):
            return "full" if shutil.disk_usage(settings.DATA_DIR).free < NO_ROOM_BYTES else ""
    known = CAUSES.get(code or getattr(error, "sqlstate", 0))
    return known or cause(error.__cause__ or error.__context__)


class Watch:
    """A server's SQLite file. It changes only at a checkpoint, so most looks read nothing.

    Only SQLite may open it: closing any other handle would drop this process's locks on it.
    """

    def __init__(self, path: Path) -> None:
        self.path, self._log = path, Path(f"{path}-wal")
        self.inode = path.stat().st_ino
        self.damage = ""
        self._glanced = self._read_through = (0, 0, False)
        self._rests_until = 0.0

    def is_gone(self) -> bool:
        return self._status() is None

    def check(self, thorough: bool) -> None:
        if (status := self._status()) is None:
            raise DamagedDatabase("the file has been emptied, moved or replaced")
        if not self.damage:
            self._look(status, thorough)
        if self.damage:
            raise DamagedDatabase(self.damage)

    def note(self, damage: str) -> None:
        """It holds until the server stops, as a restore needs it to."""
        if not self.damage:
            logger.error("The database is damaged (%s). Stop the server, and restore it.", damage)
            self.damage = damage

    def _status(self) -> os.stat_result | None:
        try:
            status = self.path.stat()
        except FileNotFoundError:
            return None
        return status if status.st_ino == self.inode and status.st_size else None

    def _look(self, status: os.stat_result, thorough: bool) -> None:
        began = time.monotonic()
        version = (status.st_size, status.st_mtime_ns, self._log.exists())
        is_small = status.st_size <= QUICKLY_READ_BYTES
        if version != self._read_through and (is_small or (thorough and began > self._rests_until)):
            self._ask("PRAGMA quick_check(1)")
            self._glanced = self._read_through = version
            self._rests_until = began + (time.monotonic() - began) / READING_SHARE
        elif version != self._glanced:
            self._ask("SELECT 'ok', count(*), (SELECT count(*) FROM rooms_room) FROM sqlite_master")
            self._glanced = version

    def _ask(self, question: str) -> None:
        """Through a new connection, which has nothing in its cache."""
        try:
            with closing(sqlite3.connect(self.path)) as database:
                answer = database.execute(question).fetchone()[0]
        except sqlite3.Error as error:
            answer = str(error) if cause(error) == "damaged" else "ok"
        if answer != "ok":
            self.note(answer.splitlines()[-1])


_watch: Watch | None = None


def watch(path: Path) -> None:
    global _watch
    _watch = Watch(path)


def check(*, thorough: bool = False) -> None:
    """Raises DamagedDatabase. A `thorough` look may take long, so it is not for a room's thread."""
    if _watch:
        _watch.check(thorough)


def is_gone() -> bool:
    """A new connection would then make a new file, and discard the old one's log."""
    return _watch is not None and _watch.is_gone()


def report(error: BaseException | None) -> Cause:
    """Names the cause of a failure. Damage that one page has met then stops every save."""
    found = cause(error)
    if found == "damaged" and _watch and not _watch.is_gone():
        _watch.note(str(error))
    return found
