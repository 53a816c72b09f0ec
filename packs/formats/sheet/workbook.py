"""An XLSX file as rows of displayed text.

openpyxl either builds every cell first or hides merged cells and uncalculated formulas, and it
always loads all the strings. Here each part is parsed only as far as it is needed.
"""

import posixpath
import re
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, ParseError, iterparse

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import iterparse as guarded_iterparse
from django.utils.translation import gettext as _
from openpyxl.styles.numbers import BUILTIN_FORMATS
from openpyxl.utils.cell import column_index_from_string

from packs.draft import Refused
from packs.formats.archive import DAMAGE, Archive, open_archive
from packs.formats.sheet import display
from packs.formats.sheet.cells import Row, excerpt, tidy, unguard
from packs.limits import check_limit

MERGE = re.compile(rb"""mergeCell\s+ref=["']([A-Z]{1,3})(\d{1,7}):[A-Z]{1,3}(\d{1,7})""")
FILLED = re.compile(rb"<(?:\w+:)?(?:v|is|f)[\s>]")
ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")
FORMATS = {**BUILTIN_FORMATS, 14: display.SHORT_DATE, 22: f"{display.SHORT_DATE} h:mm"}


class Sheet(NamedTuple):
    name: str
    hidden: bool
    rows: Iterator[Row]


class Style(NamedTuple):
    number_format: str = "General"
    literal: bool = False


@contextmanager
def open_workbook(path: Path, name: str) -> Iterator[list[Sheet]]:
    damaged = _("“%(name)s” is damaged or cut short. Save the workbook again.") % {"name": name}
    try:
        with open_archive(path, name) as archive:
            yield Workbook(archive, name).sheets()
    except Refused as refusal:
        if isinstance(refusal.__cause__, DAMAGE):
            raise Refused(damaged) from refusal
        raise
    except DefusedXmlException as error:
        message = _("“%(name)s” declares XML entities, which are not allowed.")
        raise Refused(message % {"name": name}) from error
    except (ParseError, LookupError, ValueError) as error:
        raise Refused(damaged) from error


