"""Disk space held back for the day it runs out: signing in and deleting need room as well."""

import os
import re
import shutil
from contextlib import suppress
from pathlib import Path

from django.conf import settings
from django.db import DatabaseError, connection
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from rooms.storage import health

# SQLite's log grows to 4 MB before it is used again, and a deletion may add as much.
SIZE = 16 * 1024 * 1024
CHUNK = 256 * 1024
SIGNING_IN = re.compile(r"/host/(key/|pair/|sign-in)|/admin/login/")
DELETING = re.compile(r"/(host|editor|games|admin)/.*\b(close|delete|empty|erase|remove|trash)/?$")


def keep() -> None:
    """Takes at most half of what is free, so that there is some of it for the next time too."""
    with suppress(OSError), _file().open("ab") as file:
        wanted = min(SIZE, (_free() + file.tell()) // 2)
        # Zeros would take no room on a disk that compresses.
        chunk = os.urandom(CHUNK)
        while file.tell() + CHUNK <= wanted:
            file.write(chunk)


def release_if_needed() -> None:
    with suppress(OSError):
        if _free() < SIZE:
            _file().unlink()


class ReserveMiddleware(MiddlewareMixin):
    """Stands outside the session's, which writes after the view."""

    def process_request(self, request: HttpRequest) -> None:
        if _is_a_way_out(request):
            release_if_needed()

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if _is_a_way_out(request) and not _file().exists():
            _reuse_log()
            keep()
        return response


def _is_a_way_out(request: HttpRequest) -> bool:
    path = request.path_info
    return bool(SIGNING_IN.match(path) or (request.method == "POST" and DELETING.match(path)))


def _reuse_log() -> None:
    """A log that could not be copied into the database would otherwise only grow."""
    if connection.vendor == "sqlite":
        with suppress(DatabaseError):
            health.check()
            connection.cursor().execute("PRAGMA wal_checkpoint(PASSIVE)").close()


def _file() -> Path:
    return Path(settings.DATA_DIR, "reserve")


def _free() -> int:
    return shutil.disk_usage(settings.DATA_DIR).free
