"""Media that is on disk before its row is. A note for each file says that it may be swept.

The database alone cannot say so: a new or an older one does not know the host's files either.
"""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from django.conf import settings


def note(path: str) -> None:
    _folder().mkdir(parents=True, exist_ok=True)
    (_folder() / Path(path).name).touch()


def forget(paths: Iterable[str]) -> None:
    """For files that have their rows by now, or are gone."""
    for path in paths:
        with suppress(OSError):
            (_folder() / Path(path).name).unlink()


def names() -> list[str]:
    return [note.name for note in _folder().glob("*")]


def _folder() -> Path:
    return Path(settings.DATA_DIR, "unclaimed")
