"""Files to drafts and back, without the ORM."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from pathlib import Path

from packs.formats.source import Source

__all__ = ["Source", "read"]


def read(
    path: Path, name: str | None = None, columns: Sequence[str] = ()
) -> AbstractContextManager[Source]:
    """`name` is what the host calls the file, for messages and as a title. Raises Refused.

    `columns` are the host's choices for the file's tables, as `sheet.columns.chosen` takes them.
    """
    # The readers are slow to import, and a start has no use for them.
    from packs.formats import reading

    return reading.read(path, name, columns)
