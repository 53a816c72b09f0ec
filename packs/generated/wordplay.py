"""What the word kinds share: puzzles that scripts/open_data has checked, and letter tiles."""

from collections.abc import Mapping
from functools import cache
from typing import Protocol

from msgspec import Struct

from packs.generated import extracts
from packs.generated.drawing import INK, WHITE, Point, letters, tag
from packs.generated.kind import LEVELS, Ladder, Language


class Levelled(Protocol):
    @property
    def level(self) -> int: ...


class Entry(Struct, frozen=True, array_like=True):
    """`lines` are what guests see of the answer."""

    level: int
    clue: str
    lines: tuple[str, ...]


@cache
def entries(extract: str, language: Language) -> dict[str, Entry]:
    """By their answers."""
    return extracts.read(f"{extract}.{language}.json", dict[str, Entry])


def by_level(table: Mapping[str, Levelled]) -> Ladder:
    return [[key for key in table if table[key].level == level] for level in range(1, LEVELS + 1)]


def capitalised(answer: str) -> str:
    return answer[0].upper() + answer[1:]


def tile(letter: str, centre: Point, side: float, fill: str = WHITE, tilt: float = 0) -> str:
    x, y = centre
    half = side / 2
    face = tag(
        "rect",
        x=-half,
        y=-half,
        width=side,
        height=side,
        rx=side / 6,
        fill=fill,
        stroke=INK,
        stroke_width=side / 25,
    )
    place = f"translate({x:.1f} {y:.1f}) rotate({tilt:.0f})"
    return tag("g", face, letters(letter.upper(), (0, 0), side * 0.52), transform=place)


def in_a_row(count: int, middle: float, step: float) -> list[float]:
    return [middle + step * (place - (count - 1) / 2) for place in range(count)]
