"""The pieces and where they may go, as the player to move sees them.

Sets of cells are nine-bit masks, because the bots search through these same rules.
"""

from collections.abc import Iterator
from typing import Literal, NamedTuple

Size = Literal[1, 2, 3]
Reserve = tuple[int, int, int]
"""How many small, medium and large pieces are left."""

SMALL: Size = 1
MEDIUM: Size = 2
LARGE: Size = 3
SIZES = (SMALL, MEDIUM, LARGE)
FULL_RESERVE: Reserve = (3, 3, 3)
MOST_MOVES = 2 * sum(FULL_RESERVE)

CELLS = range(9)
ALL_CELLS = (1 << len(CELLS)) - 1
LINES = ((0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6))

CELLS_OF = [tuple(cell for cell in CELLS if mask >> cell & 1) for mask in range(ALL_CELLS + 1)]
LINES_OF = [tuple(line for line in LINES if set(line) <= set(cells)) for cells in CELLS_OF]


class Board(NamedTuple):
    """Only the top pieces. A cell that is taken, and neither `medium` nor `large`, is small."""

    mine: int = 0
    theirs: int = 0
    medium: int = 0
    large: int = 0
    my_reserve: Reserve = FULL_RESERVE
    their_reserve: Reserve = FULL_RESERVE

    @property
    def played(self) -> int:
        return MOST_MOVES - sum(self.my_reserve) - sum(self.their_reserve)

    def size_at(self, cell: int) -> Size | None:
        if not (self.mine | self.theirs) >> cell & 1:
            return None
        if self.large >> cell & 1:
            return LARGE
        return MEDIUM if self.medium >> cell & 1 else SMALL

    def room_for(self, size: Size) -> int:
        if not self.my_reserve[size - 1]:
            return 0
        if size == SMALL:
            too_big = self.theirs
        else:
            too_big = self.large if size == LARGE else self.large | self.medium
        return ALL_CELLS & ~(self.mine | too_big)

    def moves(self) -> Iterator[tuple[Size, int]]:
        for size in SIZES:
            for cell in CELLS_OF[self.room_for(size)]:
                yield size, cell

    def after(self, size: Size, cell: int) -> "Board":
        """The board after a legal move, as the other player sees it."""
        mine, theirs, medium, large, (smalls, mediums, larges), their_reserve = self
        bit = 1 << cell
        if size == SMALL:
            smalls -= 1
        elif size == MEDIUM:
            mediums -= 1
            medium |= bit
        else:
            larges -= 1
            medium &= ~bit
            large |= bit
        reserve = (smalls, mediums, larges)
        return Board(theirs & ~bit, mine | bit, medium, large, their_reserve, reserve)
