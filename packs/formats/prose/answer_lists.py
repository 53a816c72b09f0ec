"""Answers that are listed by number below their questions."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import dropwhile

from packs.formats.blocks import Line
from packs.formats.prose import labels
from packs.formats.prose.labels import Piece

KEYED = ("answer", *labels.TRAILING)
PLURAL = re.compile(r"(?i)ответы|answers|answer key")
NEXT_ITEM = re.compile(r"[,;]? (?=\d{1,3} ?[-–.)])")


def unfold(pieces: list[Piece]) -> list[Piece]:
    """Numbered answers under one label go each to its question, as do comments and sources."""
    pieces = _with_a_label([part for piece in pieces for part in _items(piece)])
    keys = {label for index, label in enumerate(pieces) if _opens_a_key(pieces[index : index + 4])}
    answers = [piece for piece in pieces if piece.kind == "answer"]
    if sum(piece in keys for piece in answers) * 2 <= len(answers):
        return pieces
    kept: list[Piece] = []
    after: dict[Piece, list[Piece]] = defaultdict(list)
    asked: list[Piece] = []
    waiting: list[Piece] = []
    key, target = "", None
    for index, piece in enumerate(pieces):
        if piece in keys:
            key, target, waiting = piece.kind, None, asked[::-1]
        elif key and (question := _take(waiting, piece)):
            target = after[question]
            first, *more = labels.split_line(Line(f"Answer: {piece.text}", piece.line.number))
            target += [replace(first, kind=key), *more]
        elif key == "answer" and waiting and _is_a_heading_again(piece):
            continue
        elif target and _goes_on(piece):
            target.append(piece)
        else:
            target = None
            kept.append(piece)
            if key and (
                piece.kind in labels.TRAILING or (piece.kind == "text" and not piece.number)
            ):
                piece.of_theme = piece.kind != "text"
            elif key:
                key, asked = "", []
            if _heads_a_list(pieces[index : index + 8]):
                piece.kind, piece.number = "theme", None
            elif piece.kind in ("text", "question") and piece.number and not piece.line.heading:
                asked.append(piece)
    return list(_with_answers(kept, after))


def _items(piece: Piece) -> list[Piece]:
    """A key may fit in a line: «Ответы: 1-б, 2-а»."""
    if piece.kind != "answer" or not PLURAL.search(piece.whole[:20]) or piece.text[:1] != "1":
        return [piece]
    line = piece.line._replace(apart=False)
    items = [labels.read_line(text, line) for text in NEXT_ITEM.split(piece.text)]
    return [replace(piece, text=""), *items] if items[1:] else [piece]


def _with_a_label(pieces: list[Piece]) -> list[Piece]:
    """With no answer anywhere, the same numbers again beside far shorter lines are the key."""
    counted = [piece for piece in pieces if piece.number]
    asked, rest = counted[: len(counted) // 2], counted[len(counted) // 2 :]
    is_again = asked[1:] and [one.number for one in asked] == [one.number for one in rest]
    is_short = sum(len(one.text) for one in rest) * 2 < sum(len(one.text) for one in asked)
    if not (is_again and is_short) or any(piece.kind == "answer" for piece in pieces):
        return pieces
    start = pieces.index(rest[0])
    return [*pieces[:start], rest[0].beside("answer", ""), *pieces[start:]]


def _opens_a_key(pieces: list[Piece]) -> bool:
    """The key may repeat the headings of its questions."""
    label, *below = pieces
    if label.kind not in KEYED or label.text:
        return False
    first = next(dropwhile(_is_a_heading_again, below), None)
    return bool(first and first.kind == "text" and first.number and first.text)


def _is_a_heading_again(piece: Piece) -> bool:
    is_bare = piece.kind == "text" and not piece.number and labels.is_like_a_name(piece.text)
    return piece.kind in ("theme", "round") or (is_bare and piece.text[0].isupper())


def _heads_a_list(pieces: list[Piece]) -> bool:
    """«2. Реки», or db.chgk.info's «Вопрос 2:», above questions that count from the start."""
    piece, *below = pieces
    first = next((each for each in below if each.kind != "text" or each.number), None)
    if not (first and first.kind == "text" and first.number in (1, 10, 100) and piece.number):
        return False
    is_name = first is below[0] and first.number != piece.number + 1
    return piece.kind == "question" or (is_name and labels.is_like_a_name(piece.text))


def _take(waiting: list[Piece], piece: Piece) -> Piece | None:
    if piece.kind != "text" or piece.number is None:
        return None
    for index in range(len(waiting) - 1, max(len(waiting) - 30, -1), -1):
        if (question := waiting[index]).number == piece.number:
            del waiting[index:]
            return question
    return None


def _goes_on(piece: Piece) -> bool:
    if piece.line.apart or piece.number is not None:
        return False
    if piece.kind == "text":
        return not (piece.line.heading or piece.line.bold)
    return piece.kind in labels.TRAILING and bool(piece.text)


def _with_answers(kept: list[Piece], after: dict[Piece, list[Piece]]) -> Iterator[Piece]:
    due: list[Piece] = []
    for piece in kept:
        is_more = piece.kind == "text" and piece.number is None and not piece.line.apart
        if not (piece.kind == "option" or (is_more and not piece.line.heading)):
            yield from due
            due = []
        if piece in after:
            piece.kind, due = "question", after[piece]
        yield piece
    yield from due
