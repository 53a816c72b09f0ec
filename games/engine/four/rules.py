"""The game at a table."""

from random import Random

from msgspec.structs import replace

from games.engine.core import (
    CallOff,
    Context,
    Cue,
    Dealt,
    Left,
    Refused,
    Result,
    Seat,
    Step,
    TableEvent,
)
from games.engine.four.position import Illegal
from games.engine.four.state import Drop, Ending, Options, State


def start(options: Options, seats: tuple[Seat, ...], rng: Random) -> State:
    yellow, red = seats
    return State(yellow=yellow, red=red)


def reduce(state: State, action: Drop | TableEvent, context: Context) -> Step[State]:
    match action:
        case Drop() | CallOff() if state.ending:
            raise Refused("not_now")
        case Drop() if context.by != state.turn:
            raise Refused("not_your_turn")
        case Drop(column):
            return drop(state, column)
        case CallOff() if context.by in state.seats:
            return Step(replace(state, ending=Ending("bot_broken")))
        case CallOff():
            return Step(replace(state, ending=Ending("called_off")))
        case Left(seat) if seat in state.seats and not state.ending:
            return Step(replace(state, ending=Ending("left", state.opponent(seat))))
        case Dealt():
            return Step(state, (Cue("starts", state.turn, tone="move"), your_move(state)))
    return Step(state)


def drop(state: State, column: int) -> Step[State]:
    mover = state.turn
    try:
        state = replace(state, position=state.position.after(column))
    except Illegal as illegal:
        raise Refused(illegal.fault) from None
    dropped = Cue("drop", mover, tone="move", details=(str(column),))
    if state.position.winner:
        return Step(replace(state, ending=Ending("line", mover)), (dropped,))
    if state.position.over:
        return Step(replace(state, ending=Ending("full")), (dropped,))
    return Step(state, (dropped, your_move(state)))


def your_move(state: State) -> Cue:
    return Cue("your_move", to=(state.turn,))


def result(state: State) -> Result | None:
    if state.ending is None:
        return None
    if state.ending.reason in ("called_off", "bot_broken"):
        return Result({}, ())
    winner = state.ending.winner
    scores = {seat: int(seat == winner) for seat in state.seats}
    return Result(scores, () if winner is None else (winner,), transcript=state.position.moves)
