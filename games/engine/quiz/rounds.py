"""The ways from one question to the next, and from round to round."""

from typing import Literal

from msgspec.structs import replace

from games.engine.core import Seat
from games.engine.quiz.phases import (
    AnswerShown,
    Cell,
    Picking,
    Play,
    Results,
    RoundIntro,
    SuddenDeath,
)
from games.engine.quiz.slides import slides
from games.engine.quiz.state import State


def show_answer(
    state: State,
    play: Play,
    ending: Literal["right", "missed", "time_up", "gift", "revealed"],
    now: int,
) -> State:
    shown = slides(() if ending == "gift" else state.question(play.cell).answer_content)
    host_moves_on = state.round.final or len(shown) > 1 or shown[0].has_clip
    stay_ms = 0 if host_moves_on else state.settings.answer_reveal_ms
    return replace(state, phase=AnswerShown(play, ending, now + stay_ms if stay_ms else None))


def leave_question(state: State) -> State:
    if state.tiebreak:
        changes = state.phase.play.changes if isinstance(state.phase, AnswerShown) else ()
        return go_on_with_tiebreak(state, next((one.seat for one in changes if one.correct), None))
    if state.round.final or not state.unplayed:
        return next_round(state)
    return replace(state, phase=Picking())


def go_on_with_tiebreak(state: State, champion: Seat | None) -> State:
    """With no host and no spare question, there is nobody to ask one aloud."""
    assert state.tiebreak
    if champion is not None or (state.pilot and len(state.played) == len(state.tiebreak.spare)):
        return finish(state, champion)
    return replace(state, phase=SuddenDeath())


def next_round(state: State) -> State:
    ahead = state.rounds_ahead
    return begin_round(state, ahead[0]) if ahead else finish(state)


def begin_round(state: State, index: int) -> State:
    state = replace(state, round_index=index, played=(), withdrawn=(), phase=RoundIntro())
    return replace(state, turn=starter(state))


def starter(state: State) -> Seat | None:
    if state.round_index > 0 and state.settings.lowest_starts_round and state.players:
        return state.lowest_first(state.seats)[0]
    return state.turn


def coming_final(state: State) -> int | None:
    ahead = state.rounds_ahead
    return next((index for index in state.script.finals if index in ahead), None)


def next_in_order(state: State) -> Cell:
    """The cheapest of the theme that is under way, or else of the first that is left."""
    left, begun = state.unplayed, _last_theme(state)
    theme = begun if any(cell.theme == begun for cell in left) else left[0].theme
    cells = (cell for cell in left if cell.theme == theme)
    return min(cells, key=lambda cell: state.question(cell).price)


def in_mid_theme(state: State) -> bool:
    return any(cell.theme == _last_theme(state) for cell in state.unplayed)


def finish(state: State, champion: Seat | None = None) -> State:
    return replace(state, phase=Results(state.contenders, champion), tiebreak=None, played=())


def _last_theme(state: State) -> int | None:
    return state.played[-1].theme if state.played else None
