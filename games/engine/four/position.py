"""The board. Columns are 1 to 7 from the left, and rows 1 to 6 from the bottom.

A set of cells is an integer with seven bits a column, lowest row first. The seventh bit stays
clear, so that a shifted line never runs on into the next column.
"""

from typing import Literal

from msgspec import Struct

WIDTH, HEIGHT = 7, 6
CELLS = WIDTH * HEIGHT
STRIDE = HEIGHT + 1
COLUMNS = range(1, WIDTH + 1)
ROWS = range(1, HEIGHT + 1)
CENTRE_FIRST = (4, 3, 5, 2, 6, 1, 7)
DIRECTIONS = (1, STRIDE, STRIDE - 1, STRIDE + 1)

BOTTOM = sum(1 << STRIDE * index for index in range(WIDTH))
BOARD = BOTTOM * ((1 << HEIGHT) - 1)

Side = Literal["yellow", "red"]
Fault = Literal["not_a_column", "column_full", "game_over"]


class Illegal(ValueError):
    """The `number`-th move, counting from 1, cannot be played."""

    def __init__(self, fault: Fault, number: int) -> None:
        super().__init__(fault, number)
        self.fault, self.number = fault, number


def cell(column: int, row: int) -> int:
    return 1 << STRIDE * (column - 1) + row - 1


def column_cells(column: int) -> int:
    return ((1 << HEIGHT) - 1) * cell(column, 1)


LANES = tuple(column_cells(column) for column in CENTRE_FIRST)


def columns_of(cells: int) -> tuple[int, ...]:
    return tuple(column for column in COLUMNS if cells & column_cells(column))


def landing_cells(filled: int) -> int:
    return (filled + BOTTOM) & BOARD


def winning_cells(discs: int, filled: int) -> int:
    """The empty cells, reachable now or not, where one more disc would make four."""
    found = discs << 1 & discs << 2 & discs << 3
    for step in DIRECTIONS[1:]:
        before, after = discs << step, discs >> step
        found |= before & discs << 2 * step & (discs << 3 * step | after)
        found |= after & discs >> 2 * step & (discs >> 3 * step | before)
    return found & (BOARD ^ filled)


def safe_moves(theirs: int, filled: int, moves: int) -> int:
    """Those of the `moves` after which the other side cannot win at once."""
    dangers = winning_cells(theirs, filled)
    forced = moves & dangers
    return 0 if forced & forced - 1 else (forced if forced else moves) & ~(dangers >> 1)


def lined_cells(discs: int) -> int:
    """Every disc that lies in a line of four or more."""
    found = 0
    for step in DIRECTIONS:
        first = discs & discs >> step & discs >> 2 * step & discs >> 3 * step
        found |= first | first << step | first << 2 * step | first << 3 * step
    return found


class Position(Struct, frozen=True):
    """`mine` are the discs of the side to move. Get one from `parse` or `after`."""

    moves: str = ""
    mine: int = 0
    filled: int = 0

    @property
    def theirs(self) -> int:
        return self.mine ^ self.filled

    @property
    def turn(self) -> Side:
        return "red" if len(self.moves) % 2 else "yellow"

    @property
    def last_mover(self) -> Side:
        return "yellow" if len(self.moves) % 2 else "red"

    @property
    def line(self) -> int:
        return lined_cells(self.theirs)

    @property
    def winner(self) -> Side | None:
        return self.last_mover if self.line else None

    @property
    def over(self) -> bool:
        return self.filled == BOARD or bool(self.line)

    @property
    def open_columns(self) -> tuple[int, ...]:
        return () if self.over else columns_of(landing_cells(self.filled))

    @property
    def wins(self) -> tuple[int, ...]:
        """The columns where the side to move wins at once."""
        return columns_of(winning_cells(self.mine, self.filled) & landing_cells(self.filled))

    @property
    def threats(self) -> tuple[int, ...]:
        """The columns where the other side would win at once."""
        return columns_of(winning_cells(self.theirs, self.filled) & landing_cells(self.filled))

    def height(self, column: int) -> int:
        return (self.filled & column_cells(column)).bit_count()

    def disc_at(self, column: int, row: int) -> Side | None:
        if not self.filled & cell(column, row):
            return None
        return self.turn if self.mine & cell(column, row) else self.last_mover

    def after(self, column: int) -> "Position":
        number = len(self.moves) + 1
        if column not in COLUMNS:
            raise Illegal("not_a_column", number)
        if self.over:
            raise Illegal("game_over", number)
        landing = landing_cells(self.filled) & column_cells(column)
        if not landing:
            raise Illegal("column_full", number)
        return Position(f"{self.moves}{column}", self.theirs, self.filled | landing)


def parse(moves: str) -> Position:
    """The position after a game written as its columns, such as `4453`."""
    position = Position()
    for mark in moves:
        position = position.after("1234567".find(mark) + 1)
    return position
