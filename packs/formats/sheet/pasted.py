"""Themes as people type them: `Theme: …`, then a line of `price | question | answer` each."""

import re
from collections.abc import Iterator

from django.utils.translation import gettext as _

from packs.formats.sheet.builder import Builder, plain_question, read_round
from packs.formats.sheet.cells import Row, excerpt, heading, read_list, read_price
from packs.formats.sheet.headers import is_header


def is_pasted(head: list[Row], tabs: bool) -> bool:
    """Cells with no header are taken as themes only where prices show the order of columns."""
    if any(map(heading, head)):
        return any(len(_parts(row).filled()) > 1 and not heading(row) for row in head)
    if any(_has_bars(row) and _is_priced(_parts(row)) for row in head):
        return True
    wide = [row for row in head if len(row.filled()) > 1]
    return tabs and bool(wide) and _is_priced(wide[0])


def read_pasted(rows: Iterator[Row], builder: Builder, sheet_name: str) -> None:
    label, theme, headings = read_round(sheet_name), "", 0
    # A lone line names a theme only if questions follow it.
    lone: Row | None = None
    unused_heading: Row | None = None
    named = started = False
    for whole in rows:
        row = _parts(whole)
        found = heading(whole) or heading(row) or _round_line(row)
        if lone and (found or len(row.filled()) == 1):
            (builder.leave_out if started else builder.preamble)(lone)
            lone = None
        if found and found[0] == "round":
            label = read_round(found[1])
        elif found:
            if unused_heading:
                builder.leave_out(unused_heading)
            unused_heading = whole
            theme, named, headings = found[1], True, headings + 1
        elif len(row.filled()) == 1:
            lone = row
        elif row.filled() and not (is_header(row) and not _is_priced(row)):
            if lone and named:
                builder.leave_out(lone)
            elif lone:
                theme, headings = lone.filled()[0], headings + 1
            lone, unused_heading, started = None, None, True
            parts = row.cells
            if _has_theme(row) and not _has_bars(whole):
                theme, parts = parts[0] or theme, parts[1:]
            elif len(row.filled()) == 2 and parts[0] and read_price(parts[0]) is None:
                parts = ["", *row.filled()]
            price, text, answer, accepted = (*parts, "", "", "")[:4]
            if extra := " | ".join(filter(None, parts[4:])):
                message = _("There are too many parts, so “%(text)s” was left out.")
                row = row._replace(faults=(*row.faults, message % {"text": excerpt(extra)}))
            question = plain_question(text, answer, read_list(accepted))
            builder.add(row, label, theme, price, question, column=headings)
    for row in filter(None, (unused_heading, lone)):
        builder.leave_out(row)


def _round_line(row: Row) -> tuple[str, str] | None:
    """A line that says only `Round 2` or `Final`."""
    line = " ".join(row.filled())
    match = re.fullmatch(r"((?:round|раунд) \d\d?|final|финал)[.:]?", line, re.IGNORECASE)
    return ("round", match[1]) if match else None


def _has_bars(row: Row) -> bool:
    """Tabs that line up the bars are only spacing; a bar inside a real cell is only text."""
    filled = row.filled()
    if len(filled) < 3:
        return any("|" in cell for cell in filled)
    return filled[0].endswith("|") or filled[1].startswith("|") or filled[0].count("|") > 1


def _parts(row: Row) -> Row:
    if not _has_bars(row):
        return row
    line = " ".join(row.filled())
    if line.startswith("|") and line.endswith("|"):
        line = line[1:-1]
    parts = [part.strip().replace("\\|", "|") for part in re.split(r"(?<!\\)\|", line)]
    return row._replace(cells=parts)


def _has_theme(row: Row) -> bool:
    return bool(row.at(3)) and read_price(row.at(0)) is None and read_price(row.at(1)) is not None


def _is_priced(row: Row) -> bool:
    return _has_theme(row) or (bool(row.at(2)) and read_price(row.at(0)) is not None)
