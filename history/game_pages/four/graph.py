"""Where the score graph draws a game. Both axes are percentages, and Yellow's lead is up."""

from dataclasses import dataclass

MIDDLE = 50
TOP_SCORE = 18
# A win is a win however slow, so the smallest one already stands well clear of a draw.
SLOWEST_WIN, FASTEST_WIN = 16, 44


@dataclass(frozen=True)
class Point:
    """Text, because a template would write a Russian reader's numbers with commas."""

    x: str
    y: str


def height(yellow_score: int) -> float:
    if yellow_score == 0:
        return MIDDLE
    speed = (abs(yellow_score) - 1) / (TOP_SCORE - 1)
    lead = SLOWEST_WIN + speed * (FASTEST_WIN - SLOWEST_WIN)
    return MIDDLE - lead if yellow_score > 0 else MIDDLE + lead


def point(step: int, steps: int, yellow_score: int) -> Point:
    return Point(f"{100 * step / steps:.2f}", f"{height(yellow_score):.2f}")
