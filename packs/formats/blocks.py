"""What any file of questions is read into first: lines of text and tables of rows."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain, islice
from typing import NamedTuple

from django.utils.translation import gettext as _

from packs import draft
from packs.limits import check_limit

HEAD_ROWS = 60
FIRST_MARK = 0x100000
MARK = re.compile("[\U00100000-\U0010ffff]")
"""A picture stands in its line or cell as one private character, so it goes where the text does."""


class Row(NamedTuple):
    """A row with something in it. `number` is the one that a spreadsheet shows beside it."""

    number: int
    cells: list[str]
    faults: tuple[str, ...] = ()

    def at(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def filled(self) -> list[str]:
        return list(filter(None, self.cells))


class Line(NamedTuple):
    """`apart` follows an empty line. `number` is 0 where the host's program shows none."""

    text: str
    number: int = 0
    apart: bool = False
    heading: bool = False
    bold: bool = False


class Table:
    """Its rows can be gone through once. Only `head` is looked at to tell the layout."""

    def __init__(self, rows: Iterable[Row], sheet: str = "", *, from_json: bool = False) -> None:
        rest = (row for row in rows if any(row.cells))
        self.head = list(islice(rest, HEAD_ROWS))
        self.rows: Iterator[Row] = chain(self.head, rest)
        self.sheet = sheet
        self.from_json = from_json


@dataclass
class Document:
    """`kind` ends a description for the host, such as "a row per question, in a Word file"."""

    kind: str = ""
    title: str = ""
    blocks: list[Line | Table] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    media: list[draft.Item] = field(default_factory=list)
    files: dict[str, bytes] = field(default_factory=dict)

    def embed(self, content: bytes, name: str = "") -> str:
        """The mark of a picture that the file holds."""
        key = str(len(self.media))
        self.files[key] = content
        name = name or _("Picture %(number)s") % {"number": len(self.files)}
        return self._mark(draft.Item(kind="image", file=key, name=name))

    def refer(self, address: str, kind: draft.ItemKind = "image") -> str:
        """The mark of a web link, or else of a file that did not come along."""
        if draft.is_web_url(address):
            return self._mark(draft.Item(kind=kind, url=address))
        return self._mark(draft.Item(kind=kind, name=address[:300]))

    def marked(self, text: str) -> list[draft.Item]:
        return [self.media[ord(mark) - FIRST_MARK] for mark in MARK.findall(text)]

    def _mark(self, item: draft.Item) -> str:
        check_limit(len(self.media) + 1, "MAX_ARCHIVE_ENTRIES", _("There are too many pictures."))
        self.media.append(item)
        return chr(FIRST_MARK + len(self.media) - 1)


def tidy(text: str) -> str:
    return clean(text).strip()


def clean(text: str) -> str:
    """No database takes a NUL, and no encoding takes half a surrogate pair."""
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\0", "").replace("\ufeff", "")
    return MARK.sub("", text.encode(errors="replace").decode())


def unmarked(text: str) -> str:
    return MARK.sub("", text).strip()
