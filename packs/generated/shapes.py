"""What picture puzzles share: shapes that anyone can name, and a way to put them in place."""

import cmath
import math
from collections.abc import Callable, Iterable

from msgspec import Struct

from packs.generated.drawing import BLUE, GREEN, ORANGE, PINK, RED, VIOLET, YELLOW, Point, polygon
from packs.generated.kind import Words

BRIGHT = (YELLOW, PINK, GREEN, BLUE, ORANGE, VIOLET)


class Shape(Struct, frozen=True):
    """It reaches about 1 from its middle, and looks the same after a quarter turn."""

    name: Words
    colour: str
    outline: tuple[Point, ...]

    def drawn(self, centre: Point, radius: float) -> str:
        return polygon(placed(self.outline, centre, radius), self.colour, min(radius / 8, 5))


def placed(
    points: Iterable[Point], centre: Point, scale: float = 1, turn: float = 0
) -> list[Point]:
    """Turned clockwise by so many degrees, around the point that then goes to `centre`."""
    factor = cmath.rect(scale, math.radians(turn))
    moved = (complex(*point) * factor + complex(*centre) for point in points)
    return [(point.real, point.imag) for point in moved]


def radial(corners: int, reach: Callable[[int], float]) -> tuple[Point, ...]:
    turns = (cmath.rect(reach(corner), math.tau * corner / corners) for corner in range(corners))
    return tuple((point.real, point.imag) for point in turns)


def _four_times(*quarter: Point) -> tuple[Point, ...]:
    return tuple(point for turn in range(0, 360, 90) for point in placed(quarter, (0, 0), 1, turn))


def _petal(corner: int) -> float:
    return 0.5 + 0.55 * math.sqrt(abs(math.sin(math.pi * corner / 12)))


CIRCLE = Shape({"en": "Circle", "ru": "Круг"}, RED, radial(36, lambda _corner: 0.9))
SQUARE = Shape({"en": "Square", "ru": "Квадрат"}, BLUE, _four_times((0.78, 0.78)))
CROSS = Shape({"en": "Cross", "ru": "Крест"}, GREEN, _four_times((1, -0.3), (1, 0.3), (0.3, 0.3)))
STAR = Shape({"en": "Star", "ru": "Звезда"}, YELLOW, radial(16, lambda at: (1.1, 0.5)[at % 2]))
FLOWER = Shape({"en": "Flower", "ru": "Цветок"}, PINK, radial(48, _petal))
DIAMOND = Shape({"en": "Diamond", "ru": "Ромб"}, VIOLET, _four_times((1, 0)))
PINWHEEL = Shape(
    {"en": "Pinwheel", "ru": "Вертушка"}, VIOLET, _four_times((0.25, 0), (1.1, 0), (0.6, 0.6))
)
