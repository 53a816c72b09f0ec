"""The tied leaders play unseen questions on the buzzer, for no points, until one is right."""

from itertools import islice

from msgspec.structs import replace

from games.engine.core import Context
from games.engine.quiz import opening
from games.engine.quiz.phases import Cell, InPlay, Play, Results
from games.engine.quiz.rounds import finish, go_on_with_tiebreak
from games.engine.quiz.script import Place
from games.engine.quiz.standings import leaders
from games.engine.quiz.state import State, Tiebreak

# Every save holds them, and a pack may have thousands.
MOST_SPARE = 100


def is_possible(state: State) -> bool:
    if not isinstance(state.phase, Results) or len(leaders(state)) < 2:
        return False
    return not state.pilot or bool(_spare(state))


def begin(state: State) -> State:
    tiebreak = Tiebreak(leaders(state), state.contenders, _spare(state))
    return go_on_with_tiebreak(replace(state, tiebreak=tiebreak, played=()), None)


def follow(before: State, after: State) -> State:
    """A game that has run its course goes into one, where the rules want that."""
    has_just_ended = not (before.tiebreak or isinstance(before.phase, Results))
    if has_just_ended and after.settings.ties != "shared" and is_possible(after):
        return begin(after)
    return after


def ask(state: State, context: Context) -> State:
    assert state.tiebreak
    seats, spare = state.tiebreak.seats, state.tiebreak.spare
    cell = Cell(min(len(state.played), len(spare)), 0)
    state = replace(state, played=(*state.played, cell))
    return opening.begin(state, Play(cell, seats[0], seats, price=0), context)


def recheck(state: State) -> State:
    """After a correction or a departure, it is for those who are tied now."""
    if not state.tiebreak or (tied := leaders(state)) == state.tiebreak.seats:
        return state
    if len(tied) < 2:
        return finish(state)
    state = replace(state, tiebreak=replace(state.tiebreak, seats=tied))
    return go_on_with_tiebreak(state, None) if isinstance(state.phase, InPlay) else state


def _spare(state: State) -> tuple[Place, ...]:
    """The finals' questions come first. A mini-game is no race."""
    logged = ((line.round, line.cell.theme, line.cell.index) for line in state.log if line.cell)
    seen = {*logged, *state.dropped}
    unseen = (
        place
        for place, question in state.script.questions(state.script.finals + state.script.boards)
        if place not in seen and not question.is_gift and question.form != "game"
    )
    return tuple(islice(unseen, MOST_SPARE))
