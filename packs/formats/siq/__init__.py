"""SIGame packs, versions 3, 4 and 5.

Namespace and version disagree in real packs, so each question is read by what it contains.
"""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import IO, NamedTuple

from packs import draft
from packs.formats.siq.archive import open_archive
from packs.formats.siq.package import read_package


class Source(NamedTuple):
    """An item's `file` is a key for `open_file`, which works until the `with` block ends."""

    pack: draft.Pack
    notes: list[draft.Note]
    open_file: Callable[[str], AbstractContextManager[IO[bytes]]]


@contextmanager
def read(path: Path) -> Iterator[Source]:
    with open_archive(path) as archive:
        pack, notes = read_package(archive, fallback_title=path.stem)
        yield Source(pack, notes, archive.open)
