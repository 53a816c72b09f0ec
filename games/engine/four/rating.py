"""Elo ratings and the coins that a rated game pays."""

from math import floor
from typing import Literal

Outcome = Literal["win", "draw", "loss"]

K = 24
BOT_RATINGS = {"easy": 900, "medium": 1400, "hard": 1900, "perfect": 2400}
SCORES: dict[Outcome, float] = {"win": 1, "draw": 0.5, "loss": 0}
COINS: dict[Outcome, int] = {"win": 10, "draw": 5, "loss": 0}

# Ratings have no floor, and a float overflows. No wider gap changes the rounded result.
WIDEST_GAP = 4000


def outcome(side: str, winner: str | None) -> Outcome:
    if not winner:
        return "draw"
    return "win" if side == winner else "loss"


def expected(own: int, opponent: int) -> float:
    return 1 / (1 + 10 ** (min(opponent - own, WIDEST_GAP) / 400))


def half_up(value: float) -> int:
    """A half goes towards the greater number, so -2.5 is -2. `round` would pick the even one."""
    return floor(value + 0.5)


def change(own: int, opponent: int, result: Outcome) -> int:
    return half_up(K * (SCORES[result] - expected(own, opponent)))