class Workbook:
    def __init__(self, archive: Archive, name: str) -> None:
        self._archive = archive
        self._name = name
        self._bytes_read = 0
        if not archive.find("xl", "workbook.xml"):
            raise Refused(_not_a_workbook(archive) % {"name": name})
        self._book = self._part("workbook.xml")
        self._links = list(_elements(self._part("_rels/workbook.xml.rels"), "Relationship"))
        self._from_1904 = any(
            element.get("date1904") in ("1", "true")
            for element in _elements(self._book, "workbookPr")
        )
        self._strings: list[str] = []
        self._unread_strings = map(_text, _elements(self._linked("sharedStrings"), "si"))
        self._styles = _styles(self._linked("styles"))

    def sheets(self) -> list[Sheet]:
        targets = {link.get("Id"): link.get("Target", "") for link in self._links}
        sheets = []
        for element in _elements(self._book, "sheet"):
            link = next((value for key, value in element.items() if key.endswith("}id")), None)
            hidden = element.get("state", "visible") != "visible"
            sheets.append(Sheet(tidy(element.get("name", "")), hidden, self._rows(targets[link])))
        return sheets

    def _linked(self, kind: str) -> bytes:
        for link in self._links:
            if link.get("Type", "").endswith(f"/{kind}"):
                return self._part(link.get("Target", ""))
        return b"<none/>"

    def _part(self, target: str) -> bytes:
        entry = self._archive.find("", posixpath.normpath(posixpath.join("/xl", target))[1:])
        if entry is None:
            raise KeyError(target)
        self._bytes_read += self._archive.size(entry)
        too_large = _("The file “%(name)s” is too large.") % {"name": self._name}
        check_limit(self._bytes_read, "MAX_XML_BYTES", too_large)
        with self._archive.open(entry) as stream:
            return stream.read(self._archive.size(entry))

    def _rows(self, target: str) -> Iterator[Row]:
        data = self._part(target)
        merged_until = {
            (int(top), column_index_from_string(letters.decode()) - 1): int(bottom)
            for letters, top, bottom in MERGE.findall(data)
        }
        merged: dict[int, tuple[int, str]] = {}
        number, look_ahead_at = 0, 1024
        for element in _elements(data, "row"):
            number = int(element.get("r", number + 1))
            faults: list[str] = []
            values = dict(self._cells(element, faults))
            element.clear()
            if not values:
                # A table can be formatted down to the millionth row.
                if number >= look_ahead_at:
                    look_ahead_at = number * 2
                    if _is_empty_below(data, number):
                        return
                continue
            merged = {column: span for column, span in merged.items() if span[0] >= number}
            for column, value in values.items():
                if (number, column) in merged_until:
                    merged[column] = (merged_until[number, column], value)
            values = {column: value for column, (_end, value) in merged.items()} | values
            cells = [""] * (max(values) + 1)
            for column, value in values.items():
                cells[column] = value
            yield Row(number, cells, tuple(faults))

    def _cells(self, row: Element, faults: list[str]) -> Iterator[tuple[int, str]]:
        column = -1
        for cell in row:
            letters = cell.get("r", "").rstrip("0123456789")
            column = column_index_from_string(letters) - 1 if letters else column + 1
            if len(cell) and (value := self._value(cell, faults)):
                yield column, value

    def _value(self, cell: Element, faults: list[str]) -> str:
        kind = cell.get("t", "n")
        children = {child.tag.rpartition("}")[2]: child for child in cell}
        stored = (children["v"].text or "") if "v" in children else ""
        style = self._styles.get(cell.get("s", "0"), Style())
        if "is" in children:
            text = _text(children["is"])
        elif not stored:
            if "f" not in children or kind == "str":
                return ""
            text = tidy(f"={children['f'].text or ''}")
            message = _("The formula “%(text)s” has no saved value, and was kept as text.")
            faults.append(message % {"text": excerpt(text)})
        elif kind == "s":
            text = self._string(int(stored))
        elif kind == "b":
            text = _("TRUE") if stored in ("1", "true") else _("FALSE")
        elif kind in ("n", "d"):
            text = display.show(stored, style.number_format, self._from_1904)
        else:
            text = _unescape(stored)
            if kind == "e":
                faults.append(_("A cell shows the error “%(text)s”.") % {"text": excerpt(text)})
        return text if style.literal else unguard(text)

    def _string(self, index: int) -> str:
        while (
            index >= len(self._strings) and (text := next(self._unread_strings, None)) is not None
        ):
            self._strings.append(text)
        return self._strings[index]


def _elements(data: bytes, tag: str) -> Iterator[Element]:
    # Entities can only be declared above the root, so the slow guarded parser need go no further.
    next(guarded_iterparse(BytesIO(data), events=("start",), forbid_dtd=True))
    for _event, element in iterparse(BytesIO(data)):
        if element.tag.rpartition("}")[2] == tag:
            yield element


def _is_empty_below(data: bytes, number: int) -> bool:
    start = data.find(b'row r="%d"' % number)
    return start > 0 and not FILLED.search(data, start)


def _text(string: Element) -> str:
    """Phonetic guides have text too, but are not shown."""
    runs = [*string.iterfind("{*}t"), *string.iterfind("{*}r/{*}t")]
    text = "".join(run.text or "" for run in runs)
    string.clear()
    return _unescape(text)


def _unescape(text: str) -> str:
    text = ESCAPE.sub(lambda match: chr(int(match[1], 16)), text)
    return tidy(text.encode("utf-16", "surrogatepass").decode("utf-16", "replace"))


def _styles(data: bytes) -> dict[str, Style]:
    formats = FORMATS | {
        int(element.get("numFmtId", 0)): element.get("formatCode", "")
        for listed in _elements(data, "numFmts")
        for element in listed
    }
    return {
        str(index): Style(
            formats.get(int(element.get("numFmtId", 0)), "General"),
            element.get("quotePrefix") in ("1", "true"),
        )
        for index, element in enumerate(next(_elements(data, "cellXfs"), Element("none")))
    }


def _not_a_workbook(archive: Archive) -> str:
    if archive.find("word", "document.xml") or archive.find("ppt", "presentation.xml"):
        return _("“%(name)s” is a document. Copy its questions and paste them as text.")
    return _("“%(name)s” is not an .xlsx workbook. Open it and save it as .xlsx or CSV.")
