"""The files that a backup holds beside the database, by their names in the archive."""

import os
import re
import secrets
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from django.conf import settings

KEY = "secret.key"
# No part starts with a dot, so a name cannot lead out of its folder.
NAME = re.compile(r"(media|damaged)(/\w[\w.-]*)+", re.ASCII)
SCRATCH_PREFIX = ".work-"
ABANDONED_SECONDS = 24 * 60 * 60


def location(name: str) -> Path:
    if name.startswith("media/"):
        return Path(settings.MEDIA_ROOT, name.removeprefix("media/"))
    return Path(settings.DATA_DIR, name)


def present() -> list[str]:
    names: list[str] = []
    for top, root in (("media", Path(settings.MEDIA_ROOT)), ("damaged", location("damaged"))):
        for folder, _folders, files in os.walk(root, onerror=_unless_gone, followlinks=True):
            names += (Path(top, Path(folder).relative_to(root), one).as_posix() for one in files)
    return sorted(filter(NAME.fullmatch, names))


def _unless_gone(error: OSError) -> None:
    if not isinstance(error, FileNotFoundError):
        raise error


def place(source: Path, target: Path) -> None:
    """Whole or not at all, and as a hard link where the disk has them."""
    target.parent.mkdir(parents=True, exist_ok=True)
    with replacing(target) as unfinished:
        try:
            os.link(source, unfinished)
        except OSError:
            shutil.copy(source, unfinished)


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    unfinished = target.with_name(f".{secrets.token_hex(8)}.part")
    try:
        yield unfinished
        unfinished.replace(target)
    finally:
        with suppress(OSError):
            unfinished.unlink()


def remove(name: str) -> None:
    """A room's folder goes with its last file."""
    with suppress(OSError):
        location(name).unlink()
        if name.startswith("media/rooms/"):
            location(name).parent.rmdir()


def shelf() -> Path:
    """Where the copies go that nobody asked for."""
    folder = Path(settings.DATA_DIR, "backups")
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


@contextmanager
def scratch() -> Iterator[Path]:
    """In the data folder, since the system's own may be small, and takes no hard links from it."""
    for left in shelf().glob(f"{SCRATCH_PREFIX}*"):
        with suppress(OSError):
            if left.stat().st_mtime < time.time() - ABANDONED_SECONDS:
                shutil.rmtree(left)
    with tempfile.TemporaryDirectory(prefix=SCRATCH_PREFIX, dir=shelf()) as folder:
        yield Path(folder)
