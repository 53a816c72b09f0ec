"""Answers that no «Ответ:» stands before: in the line, on the next one, or ticked."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, pairwise, zip_longest
from string import ascii_uppercase

from packs.formats.cells import RESPONSE
from packs.formats.prose import labels
from packs.formats.prose.labels import Piece

TICK = re.compile(
    r"(?i)^(?:[*+✓✔✅]\ufe0f?|\[[xх]\]) ?"
    r"| ?(?:[*✓✔✅]\ufe0f?| \+|\((?:\+|correct|верн|правильн)[^()]*\))$"
)
DASH = r"\s(?:[-–—=]|--|[-=]>|→)\s"
# The first of these that fits most lines parts them all.
PARTINGS = (
    re.compile(r"(.*\S)\s[(\[]([^()\[\]]{1,200})[)\]]\.?"),
    re.compile(rf"(.*?\?){DASH}(.+)|(.*\S){DASH}(.+)"),
    re.compile(r"(.*\?)\s+([^?]{1,200})"),
)


def from_ticks(pieces: list[Piece]) -> Iterator[Piece]:
    """The right option may be starred, ticked or the only one in bold."""
    has_answers = any(piece.kind == "answer" for piece in pieces)

    def is_option(piece: Piece) -> bool:
        is_bullet = piece.kind == "text" and piece.bullet and not (piece.number or piece.price)
        return piece.kind == "option" or (is_bullet and not has_answers)

    runs = [list(run) for _is_option, run in groupby(pieces, is_option)]
    for run, below in zip_longest(runs, runs[1:]):
        ticked = [one for one in run if TICK.search(one.text) or one.whole[:1] in "*+✓✔✅"]
        ticked = ticked if len(ticked) < len(run) else []
        ticked = ticked or [one for one in run if one.line.bold]
        if not (is_option(run[0]) and len(ticked) == 1 < len(run) <= len(ascii_uppercase)):
            yield from run
            continue
        for option, letter in zip(run, ascii_uppercase, strict=False):
            text = TICK.sub("", option.text) if option in ticked else option.text
            option.kind, option.text = "option", text.removeprefix("[ ] ")
            option.letter = option.letter or letter
        yield from run
        if not (below and below[0].kind == "answer"):
            yield ticked[0].beside("answer", ticked[0].letter)


def from_lines(pieces: list[Piece]) -> list[Piece]:
    """For text with no labelled answer. Nothing is parted unless most lines part alike."""
    texts = [piece for piece in pieces if piece.kind in ("text", "question")]
    counted = [piece for piece in texts if piece.number is not None or piece.price or piece.bullet]
    asking = counted if len(counted) * 3 > len(texts) else texts
    asking = [piece for piece in asking if not piece.line.heading]
    for parting in PARTINGS:
        fits = {piece for piece in asking if _fits(parting, piece)}
        others = sum(not labels.is_like_a_name(piece.text) for piece in asking if piece not in fits)
        if len(fits) > max(2 * others, len(texts) > 1):
            # A final's question has no number.
            alone = (below for above, below in pairwise(pieces) if above.kind == "theme")
            fits |= {piece for piece in alone if _fits(parting, piece)}
            return parted(pieces, {piece: _by(parting, piece) for piece in fits})
    return _from_next_lines(pieces)


def parted(pieces: list[Piece], parts: dict[Piece, list[Piece]]) -> list[Piece]:
    """Each question ends with its line, so a line that does not part stands apart."""
    found = []
    for piece in pieces:
        found += parts.get(piece) or [replace(piece, line=piece.line._replace(apart=True))]
    return found


def _fits(parting: re.Pattern[str], piece: Piece) -> bool:
    is_text = piece.kind in ("text", "question") and len(piece.text) < 2000
    return is_text and parting.fullmatch(piece.text) is not None


def _by(parting: re.Pattern[str], piece: Piece) -> list[Piece]:
    found = parting.fullmatch(piece.text)
    assert found
    question, answer = filter(None, found.groups())
    return [replace(piece, kind="question", text=question), piece.beside("answer", answer)]


def _from_next_lines(pieces: list[Piece]) -> list[Piece]:
    """A question on one line, and its answer on the next."""
    found = [(asked, below) for asked, below in pairwise(pieces) if _answers(below, asked)]
    if len(found) * 3 < sum(piece.kind in ("text", "question") for piece in pieces):
        return pieces
    for asked, below in found:
        if asked.kind != "answer":
            asked.kind, below.kind = "question", "answer"
            below.text = re.sub(r"^\((.*)\)\.?$", r"\1", below.text or below.whole)
    return pieces


def _answers(below: Piece, asked: Piece) -> bool:
    is_marked = asked.kind == "question" or bool(asked.number or asked.price)
    if asked.kind not in ("text", "question") or not (is_marked or asked.text.endswith("?")):
        return False
    if below.kind != "text" or (below.text and (below.number or below.price)):
        return False
    is_response = is_marked and RESPONSE.match(below.text) is not None
    return is_response or (below.text[-1:] != "?" and len(below.text) < len(asked.text) + 20)
