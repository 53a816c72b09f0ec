"""Exact scores, from the `coach` extra. Nothing of the extra is imported before the first call.

A score is for the side to move: 0 for a draw, else 22 minus the winner's discs at the win,
positive if that side wins. A call can take a second, so make it in a worker process.
"""

from functools import cache
from importlib.util import find_spec
from typing import TYPE_CHECKING

from games.engine.four.position import CELLS, CENTRE_FIRST, Position

if TYPE_CHECKING:
    from games.engine.four.solver import Solver

PACKAGES = ("numba", "numpy", "bitbully_databases")


class Unavailable(RuntimeError):
    """The `coach` extra is missing or broken. The argument says how, in English."""


def available() -> bool:
    """Whether the extra is installed. A broken one passes, and raises Unavailable when used."""
    return all(find_spec(name) for name in PACKAGES)


def score(position: Position) -> int:
    solver = load()
    if position.winner:
        return -win_score(len(position.moves) - 1)
    if position.over:
        return 0
    return win_score(len(position.moves)) if position.wins else solver.score(position)


def scores(position: Position) -> dict[int, int]:
    """Each open column's score for the side that would play it."""
    load()
    return {column: -score(position.after(column)) for column in position.open_columns}


def best(position: Position) -> int:
    """The most central of the best columns, in an unfinished position. Quicker than `scores`."""
    target = score(position)
    columns = position.wins or position.open_columns
    return next(
        column
        for column in CENTRE_FIRST
        if column in columns and _at_most(position.after(column), -target)
    )


def win_score(discs: int) -> int:
    """The score of winning at once with this many discs on the board."""
    return (CELLS + 1 - discs) // 2


@cache
def load() -> "Solver":
    """This process's solver. The first call ever compiles it; later ones find it on disk."""
    if not available():
        raise Unavailable("the coach extra is not installed")
    try:
        from games.engine.four.solver import Solver

        return Solver()
    except Exception as error:
        # A numba that does not fit its numpy or LLVM fails in many ways besides ImportError.
        raise Unavailable(f"{type(error).__name__}: {error}") from error


def _at_most(position: Position, limit: int) -> bool:
    if position.over or position.wins:
        return score(position) <= limit
    return load().bound(position, limit + 1) <= limit
