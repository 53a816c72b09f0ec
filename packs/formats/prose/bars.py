"""Lines of `price | question | answer | accepted`, or the same cells from a spreadsheet."""

import re
from collections.abc import Sequence

from django.utils.translation import gettext as _

from packs.formats.blocks import Line
from packs.formats.cells import excerpt, fold, read_price
from packs.formats.prose import labels
from packs.formats.prose.labels import Piece

BAR = re.compile(r"(?<!\\)\|")
LISTED = re.compile(r"(?:(?P<number>\d{1,3})[.)]|[-*•]) +(?P<rest>\S.*)", re.DOTALL)


def is_written_in(lines: Sequence[Line]) -> bool:
    """A tab may also just follow a label, and a bar just stand before one."""
    texts = [line.text for line in lines]
    parted = sum(len(_cells(text)) > 1 for text in texts)
    others = sum(len(_cells(text)) < 2 and not labels.is_like_a_name(text) for text in texts)
    return parted * 2 > others and labels.count_answers(texts) * 2 <= parted


def has_price(cells: Sequence[str]) -> bool:
    return read_price(_unlisted(cells[0])[0]) is not None


def read(piece: Piece) -> list[Piece]:
    """A line's question and what follows it, or nothing if it has no parts."""
    cells = _cells(piece.line.text)
    if len(cells) < 2 or piece.kind in ("theme", "round"):
        return []
    heading, doubt = [], ""
    cells[0], number = _unlisted(cells[0])
    if len(cells) > 3 and read_price(cells[0]) is None and read_price(cells[1]) is not None:
        theme, *cells = cells
        heading = [piece.beside("theme", theme)] if theme else []
    elif cells[0] and _has_no_price(filled := [*filter(None, cells)]):
        cells, doubt = ["", *filled], _doubt(*filled[1:])
    price, question, answer, accepted = (*cells, "", "")[:4]
    parts = {"price": price, "exact_answer": answer, "exact_accepted": accepted}
    if doubt:
        parts["fault"] = doubt
    if extra := " | ".join(filter(None, cells[4:])):
        message = _("There are too many parts, so “%(text)s” was left out.")
        parts["fault"] = message % {"text": excerpt(extra)}
    asked = Piece("question", question, piece.line, number=number)
    return [*heading, asked, *(piece.beside(kind, text) for kind, text in parts.items())]


def _unlisted(cell: str) -> tuple[str, int | None]:
    """A line's first cell without its mark in a list, and the question's number if it is one."""
    listed = LISTED.fullmatch(cell)
    if listed and read_price(listed["rest"]) is not None:
        return listed["rest"], None
    if listed and listed["number"]:
        return listed["rest"], int(listed["number"])
    return cell, None


def _has_no_price(cells: Sequence[str]) -> bool:
    """The first of three parts may also be a theme, or a mistyped price."""
    if len(cells) not in (2, 3) or read_price(cells[0]) is not None:
        return False
    if len(cells) == 2:
        return True
    question, answer, _accepted = cells
    return len(question) > len(answer) and "?" not in answer and not labels.is_like_a_name(question)


def _doubt(answer: str, accepted: str = "") -> str:
    """Unless it is plainly a form of the answer, the last part may be a price or a remark."""
    shorter, longer = sorted((fold(answer), fold(accepted)), key=len)
    if not accepted or (len(shorter) > 2 and shorter in longer and not shorter.isdecimal()):
        return ""
    return _("“%(text)s” was taken for another accepted answer.") % {"text": excerpt(accepted)}


def _cells(line: str) -> list[str]:
    """Tabs that line up the bars are only spacing; a bar inside a real cell is only text."""
    by_tabs = [cell.strip() for cell in line.split("\t")]
    if "|" in by_tabs[0] or "".join(by_tabs[1:2]).startswith("|"):
        line = line[1:-1] if line.startswith("|") and line.endswith("|") else line
        return [cell.strip().replace("\\|", "|") for cell in BAR.split(line)]
    is_list_item = len(by_tabs) == 2 and re.fullmatch(r"\w{1,3}[.)]|\W", by_tabs[0])
    return [line] if is_list_item else by_tabs
