"""Which layout a table has. Only its top is looked at, so a refusal is quick at any size."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import chain, islice
from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import gettext as _

from packs.draft import Refused
from packs.formats.sheet import delimited, grids, headers, pasted
from packs.formats.sheet.builder import Builder
from packs.formats.sheet.cells import Row, clean, excerpt, heading
from packs.formats.sheet.columns import read_columns
from packs.limits import check_limit

if TYPE_CHECKING:
    from packs.formats.sheet.workbook import Sheet

HEAD_ROWS = 60
HEAD_CHARACTERS = 200_000
MOST_SHEETS = 100


class Layout(NamedTuple):
    name: str
    read: Callable[[Iterator[Row], Builder, str], None]
    bare_quotes: bool = False


def read_delimited(text: str, builder: Builder, *, surely_themes: bool = False) -> str:
    check_limit(len(text), "MAX_XML_BYTES", _("The text is too long."))
    # Old DOS programs end a file with Ctrl+Z, and doubly converted files end lines with CR CR LF.
    text = clean(text.replace("\r\r\n", "\n")).rstrip("\x1a")
    separators = {
        "\t": _("%(layout)s, separated by tabs"),
        ";": _("%(layout)s, separated by semicolons"),
        ",": _("%(layout)s, separated by commas"),
        "|": _("%(layout)s, separated by vertical bars"),
    }
    # Excel hides this line, so the row numbers start below it.
    text = re.sub(r'\A"?sep=.?"? *\n', "", text)
    heads = {mark: _head(text, mark) for mark in separators}
    found = [
        (_header_width(head), mark, layout)
        for mark, head in heads.items()
        if (layout := _table_layout(head)) and not _is_inside_bars(head, mark)
    ]
    if found:
        _width, mark, layout = max(found, key=lambda each: each[0])
        all_quoted = text.lstrip().startswith('"')
        bare = mark == "|" or (mark == "\t" and layout.bare_quotes and not all_quoted)
        layout.read(delimited.rows(text, mark, bare=bare), builder, "")
        return separators[mark] % {"layout": layout.name}
    for mark in ("\t", ";", ","):
        if pasted.is_pasted(heads[mark], tabs=mark == "\t"):
            break
    else:
        if not surely_themes:
            raise Refused(_cause(list(heads.values())))
        mark = "\t"
    pasted.read_pasted(delimited.rows(text, mark, bare=mark == "\t"), builder, "")
    return _("pasted themes")


def read_sheets(sheets: list["Sheet"], builder: Builder) -> str:
    known: list[tuple[Sheet, Layout, Iterator[Row]]] = []
    heads = []
    for index, sheet in enumerate(sheets):
        if sheet.hidden:
            builder.note(_("The sheet “%(name)s” is hidden, and was left out.") % sheet._asdict())
            continue
        if index >= MOST_SHEETS:
            raise Refused(_("The workbook has over %(count)s sheets.") % {"count": MOST_SHEETS})
        head = list(islice(sheet.rows, HEAD_ROWS))
        heads.append(head)
        layout = _table_layout(head)
        if not layout and pasted.is_pasted(head, tabs=False):
            layout = Layout(_("pasted themes"), pasted.read_pasted)
        if layout:
            known.append((sheet, layout, chain(head, sheet.rows)))
        elif head:
            message = _("The sheet “%(name)s” has no known layout, and was left out.")
            builder.note(message % {"name": sheet.name})
    if not known:
        raise Refused(_cause(heads))
    for sheet, layout, rows in known:
        builder.sheet = sheet.name if len(sheets) > 1 else ""
        layout.read(rows, builder, sheet.name if len(known) > 1 else "")
    names = dict.fromkeys(layout.name for _sheet, layout, _rows in known)
    return _("%(layout)s, in an Excel workbook") % {"layout": "; ".join(names)}


def _head(text: str, separator: str) -> list[Row]:
    head: list[Row] = []
    # The wrong separator may well make a row too wide.
    with suppress(Refused):
        head.extend(islice(delimited.rows(text[:HEAD_CHARACTERS], separator), HEAD_ROWS))
    return head


def _is_inside_bars(head: list[Row], separator: str) -> bool:
    """In `100 | Of k, q, a, z, which is a vowel? | A` the commas part no header."""
    header = next(filter(headers.is_header, head), None)
    if header is None or separator not in ",;":
        return False
    return pasted.is_pasted([Row(header.number, [separator.join(header.cells)])], tabs=False)


def _header_width(head: list[Row]) -> int:
    header = next(filter(headers.is_header, head), None)
    return sum(bool(headers.field_of(name)) for name in header.filled()) if header else 0


def _table_layout(head: list[Row]) -> Layout | None:
    above = next((index for index, row in enumerate(head) if headers.is_header(row)), None)
    if grids.is_labs(head) and (above is None or grids.is_labs(head[: above + 1])):
        return Layout(_("a JeopardyLabs grid"), grids.read_labs)
    # A row such as `100 | question | answer` is an example of a question, not a header.
    if above is not None and not pasted.is_pasted(head[above : above + 1], tabs=True):
        if headers.is_archive(head[above]):
            return Layout(_("a J! Archive dump"), read_columns, bare_quotes=True)
        return Layout(_("a row per question"), read_columns)
    if grids.is_jparty(head) and not any(map(heading, head)):
        return Layout(_("a JParty grid"), grids.read_jparty)
    return None


def _cause(heads: list[list[Row]]) -> str:
    rows = [row for head in heads for row in head]
    if not rows:
        return _("No questions were found.")
    for row in rows:
        fields = set(map(headers.field_of, row.filled()[:100])) - {None}
        if len(fields) > 1:
            message = (
                _("The header in row %(row)s has no “Answer” column. Add or rename one.")
                if "question" in fields
                else _("The header in row %(row)s has no “Question” column. Add or rename one.")
            )
            return message % {"row": row.number}
    message = _(
        "The layout is unknown: row %(row)s begins with “%(text)s”. Put a header such as "
        "“Theme, Price, Question, Answer” above the table, or write each line as "
        "“price | question | answer”."
    )
    return message % {"row": rows[0].number, "text": excerpt(" ".join(rows[0].filled()))}
