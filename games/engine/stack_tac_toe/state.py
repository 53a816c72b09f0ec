from typing import Annotated, Literal

from msgspec import Meta, Struct

from games.engine.core import Seat
from games.engine.stack_tac_toe.board import Board, Size

Side = Literal["red", "blue"]


class Options(Struct, frozen=True):
    """There is only one way to play."""


class Select(Struct, frozen=True, tag="select"):
    """Picks up a piece from the reserve, or with no `size` puts it back."""

    size: Size | None = None


class Place(Struct, frozen=True, tag="place"):
    cell: Annotated[int, Meta(ge=0, le=8)]


Action = Select | Place


class Ending(Struct, frozen=True):
    reason: Literal["line", "stuck", "left", "called_off"]
    winner: Seat | None = None


class State(Struct, frozen=True, kw_only=True):
    """The `board` is as the seat whose `turn` it is sees it."""

    red: Seat
    blue: Seat
    turn: Seat
    board: Board = Board()
    selected: Size | None = None
    last_cell: int | None = None
    last_covered: Size | None = None
    ending: Ending | None = None

    @property
    def seats(self) -> tuple[Seat, Seat]:
        return self.red, self.blue

    def opponent(self, seat: Seat) -> Seat:
        return self.blue if seat == self.red else self.red

    def side(self, seat: Seat) -> Side:
        return "red" if seat == self.red else "blue"
