"""The evening that a new room starts with, and the host's own logos and music.

Those files belong to no pack and no match, and have random names, since any screen may fetch them.
"""

import secrets
import shutil
import time
from contextlib import suppress
from pathlib import Path

import msgspec
from django.conf import settings
from msgspec.structs import replace

from packs import durable
from rooms.match.evening import Evening
from rooms.models import LastEvening, Room

FOLDER = "evening"
# A file is on disk a moment before a room takes it.
UNCLAIMED_SECONDS = 60 * 60


def last() -> Evening:
    with suppress(LastEvening.DoesNotExist, msgspec.DecodeError):
        return msgspec.json.decode(LastEvening.objects.get(pk=1).data, type=Evening)
    return Evening()


def remember(evening: Evening) -> None:
    """Giving the Wi-Fi's password to every TV is decided afresh for each room."""
    data = msgspec.json.encode(replace(evening, wifi_on_any_tv=False)).decode()
    LastEvening(pk=1, data=data).save()


def address(file: str) -> str:
    return f"{settings.MEDIA_URL}{FOLDER}/{file}" if file else ""


def has_file(file: str) -> bool:
    return (_folder() / file).is_file()


def move_in(source: Path, extension: str) -> str:
    """Gives the file its name."""
    target = _folder() / f"{secrets.token_hex(16)}.{extension}"
    target.parent.mkdir(parents=True, exist_ok=True)
    with durable.replacing(target) as unfinished:
        shutil.move(source, unfinished)
    return target.name


def sweep() -> None:
    """Removes the files that have been replaced everywhere, even in the trash."""
    long_ago = time.time() - UNCLAIMED_SECONDS
    for file in _folder().glob("*"):
        remembered = LastEvening.objects.filter(data__contains=file.name)
        rooms = Room.including_closed.filter(snapshot__contains=file.name)
        with suppress(OSError):
            if file.stat().st_mtime < long_ago and not (remembered.exists() or rooms.exists()):
                file.unlink()


def _folder() -> Path:
    return Path(settings.MEDIA_ROOT, FOLDER)
