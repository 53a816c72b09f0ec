"""Workbooks as a table for each sheet, with every cell as it is shown."""

import re
import warnings
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, partial
from io import BytesIO, StringIO
from pathlib import Path
from typing import Any
from zipfile import ZipFile

import odfdo
import openpyxl
import xlrd
from django.utils.translation import gettext as _

from packs.formats.blocks import Document, Row, Table, tidy
from packs.formats.cells import excerpt, unguard
from packs.formats.documents.cell_formats import show

# XML cannot hold control characters, so XLSX spells them as _x000B_, and _ as _x005F_.
CONTROL = re.compile(r"_x(00[01][0-9A-F]|005F)_")
EMU_IN_A_POINT = 12_700
USUAL_ROW_POINTS = 15

Cells = dict[tuple[int, int], str]
"""Text by row and column, both from 0."""


def read_xlsx(path: Path) -> Document:
    document = Document(_("in an Excel workbook"))
    with ZipFile(path) as archive:
        if any(name.startswith("xl/richData/") for name in archive.namelist()):
            advice = _("Pictures placed in cells cannot be read. In Excel, place them over cells.")
            document.notes.append(advice)
    saved = cache(partial(_open_xlsx, path, data_only=True))
    for sheet in _open_xlsx(path).worksheets:
        cells: Cells = {}
        # `iter_rows` would make every cell up to the last formatted one, which can be billions.
        for (row, column), cell in sheet._cells.items():
            value = cell.value
            if cell.data_type == "f":
                value = _result(cell, saved()[sheet.title].cell(row, column), document)
            if value is not None:
                cells[row - 1, column - 1] = _text(value, cell.number_format, cell.quotePrefix)
        merged = sheet.merged_cells.ranges
        _fill_down(cells, ((span.min_row - 1, span.max_row, span.min_col - 1) for span in merged))
        for picture in sheet._images:
            corner = _corner(sheet, picture.anchor)
            cells[corner] = cells.get(corner, "") + document.embed(picture.ref.getvalue())
        _add(document, sheet.title, _rows(cells), hidden=sheet.sheet_state != "visible")
    return document


def read_xls(content: bytes) -> Document:
    document = Document(_("in an Excel workbook"))
    book = xlrd.open_workbook(
        file_contents=content, formatting_info=True, ragged_rows=True, logfile=StringIO()
    )
    for sheet in book.sheets():
        cells = {
            (row, column): _old_text(book, cell)
            for row in range(sheet.nrows)
            for column, cell in enumerate(sheet.row(row))
        }
        _fill_down(cells, (span[:3] for span in sheet.merged_cells))
        _add(document, sheet.name, _rows(cells), hidden=bool(sheet.visibility))
    if b"\x89PNG\r\n" in content or b"JFIF\0" in content:
        document.notes.append(
            _("Pictures cannot be read from .xls. Save it as .xlsx to keep them.")
        )
    return document


def read_ods(path: Path) -> Document:
    document = Document(_("in an OpenDocument spreadsheet"))
    book = odfdo.Document(BytesIO(path.read_bytes()))
    for index, sheet in enumerate(book.body.tables):
        cells: Cells = {}
        spans = []
        sheet.rstrip(aggressive=True)
        for row, found in enumerate(sheet.iter_rows()):
            for column, cell in enumerate(found.iter_cells()):
                lines = (part.inner_text for part in cell.children if part.tag == "text:p")
                text = "\n".join(line.removesuffix("\n") for line in lines)
                addresses = (picture.url or "" for picture in cell.images)
                marks = (_ods_picture(document, book, address) for address in addresses)
                cells[row, column] = unguard(tidy(text)) + "".join(marks)
                if height := cell.get_attribute_integer("table:number-rows-spanned"):
                    spans.append((row, row + height, column))
        _fill_down(cells, spans)
        if sheet.get_elements("table:shapes//draw:image"):
            document.notes.append(_("A picture that is anchored to no cell was left out."))
        _add(document, sheet.name or "", _rows(cells), hidden=not book.get_table_displayed(index))
    return document


def _open_xlsx(path: Path, *, data_only: bool = False) -> Any:
    with path.open("rb") as stream, warnings.catch_warnings(action="ignore"):
        return openpyxl.load_workbook(stream, data_only=data_only, keep_links=False)


def _result(formula: Any, saved: Any, document: Document) -> object:
    """A script that writes a workbook works out no formula."""
    if saved.value is not None or saved.data_type != "n" or not isinstance(formula.value, str):
        return saved.value
    message = _("The formula “%(text)s” has no saved value, and was kept as text.")
    document.notes.append(message % {"text": excerpt(tidy(formula.value))})
    return formula.value


def _ods_picture(document: Document, book: odfdo.Document, address: str) -> str:
    content = book.get_part(address) if address in book.parts else None
    return document.embed(content) if isinstance(content, bytes) else document.refer(address)


def _text(value: object, number_format: str, literal: bool = False) -> str:
    if not isinstance(value, str):
        return tidy(show(value, number_format))
    text = tidy(CONTROL.sub(lambda code: chr(int(code[1], 16)), value))
    return text if literal else unguard(text)


def _old_text(book: Any, cell: Any) -> str:
    value = cell.value
    if cell.ctype == xlrd.XL_CELL_DATE:
        value = xlrd.xldate_as_datetime(value, book.datemode)
    elif cell.ctype == xlrd.XL_CELL_BOOLEAN:
        value = bool(value)
    elif cell.ctype == xlrd.XL_CELL_ERROR:
        value = xlrd.error_text_from_code[value]
    number_format = book.format_map[book.xf_list[cell.xf_index].format_key].format_str
    return _text(value, number_format or "General")


def _corner(sheet: Any, anchor: Any) -> tuple[int, int]:
    """A picture that only laps over the bottom of a row belongs to the next one."""
    if (start := getattr(anchor, "_from", None)) is None:
        return 0, 0
    height = (sheet.row_dimensions[start.row + 1].height or USUAL_ROW_POINTS) * EMU_IN_A_POINT
    return start.row + (start.rowOff > 0.7 * height), start.col


def _fill_down(cells: Cells, spans: Iterable[tuple[int, int, int]]) -> None:
    """Cells merged down a column, from a top row to before an end, give each row their value."""
    used = {row for (row, _column), text in cells.items() if text}
    for top, end, column in spans:
        for row in used.intersection(range(top + 1, end)):
            cells[row, column] = cells.get((top, column), "")


def _rows(cells: Mapping[tuple[int, int], str]) -> Iterator[Row]:
    rows: dict[int, dict[int, str]] = defaultdict(dict)
    for (row, column), text in cells.items():
        if text:
            rows[row][column] = text
    for row, texts in sorted(rows.items()):
        yield Row(row + 1, [texts.get(column, "") for column in range(max(texts) + 1)])


def _add(document: Document, name: str, rows: Iterable[Row], *, hidden: bool) -> None:
    if hidden:
        document.notes.append(
            _("The sheet “%(name)s” is hidden, and was left out.") % {"name": name}
        )
    else:
        document.blocks.append(Table(rows, tidy(name) or "?"))
