"""Whose turn it is, and how many they owe."""

from msgspec.structs import replace

from games.engine.core import Refused, Seat
from games.engine.kittens.state import Playing, Revocable, State, Turn


def check_turn(state: State, seat: Seat) -> None:
    if seat != state.turn.seat:
        raise Refused("not_your_turn")
    if not isinstance(state.phase, Playing | Revocable):
        raise Refused("play_is_paused")


def pass_on(state: State, owed: int = 1, *, attacked: bool = False) -> State:
    seats, turn = state.seats, state.turn
    here = seats.index(turn.seat)
    around = (seats[(here + step * turn.direction) % len(seats)] for step in range(1, len(seats)))
    neighbour = next(seat for seat in around if seat in state.hands)
    return replace(state, turn=Turn(neighbour, owed, turn.direction, attacked))


def end_one(state: State) -> State:
    if state.turn.owed == 1:
        return pass_on(state)
    return replace(state, turn=replace(state.turn, owed=state.turn.owed - 1))


def reverse(state: State) -> State:
    return end_one(replace(state, turn=replace(state.turn, direction=-state.turn.direction)))


def attack(state: State) -> State:
    turn = state.turn
    match state.options.attack:
        case "plus_one":
            owed = turn.owed + 1
        case "stacking" if turn.attacked:
            owed = turn.owed + 2
        case _:
            owed = 2
    return pass_on(state, owed, attacked=True)
