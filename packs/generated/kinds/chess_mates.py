"""A mate in one, to tap. Pieces and false checks multiply, and the last levels hide a trick."""

import cmath
import math
import re
from functools import cache
from itertools import product

from msgspec import Struct

from packs.generated import extracts
from packs.generated.drawing import INK, RED, WHITE, YELLOW, Point, letters, picture, polygon, tag
from packs.generated.kind import LEVELS, Kind, Language, Puzzle, Words
from packs.generated.shapes import placed

FILES, RANKS = "abcdefgh", "87654321"
SIDE, MARGIN, SIZE = 70, 34, 600
TOP = SIZE - MARGIN - 8 * SIDE
LIGHT, DARK = "#f3e2c0", "#c39a6b"
# In squares. A tap may miss the middle by this much, which takes in nearly all of the square.
REACH = 0.6
PIECES: dict[str, Words] = {
    "K": {"en": "King", "ru": "Король"},
    "Q": {"en": "Queen", "ru": "Ферзь"},
    "R": {"en": "Rook", "ru": "Ладья"},
    "B": {"en": "Bishop", "ru": "Слон"},
    "N": {"en": "Knight", "ru": "Конь"},
    "P": {"en": "Pawn", "ru": "Пешка"},
}
TRICKS: dict[str, Words] = {
    "": {"en": "checkmate", "ru": "мат"},
    "pin": {"en": "mate, as the defender is pinned", "ru": "мат: защитник связан"},
    "double": {"en": "mate by a double check", "ru": "мат двойным шахом"},
    "discovered": {"en": "mate by a discovered check", "ru": "мат вскрытым шахом"},
}


class Mate(Struct, frozen=True, array_like=True):
    level: int
    move: str
    trick: str


@cache
def _mates() -> dict[str, Mate]:
    """By their boards, as FEN writes them."""
    return extracts.read("chess_mates.json", dict[str, Mate])


@cache
def _outlines() -> dict[str, tuple[str, str]]:
    return extracts.read("chess_pieces.json", dict[str, tuple[str, str]])


def _ladder(_language: Language) -> list[list[str]]:
    mates = _mates()
    return [[fen for fen in mates if mates[fen].level == level] for level in range(1, LEVELS + 1)]


def _ask(fen: str, language: Language) -> Puzzle:
    mate = _mates()[fen]
    start, end = mate.move[:2], mate.move[2:]
    marks = re.sub(r"\d", lambda gap: "." * int(gap[0]), fen).replace("/", "")
    squares = (file + rank for rank, file in product(RANKS, FILES))
    pieces = {square: mark for square, mark in zip(squares, marks, strict=True) if mark != "."}
    moved = {square: mark for square, mark in pieces.items() if square != start}
    king = next(square for square, mark in pieces.items() if mark == "k")
    x, y = _centre(end)
    return Puzzle(
        text={
            "en": "Mate in one: which square does White move to?",
            "ru": "Мат в один ход: на какое поле пойдут белые?",
        }[language],
        form="point",
        right=(f"{x / SIZE:.4f},{y / SIZE:.4f},1",),
        deviation=round(REACH * SIDE / SIZE, 4),
        picture=_board(pieces, {}),
        answer_picture=_board(
            moved | {end: pieces[start]},
            {start: YELLOW, end: YELLOW, king: RED},
            _arrow(start, end),
        ),
        comment=f"{PIECES[pieces[start]][language]} {start}–{end}, {TRICKS[mate.trick][language]}.",
    )


def _centre(square: str) -> Point:
    file, rank = FILES.index(square[0]), RANKS.index(square[1])
    return MARGIN + SIDE * (file + 0.5), TOP + SIDE * (rank + 0.5)


def _board(pieces: dict[str, str], lit: dict[str, str], arrow: str = "") -> str:
    parts = []
    for (column, file), (row, rank) in product(enumerate(FILES), enumerate(RANKS)):
        fill = lit.get(file + rank, DARK if (column + row) % 2 else LIGHT)
        left, top = MARGIN + SIDE * column, TOP + SIDE * row
        parts.append(tag("rect", x=left, y=top, width=SIDE, height=SIDE, fill=fill))
    for file, rank in zip(FILES, RANKS, strict=True):
        x, y = _centre(file + rank)
        parts += [letters(file, (x, SIZE - 20), 19), letters(rank, (MARGIN / 2, y), 19)]
    standing = (_piece(mark, square) for square, mark in pieces.items())
    return picture(*parts, arrow, *standing, width=SIZE, height=SIZE)


def _piece(mark: str, square: str) -> str:
    (body, outline), (x, y) = _outlines()[mark], _centre(square)
    return tag(
        "g",
        tag("path", d=body, fill=WHITE),
        tag("path", d=outline, fill=INK),
        transform=f"matrix(.08 0 0 -.08 {x - 40:g} {y + 29:g})",
    )


def _arrow(start: str, end: str) -> str:
    length, angle = cmath.polar(complex(*_centre(end)) - complex(*_centre(start)))
    tip = length - SIDE * 0.35
    half = [(0, 5), (tip - 24, 5), (tip - 24, 16)]
    outline = [*half, (tip, 0), *((x, -y) for x, y in reversed(half))]
    return polygon(placed(outline, _centre(start), turn=math.degrees(angle)), RED, 2)


KINDS = (
    Kind(
        key="chess_mates",
        group="logic",
        name={"en": "Mate in one", "ru": "Мат в один ход"},
        titles={
            "en": ("Check, mate?", "One move to glory", "Long live the king?", "All aboard"),
            "ru": ("Вам мат, товарищ", "Король в опасности", "Сеанс в Васюках"),
        },
        subjects=_ladder,
        ask=_ask,
        credits=("Chess pieces: Noto Sans Symbols 2, © The Noto Project Authors, SIL OFL 1.1",),
        suits_a_final=False,
    ),
)
