from random import Random
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from games.engine.core import CallOff, Context, Cue, Left, Refused, Result, Seat, Step, TableEvent

PEBBLES = 5


class Options(Struct, frozen=True):
    """There is only one way to play."""


class Take(Struct, frozen=True, tag="take"):
    count: Literal[1, 2]


class State(Struct, frozen=True):
    """Once the game is over, nobody has the `turn`."""

    seats: tuple[Seat, ...]
    turn: Seat | None
    pebbles: int = PEBBLES
    winner: Seat | None = None

    def rival_of(self, seat: Seat) -> Seat:
        return next(other for other in self.seats if other != seat)


def start(options: Options, seats: tuple[Seat, ...], rng: Random) -> State:
    return State(seats, turn=seats[0])


def reduce(state: State, action: Take | TableEvent, context: Context) -> Step[State]:
    match action:
        case Take() | CallOff() if state.turn is None:
            raise Refused("not_now")
        case Take(count) if state.turn is not None and context.by == state.turn:
            return take(state, state.turn, count)
        case Take():
            raise Refused("not_your_turn")
        case CallOff():
            return Step(replace(state, turn=None))
        case Left(seat) if seat in state.seats and state.turn is not None:
            return Step(replace(state, turn=None, winner=state.rival_of(seat)))
    return Step(state)


def take(state: State, seat: Seat, count: int) -> Step[State]:
    if count > state.pebbles:
        raise Refused("too_few_pebbles")
    cues = (Cue("took", seat, tone="move", details=(str(count),)),)
    if left := state.pebbles - count:
        return Step(replace(state, pebbles=left, turn=state.rival_of(seat)), cues)
    return Step(replace(state, pebbles=0, turn=None, winner=seat), cues)


def result(state: State) -> Result | None:
    if state.turn is not None:
        return None
    if state.winner is None:
        return Result({}, ())
    return Result({seat: int(seat == state.winner) for seat in state.seats}, (state.winner,))
