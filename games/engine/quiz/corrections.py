"""What the host may put right at any moment."""

from random import Random

from msgspec.structs import replace

from games.engine.core import IGNORED, Context, Refused, Seat, Step
from games.engine.quiz import actions as a
from games.engine.quiz import clocks, final, log, rescoring, sudden_death
from games.engine.quiz import phases as p
from games.engine.quiz.opening import with_doubles
from games.engine.quiz.rounds import (
    begin_round,
    coming_final,
    finish,
    go_on_with_tiebreak,
    leave_question,
    next_in_order,
    next_round,
)
from games.engine.quiz.scoring import refund
from games.engine.quiz.settings import SHAPING, Settings
from games.engine.quiz.state import State, undoable


def correct(state: State, action: a.Correction, context: Context) -> Step[State]:
    phase = state.phase
    match action:
        case a.SetScore():
            return _set_score(state, action.seat, action.score)
        case a.GiveTurn():
            _check_seat(state, action.seat)
            return undoable(replace(state, turn=action.seat), "turn_given", action.seat)
        case a.Configure():
            return _configure(state, action.settings, context.rng)
        case a.Withdraw() if isinstance(phase, p.InPlay):
            return undoable(withdraw(state, phase.play), "withdrawn")
        case a.RestoreCell() if (cell := p.Cell(action.theme, action.index)) in restorable(state):
            played = tuple(other for other in state.played if other != cell)
            return undoable(replace(state, played=played), "cell_restored")
        case a.AddTime() if state.clock:
            later = clocks.add_time(state, state.clock, action.ms, context.now)
            return undoable(later, "time_added")
        case a.AddTime() if isinstance(phase, p.Reading):
            phase = replace(phase, added_ms=phase.added_ms + action.ms)
            return undoable(replace(state, phase=phase), "time_added")
        case a.AddTime() if isinstance(phase, p.Open):
            phase = replace(phase, until=phase.until + action.ms)
            return undoable(replace(state, phase=phase), "time_added")
        case a.AddTime() if isinstance(phase, p.Answering):
            phase = replace(phase, left_ms=phase.left_ms + action.ms)
            return undoable(replace(state, phase=phase), "time_added")
        case a.SkipTheme() if may_skip_theme(state):
            theme = next_in_order(state).theme
            played = (*state.played, *(cell for cell in state.unplayed if cell.theme == theme))
            return undoable(leave_question(replace(state, played=played)), "theme_skipped")
        case a.SettleTie() if sudden_death.is_possible(state):
            return undoable(sudden_death.begin(state), "tie_contested")
        case a.EndRound() if underway(state):
            return undoable(next_round(state), "round_ended")
        case a.JumpToFinal() if underway(state) and (index := coming_final(state)) is not None:
            return undoable(begin_round(state, index), "jumped_to_final")
        case a.JumpToResults() if underway(state):
            return undoable(finish(state), "jumped_to_results")
    raise Refused("not_now")


def underway(state: State) -> bool:
    return not isinstance(state.phase, p.Lobby | p.Results)


def may_skip_theme(state: State) -> bool:
    return state.settings.in_order and isinstance(state.phase, p.Picking)


def restorable(state: State) -> tuple[p.Cell, ...]:
    # With no host, the one who would restore a cell is a player who has seen its answer.
    if not underway(state) or state.round.final or state.pilot or state.tiebreak:
        return ()
    phase, themes = state.phase, state.round.themes
    played = tuple(cell for cell in state.played if themes[cell.theme].questions[cell.index])
    if isinstance(phase, p.InPlay) and not isinstance(phase, p.AnswerShown):
        return tuple(cell for cell in played if cell != phase.play.cell)
    if isinstance(phase, p.Swapping):
        return tuple(cell for cell in played if cell != phase.cell)
    return played


def withdraw(state: State, play: p.Play) -> State:
    """The question costs nobody anything. A final starts again on its other themes."""
    state = refund(state, play)
    if state.tiebreak:
        return go_on_with_tiebreak(state, None)
    if state.round.final:
        withdrawn = (*state.withdrawn, play.cell)
        state = replace(state, played=withdrawn, withdrawn=withdrawn)
        return final.ask_to_strike(state, state.lowest_first(final.qualified(state) or play.seats))
    if any(change.correct and change.seat == state.turn for change in play.changes):
        state = replace(state, turn=play.opener)
    return leave_question(state)


def _configure(state: State, settings: Settings, rng: Random) -> Step[State]:
    if settings == state.settings:
        raise Refused(IGNORED)
    reshapes = any(getattr(settings, name) != getattr(state.settings, name) for name in SHAPING)
    if reshapes and not isinstance(state.phase, p.Lobby | p.RoundIntro | p.Picking | p.Results):
        raise Refused("between_questions")
    configured = rescoring.follow(state, with_doubles(replace(state, settings=settings), rng))
    if isinstance(configured.phase, p.Picking):
        # The last cells may have become gaps.
        configured = leave_question(configured)
    return undoable(configured, "configured")


def _set_score(state: State, seat: Seat, score: int) -> Step[State]:
    _check_seat(state, seat)
    if score == state.score(seat):
        raise Refused(IGNORED)
    corrected = log.correction(state, seat, score - state.score(seat)).with_score(seat, score)
    return undoable(rescoring.follow(state, corrected), "score_set", seat)


def _check_seat(state: State, seat: Seat) -> None:
    if seat not in state.seats:
        raise Refused("no_such_player")
