"""Text as a table or as lines. Only its top is looked at, so a refusal is quick at any size."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice

from django.utils.translation import gettext as _

from packs.draft import Refused
from packs.formats.blocks import HEAD_ROWS, Document, Line, Row, Table, clean
from packs.formats.documents import delimited
from packs.formats.prose import bars, four_s, labels
from packs.formats.sheet import drawn, grids, guessing, headers
from packs.limits import check_limit

HEAD_CHARACTERS = 200_000
TOP_LINES = 300
LINES_IN_A_QUESTION = 10
LONGEST_LINE = 20_000
FENCE = re.compile(r"^ *```\w* *$", re.MULTILINE)
MARKDOWN = re.compile(r"\*\*\S[^*\n]*\*\*|^#{1,6} \S|^[ |:]*---[ :-]*\|[ |:-]*$", re.MULTILINE)
ANKI = re.compile(
    r"^#(separator|html|tags|columns|deck|notetype|guid)(?: column)?:(.*)", re.MULTILINE
)


def read(text: str) -> Document:
    check_limit(len(text), "MAX_XML_BYTES", _("The text is too long."))
    # Old DOS programs end a file with Ctrl+Z, and doubly converted files end lines with CR CR LF.
    text = FENCE.sub("", clean(text.replace("\r\r\n", "\n")).rstrip("\x1a"))
    # Excel hides this line, so the row numbers start below it.
    text = re.sub(r'\A"?sep=.?"? *\n', "", text)
    if ANKI.match(text):
        return _anki(text)
    top = text[:HEAD_CHARACTERS]
    heads = {mark: _head(top, mark) for mark in "\t;,|"}
    lines = list(filter(None, top.split("\n")))[:TOP_LINES]
    is_4s = four_s.is_written_in(lines)
    is_markdown = bool(MARKDOWN.search(top)) and not is_4s
    if mark := _separator_by_header(heads, with_bars=not is_markdown):
        archive = any(map(headers.is_archive_dump, heads[mark]))
        bare = mark == "|" or (mark == "\t" and archive and not text.lstrip().startswith('"'))
        return _table(delimited.rows(text, mark, bare=bare), mark)
    is_labelled = is_4s or labels.count_answers(lines) * 30 > len(lines)
    mark = "" if is_labelled else _separator_by_shape(heads, top)
    if mark and not (is_markdown and mark == "|"):
        return _table(delimited.rows(text, mark, bare=mark == "|"), mark)
    _check_lines(text)
    if is_markdown:
        from packs.formats.documents.web_page import read_markdown

        return read_markdown(text)
    return Document(blocks=list(_copied_cells(text) if '\t"' in top else _lines(text)))


def read_rtf(source: str) -> Document:
    """What TextEdit and WordPad save unless told otherwise."""
    from striprtf.striprtf import rtf_to_text

    document = read(rtf_to_text(source, errors="replace"))  # type: ignore[no-untyped-call]
    if "\\pict" in source:
        document.notes.append(
            _("Pictures cannot be read from .rtf. Save it as .docx to keep them.")
        )
    return document


def _check_lines(text: str) -> None:
    reason = _("The text has more lines than the questions of one pack could fill.")
    check_limit(text.count("\n") // LINES_IN_A_QUESTION, "MAX_QUESTIONS", reason)
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) > LONGEST_LINE and "data:image" not in line:
            message = _(
                "Line %(number)s is too long for a question: it has over %(most)s characters."
            )
            raise Refused(message % {"number": number, "most": LONGEST_LINE})


def _lines(text: str) -> Iterator[Line]:
    apart = False
    for number, line in enumerate(text.split("\n"), 1):
        if typed := line.strip():
            yield Line(typed, number, apart)
        apart = not typed


def _copied_cells(text: str) -> Iterator[Line]:
    """A spreadsheet quotes a copied cell that has a line break."""
    above = 0
    for row in delimited.rows(text, "\t", bare=True):
        yield Line("\t".join(row.cells).strip(), row.number, apart=row.number > above + 1)
        above = row.number


def _table(rows: Iterator[Row], separator: str) -> Document:
    kinds = {
        "\t": _("separated by tabs"),
        ";": _("separated by semicolons"),
        ",": _("separated by commas"),
        "|": _("separated by vertical bars"),
    }
    return Document(kinds[separator], blocks=[Table(rows)])


def _head(text: str, separator: str) -> list[Row]:
    head: list[Row] = []
    # The wrong separator may well make a row too wide.
    with suppress(Refused):
        head.extend(islice(delimited.rows(text, separator), HEAD_ROWS))
    return head


def _separator_by_header(heads: dict[str, list[Row]], *, with_bars: bool) -> str:
    """In `100 | Of k, q, a, z, which is a vowel? | A` the commas part no header."""
    widths = {}
    for mark, head in heads.items():
        header = next(filter(headers.is_header, head), None)
        if mark == "|" and not with_bars:
            continue
        if header and (mark == "|" or sum(cell.count("|") for cell in header.cells) < 2):
            widths[mark] = sum(bool(headers.field_of(name)) for name in header.cells)
        elif grids.is_labs(head) or grids.is_jparty(head) or drawn.find(head):
            widths[mark] = 0
    return max(widths, key=widths.__getitem__, default="")


def _separator_by_shape(heads: dict[str, list[Row]], top: str) -> str:
    """Commas and semicolons also stand in sentences, so they have to prove more than tabs do."""
    with_bars = [row for row in heads["|"] if len(row.cells) > 1]
    if len(with_bars) * 2 >= len(heads["|"]) and with_bars:
        is_wide = all(len(row.cells) > 3 and row.cells[0] for row in with_bars)
        return "|" if is_wide and not any(bars.has_price(row.cells) for row in with_bars) else ""
    for mark in "\t;,":
        wide = [row for row in heads[mark] if len(row.filled()) > 1]
        widths = Counter(len(row.cells) for row in wide)
        if not wide or len(wide) * 2 < len(heads[mark]):
            continue
        if max(widths.values()) < 0.8 * len(wide):
            continue
        if mark == "\t" and not any(labels.is_heading(row.filled()[0]) for row in heads[mark]):
            return mark
        # A program puts no space after a separator, as a writer does.
        lines = top.split("\n")[: wide[-1].number]
        unspaced = sum(bool(re.search(rf"{mark}(?!\s|\d00\b)", line)) for line in lines)
        is_saved = unspaced > 0.8 * len(wide)
        if mark != "\t" and (is_saved or guessing.is_table(wide)):
            return mark
    return ""


def _anki(text: str) -> Document:
    """Its first lines say which columns are not the card's two sides."""
    said = {name: value.strip().lower() for name, value in ANKI.findall(text[:2000])}
    mark = {"semicolon": ";", "comma": ",", "pipe": "|"}.get(said.get("separator", ""), "\t")
    own = {int(place) - 1: name for name, place in said.items() if place.isdecimal()}
    theme = "deck" if "deck" in own.values() else "tags"
    sides = iter(["Question", "Answer"])
    header = [
        next(sides, "") if index not in own else "Theme" if own[index] == theme else "#"
        for index in range(min(max(own, default=0) + 3, 100))
    ]
    return _table(chain([Row(0, header)], delimited.rows(ANKI.sub("", text), mark)), mark)
