from random import Random

from msgspec.structs import replace

from games.engine.core import (
    IGNORED,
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
from games.engine.stack_tac_toe.board import LINES_OF, Size
from games.engine.stack_tac_toe.state import Action, Ending, Options, Place, Select, State


def start(options: Options, seats: tuple[Seat, ...], rng: Random) -> State:
    red, blue = seats
    return State(red=red, blue=blue, turn=rng.choice(seats))


def reduce(state: State, action: Action | TableEvent, context: Context) -> Step[State]:
    match action:
        case Select() | Place() | CallOff() if state.ending:
            raise Refused("not_now")
        case Select() | Place() if context.by != state.turn:
            raise Refused("not_your_turn")
        case Select(size):
            return select(state, size)
        case Place(cell):
            return place(state, cell)
        case CallOff():
            return Step(replace(state, selected=None, ending=Ending("called_off")))
        case Left(seat) if seat in state.seats and not state.ending:
            return Step(replace(state, selected=None, ending=Ending("left", state.opponent(seat))))
        case Dealt():
            return Step(state, (Cue("starts", state.turn, tone="move"), your_move(state)))
    return Step(state)


def select(state: State, size: Size | None) -> Step[State]:
    if size == state.selected:
        raise Refused(IGNORED)
    if size and not state.board.my_reserve[size - 1]:
        raise Refused("none_left")
    if size and not state.board.room_for(size):
        raise Refused("fits_nowhere")
    return Step(replace(state, selected=size), fleeting=True)


def place(state: State, cell: int) -> Step[State]:
    mover, size, board = state.turn, state.selected, state.board
    if size is None:
        raise Refused("select_first")
    if board.mine >> cell & 1:
        raise Refused("own_piece")
    if not board.room_for(size) >> cell & 1:
        raise Refused("too_small")

    covered = board.size_at(cell)
    state = replace(
        state,
        board=board.after(size, cell),
        turn=state.opponent(mover),
        selected=None,
        last_cell=cell,
        last_covered=covered,
    )
    details = (str(size), cell_name(cell))
    moved = Cue("place", mover, tone="move", details=details)
    if covered:
        moved = replace(moved, name="cover", details=(*details, str(covered)))
    if LINES_OF[state.board.theirs]:
        return Step(replace(state, ending=Ending("line", mover)), (moved,))
    if not any(state.board.moves()):
        stuck = Cue("stuck", state.turn, tone="move")
        return Step(replace(state, ending=Ending("stuck")), (moved, stuck))
    return Step(state, (moved, your_move(state)))


def cell_name(cell: int) -> str:
    row, column = divmod(cell, 3)
    return f"{'ABC'[column]}{row + 1}"


def your_move(state: State) -> Cue:
    return Cue("your_move", to=(state.turn,))


def result(state: State) -> Result | None:
    if state.ending is None:
        return None
    if state.ending.reason == "called_off":
        return Result({}, ())
    winner = state.ending.winner
    scores = {seat: int(seat == winner) for seat in state.seats}
    return Result(scores, () if winner is None else (winner,))
