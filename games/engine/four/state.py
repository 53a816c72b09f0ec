from typing import Annotated, Literal

from msgspec import Meta, Struct

from games.engine.core import Seat
from games.engine.four.position import WIDTH, Position, Side


class Options(Struct, frozen=True):
    """There is only one way to play."""


class Drop(Struct, frozen=True, tag="drop"):
    column: Annotated[int, Meta(ge=1, le=WIDTH)]


class Ending(Struct, frozen=True):
    reason: Literal["line", "full", "left", "called_off", "bot_broken"]
    winner: Seat | None = None


class State(Struct, frozen=True, kw_only=True):
    yellow: Seat
    red: Seat
    position: Position = Position()
    ending: Ending | None = None

    @property
    def seats(self) -> tuple[Seat, Seat]:
        return self.yellow, self.red

    @property
    def turn(self) -> Seat:
        return self.yellow if self.position.turn == "yellow" else self.red

    def opponent(self, seat: Seat) -> Seat:
        return self.red if seat == self.yellow else self.yellow

    def side(self, seat: Seat) -> Side:
        return "yellow" if seat == self.yellow else "red"
