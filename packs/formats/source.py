"""What reading a file gives, whatever its format."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import IO, TYPE_CHECKING, NamedTuple

from packs import draft

if TYPE_CHECKING:
    from packs.formats.sheet.columns import Columns

# Opens what a draft item's `file` names, and gives None if there is no such file.
Opener = Callable[[str], AbstractContextManager[IO[bytes] | None]]


class Source(NamedTuple):
    """An item's `file` is a key for `open_file`, which works until the file's `with` block ends.

    `format` names it for the host. `others` are the further packs of a file that has several,
    and `tables` say which of its columns were taken for what.
    """

    pack: draft.Pack
    notes: list[draft.Note]
    open_file: Opener
    format: str
    needs_preview: bool = False
    others: tuple["Source", ...] = ()
    tables: tuple["Columns", ...] = ()


def no_files(file: str) -> AbstractContextManager[None]:
    return nullcontext()


def shown_name(path: Path, name: str | None) -> str:
    """A name in another encoding reaches Python with surrogates, which no database takes."""
    return (name or path.name).encode(errors="replace").decode()
