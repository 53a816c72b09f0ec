"""Name the element from its tile, or from the gap that it leaves in the periodic table."""

from functools import cache

from msgspec import Struct

from packs.generated import extracts
from packs.generated.drawing import (
    BLUE,
    GREEN,
    INK,
    PINK,
    RED,
    VIOLET,
    WHITE,
    YELLOW,
    Point,
    letters,
    picture,
    tag,
)
from packs.generated.kind import LEVELS, Kind, Ladder, Language, Puzzle, Words
from packs.generated.places import grouped_with

TILE = {"en": "Which chemical element is this?", "ru": "Что это за химический элемент?"}
GAP = {"en": "Which element is missing from the table?", "ru": "Какой элемент пропущен в таблице?"}
# Up to this level the fact is a clue. After it, it comes with the answer.
CLUED = 2
PERIOD_ENDS = (0, 2, 10, 18, 36, 54, 86, 118)
COLUMNS = 18

Cell = tuple[int, int]
"""Column and row, from 1. The lanthanides and actinides are rows 9 and 10."""


class Asked(Struct, frozen=True):
    russian: tuple[str, ...]
    level: dict[Language, int]
    fact: Words


class Table(Struct, frozen=True):
    gaps: list[str]
    alike: list[str]
    spellings: dict[str, tuple[str, ...]]
    asked: dict[str, Asked]


def subjects(language: Language) -> Ladder:
    return [
        [symbol for symbol, one in _table().asked.items() if one.level[language] == level]
        for level in range(1, LEVELS + 1)
    ]


def ask(symbol: str, language: Language) -> Puzzle:
    one, is_gap = _table().asked[symbol], symbol in _table().gaps
    is_clued = is_gap or one.level[language] <= CLUED
    question, fact = (GAP if is_gap else TILE)[language], one.fact[language]
    return Puzzle(
        text=f"{question}\n{fact}" if is_clued else question,
        picture=_gap(symbol) if is_gap else _in_the_table(symbol),
        right=_names(symbol, language),
        wrong=tuple(_names(other, language)[0] for other in grouped_with(symbol, _table().alike)),
        answer_picture=_in_the_table(symbol) if is_gap else "",
        comment="" if is_clued else fact,
    )


def _names(symbol: str, language: Language) -> tuple[str, ...]:
    english = _table().spellings.get(symbol, (_elements()[symbol][1],))
    names = {"en": english, "ru": _table().asked[symbol].russian}[language]
    return tuple(name.capitalize() for name in names)


def _in_the_table(symbol: str) -> str:
    """A large tile, in the notch at the top of a small table."""
    squares = (
        _square(
            (20 + column * 40, 185 + row * 40 - 20 * (row > 8)),
            35,
            RED if one == symbol else _colour((column, row)),
            4 * (one == symbol),
        )
        for one, (column, row) in _cells().items()
    )
    return picture(*squares, _tile(symbol, (320, 165), 290))


def _gap(symbol: str) -> str:
    """Three rows and four columns of the table, around the gap."""
    column, row = _cells()[symbol]
    left = min(max(column - 1, 1), COLUMNS - 3)
    top = min(row - 1, 5) if row < 9 else 8.5
    tiles = []
    for one, (x, y) in _cells().items():
        if 0 <= x - left < 4 and 0 <= y - top < 3:
            centre = (115 + (x - left) * 190, 110 + (y - top) * 190)
            blank = _square(centre, 176, WHITE, 5) + letters("?", centre, 90, RED)
            tiles.append(blank if one == symbol else _tile(one, centre, 176))
    return picture(*tiles)


def _tile(symbol: str, centre: Point, size: float) -> str:
    x, y = centre
    return (
        _square(centre, size, _colour(_cells()[symbol]), 5)
        + letters(str(_elements()[symbol][0]), (x, y - size * 0.32), size * 0.13)
        + letters(symbol, (x, y + size * 0.08), size * 0.38)
    )


def _square(centre: Point, size: float, fill: str, edge: float) -> str:
    x, y = centre[0] - size / 2, centre[1] - size / 2
    return tag(
        "rect",
        x=x,
        y=y,
        width=size,
        height=size,
        rx=size / 10,
        fill=fill,
        stroke=INK,
        stroke_width=edge,
    )


def _colour(cell: Cell) -> str:
    column, row = cell
    if row > 8:
        return GREEN
    return PINK if column <= 2 else BLUE if column <= 12 else YELLOW if column < COLUMNS else VIOLET


@cache
def _cells() -> dict[str, Cell]:
    return {symbol: _cell(number) for symbol, (number, _name) in _elements().items()}


def _cell(number: int) -> Cell:
    row = next(row for row, end in enumerate(PERIOD_ENDS) if number <= end)
    from_left, from_right = number - PERIOD_ENDS[row - 1], PERIOD_ENDS[row] - number
    if from_left <= 2 and from_right:
        return from_left, row
    if row >= 6 and from_right >= 15:
        return from_left, row + 3
    return COLUMNS - from_right, row


@cache
def _table() -> Table:
    return extracts.read("elements.toml", Table)


@cache
def _elements() -> dict[str, tuple[int, str]]:
    """Each one's number and English name."""
    return extracts.read("elements.json", dict[str, tuple[int, str]])


KINDS = (
    Kind(
        key="elements",
        group="science",
        name={"en": "Chemical elements", "ru": "Химические элементы"},
        titles={
            "en": ("Elementary, Watson", "In your element", "Good chemistry"),
            "ru": ("Элементарно, Ватсон", "Сон Менделеева", "Между нами химия"),
        },
        subjects=subjects,
        ask=ask,
        credits=("Elements: periodictable, by Paul Kienzle (public domain)",),
    ),
)
