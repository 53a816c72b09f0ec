"""The way into the final: who takes part, and which theme is left."""

from random import Random

from msgspec.structs import replace

from games.engine.core import Context, Refused, Seat, Step
from games.engine.quiz import opening, written
from games.engine.quiz.phases import Cell, LastTheme, NoFinalists, Play, Striking
from games.engine.quiz.rounds import next_round
from games.engine.quiz.state import State, undoable


def qualified(state: State) -> tuple[Seat, ...]:
    anyone = not state.settings.final_requires_positive
    return tuple(player.seat for player in state.players if anyone or player.score > 0)


def begin(state: State) -> State:
    seats = qualified(state)
    if not seats:
        return replace(state, phase=NoFinalists())
    return ask_to_strike(state, state.lowest_first(seats))


def let_everyone_play(state: State) -> State:
    return ask_to_strike(state, state.lowest_first(state.seats))


def ask_to_strike(state: State, seats: tuple[Seat, ...]) -> State:
    left = state.unplayed
    if not left:
        return next_round(state)
    if not seats:
        return begin(state)
    if len(left) > 1:
        return replace(state, phase=Striking(seats))
    if not state.is_for_bets(left[0]):
        return replace(state, phase=LastTheme(state.lowest_first(seats)))
    play = Play(left[0], opener=None, seats=tuple(sorted(seats)), price=0)
    return written.begin(replace(state, played=(*state.played, play.cell)), play, with_bets=True)


def open_last_theme(state: State, phase: LastTheme, context: Context) -> State:
    [cell] = state.unplayed
    play = Play(cell, phase.seats[0], tuple(sorted(phase.seats)), state.question(cell).price)
    return opening.begin(replace(state, played=(*state.played, cell)), play, context)


def strike(state: State, phase: Striking, by: Seat, theme: int) -> Step[State]:
    if by != phase.seats[0]:
        raise Refused("not_your_move")
    cell = Cell(theme, 0)
    if cell not in state.unplayed:
        raise Refused("theme_is_gone")
    state = replace(state, played=(*state.played, cell))
    return undoable(ask_to_strike(state, (*phase.seats[1:], by)), "struck", by)


def strike_at_random(state: State, phase: Striking, rng: Random) -> Step[State]:
    return strike(state, phase, phase.seats[0], rng.choice(state.unplayed).theme)


def draw_theme(state: State, rng: Random) -> State:
    """Where the theme is drawn, nobody is asked to strike one."""
    while state.settings.final == "draw" and isinstance(state.phase, Striking):
        state = strike_at_random(state, state.phase, rng).state
    return state
