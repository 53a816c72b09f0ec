"""The search that numba compiles. Use it through `exact`, which works without numba too.

numba's cache notices changes to this file only. After changing a function that `_search` borrows
from `book` or `position`, delete the `*.nbi` files in `__pycache__`.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from numba import njit, types
from numba.extending import register_jitable
from numpy.typing import NDArray

from games.engine.four import book as opening
from games.engine.four.position import (
    CELLS,
    LANES,
    WIDTH,
    Position,
    landing_cells,
    safe_moves,
    winning_cells,
)

# A prime. At 8 bytes an entry the table takes 16 MB.
ENTRIES = 2_097_143
# An entry is a position's 49-bit key, then a lower and an upper bound on its score.
BOUND_BITS = 6
BOUND_MASK = (1 << BOUND_BITS) - 1
BOUND_ZERO = 1 << BOUND_BITS - 1

Words = NDArray[np.int64]


def _count(cells: int) -> int:
    count = 0
    while cells:
        cells &= cells - 1
        count += 1
    return count


def _rank(mine: int, filled: int, moves: int) -> int:
    """A byte for each lane: 0 if it has no move, else 1 + the winning cells that its move leaves.

    One integer instead of a list, so that the search allocates nothing.
    """
    ranks = 0
    for lane in range(WIDTH):
        move = moves & LANES[lane]
        if move:
            ranks |= 1 + _count(winning_cells(mine | move, filled | move)) << 8 * lane
    return ranks


def _top_lane(ranks: int) -> int:
    top, top_rank = 0, 0
    for lane in range(WIDTH):
        rank = ranks >> 8 * lane & 0xFF
        if rank > top_rank:
            top, top_rank = lane, rank
    return top


def _entry(key: int, lower: int, upper: int) -> int:
    return (key << BOUND_BITS | lower + BOUND_ZERO) << BOUND_BITS | upper + BOUND_ZERO


def _search(
    mine: int, filled: int, discs: int, goal: int, table: Words, book: opening.Book, nodes: Words
) -> int:
    """Null-window negamax, for a side that has no win at once.

    A result of `goal` or more is a lower bound on the score, and any other is an upper bound.
    """
    nodes[0] += 1
    moves = safe_moves(mine ^ filled, filled, landing_cells(filled))
    if not moves:
        return -((CELLS - discs) // 2)
    if discs >= CELLS - 2:
        return 0

    lower, upper = -((CELLS - 2 - discs) // 2), (CELLS - 1 - discs) // 2
    if lower >= goal:
        return lower
    if upper < goal:
        return upper

    key = mine + filled
    slot = key % ENTRIES
    entry: int = table[slot]
    if entry and entry >> 2 * BOUND_BITS == key:
        lower = (entry >> BOUND_BITS & BOUND_MASK) - BOUND_ZERO
        upper = (entry & BOUND_MASK) - BOUND_ZERO
    elif discs == opening.DISCS:
        known = opening.look_up(book, mine, filled)
        if known != opening.ABSENT:
            lower = upper = known
            table[slot] = _entry(key, known, known)
    if lower >= goal:
        return lower
    if upper < goal:
        return upper

    best = lower
    ranks = _rank(mine, filled, moves)
    while ranks:
        lane = _top_lane(ranks)
        ranks &= ~(0xFF << 8 * lane)
        after = filled | moves & LANES[lane]
        score = -_search(mine ^ filled, after, discs + 1, 1 - goal, table, book, nodes)
        if score >= goal:
            table[slot] = _entry(key, score, upper)
            return score
        best = max(best, score)
    table[slot] = _entry(key, lower, best)
    return best


def _compile(search: Callable[..., int]) -> Any:
    for function in (landing_cells, winning_cells, safe_moves, _count, _rank, _top_lane, _entry):
        register_jitable(function)
    number, words = types.int64, types.int64[::1]
    pages = types.Array(types.uint8, 1, "C", readonly=True)
    signature = number(number, number, number, number, words, pages, words)
    try:
        return njit(signature, cache=True)(search)
    except Exception:
        # There is nowhere to keep the cache, or it is damaged. Any other fault comes up again.
        return njit(signature)(search)


_search = _compile(_search)


class Solver:
    """Remembers bounds between calls. Its positions must be unfinished, with no win at once."""

    def __init__(self) -> None:
        self._book = opening.load()
        self._table = np.zeros(ENTRIES, dtype=np.int64)
        self._nodes = np.zeros(1, dtype=np.int64)

    @property
    def nodes(self) -> int:
        return int(self._nodes[0])

    def forget(self) -> None:
        self._table.fill(0)

    def bound(self, position: Position, goal: int) -> int:
        mine, filled, discs = position.mine, position.filled, len(position.moves)
        return _search(mine, filled, discs, goal, self._table, self._book, self._nodes)

    def score(self, position: Position) -> int:
        left = CELLS - len(position.moves)
        lower, upper = -(left // 2), (left - 1) // 2
        while lower < upper:
            goal = _next_goal(lower, upper)
            bound = self.bound(position, goal)
            if bound >= goal:
                lower = bound
            else:
                upper = bound
        return lower


def _next_goal(lower: int, upper: int) -> int:
    """Bisect, but lean away from a draw: a quick win or loss takes only a shallow search."""
    middle = (lower + upper + 1) // 2
    if middle <= 0:
        return max(lower + 1, min(middle, lower // 2))
    return max(middle, upper // 2)
