"""The end of a final: one player at a time, the reply, the verdict and then the bet."""

from msgspec.structs import replace

from games.engine.core import IGNORED, Refused, Seat, Step
from games.engine.quiz.phases import Alone, Answering, Change, Play, Revealing, Slip
from games.engine.quiz.rounds import show_answer
from games.engine.quiz.scoring import max_bet, refund, score_verdict, unjudged
from games.engine.quiz.state import State, undoable
from games.engine.quiz.typed import Ruling


def at_stake(state: State, play: Play, slip: Slip) -> int | None:
    """The bet, cut to a score that has been corrected since."""
    return slip.bet and min(slip.bet, max_bet(state, play, slip.seat))


def score_slip(state: State, play: Play, slip: Slip, ruling: Ruling) -> tuple[State, Play]:
    correct, bet = ruling == "right", at_stake(state, play, slip)
    stake = slip.worth if correct and bet is None else bet
    reply = "" if slip.hidden else slip.text.strip()
    unsure = ruling == "unsure" and state.pilot is not None
    return score_verdict(state, play, slip.seat, correct, stake, reply, unsure=unsure)


def on_stage(phase: Revealing) -> Slip | None:
    return next((slip for slip in phase.slips if slip.seat == phase.shown), None)


def reply_on_stage(state: State) -> tuple[Seat, str] | None:
    """The reply that everyone can see and that has no verdict yet."""
    match phase := state.phase:
        case Answering() | Alone() if phase.reply is not None:
            return phase.seat, phase.reply
        case Revealing() if slip := on_stage(phase):
            return slip.seat, slip.text.strip()
    return None


def next_seat(phase: Revealing) -> Seat | None:
    waiting = unjudged(phase.play)
    return next((slip.seat for slip in phase.slips if slip.seat in waiting), None)


def show_next(state: State, phase: Revealing, now: int) -> Step[State]:
    if phase.shown is not None:
        raise Refused(IGNORED)
    seat = next_seat(phase)
    if seat is None:
        return undoable(show_answer(state, phase.play, "revealed", now), "answer_shown")
    return undoable(replace(state, phase=replace(phase, shown=seat)), "revealed", seat)


def equal_verdicts(phase: Revealing, slip: Slip) -> list[Change]:
    """Those already given to replies that say the same. Empty slips may hide papers that differ."""
    if slip.group is None or not slip.text:
        return []
    equal = {other.seat for other in (*phase.settled, *phase.slips) if other.group == slip.group}
    return [change for change in phase.play.changes if change.seat in equal]


def judge(state: State, phase: Revealing, ruling: Ruling) -> Step[State]:
    """Equal replies get one verdict, so a change of mind reaches the earlier ones too."""
    slip = on_stage(phase)
    if slip is None:
        raise Refused(IGNORED)
    correct, play = ruling == "right", phase.play
    outdated = tuple(one for one in equal_verdicts(phase, slip) if one.correct != correct)
    state = refund(state, replace(play, changes=outdated))
    play = replace(play, changes=tuple(one for one in play.changes if one not in outdated))
    seats = {slip.seat, *(one.seat for one in outdated)}
    slips = tuple(_as_judged(state, play, one, slip, ruling) for one in phase.slips)
    for one in (*phase.settled, *slips):
        if one.seat in seats:
            state, play = score_slip(state, play, one, ruling)
    judged = replace(phase, play=play, slips=slips, shown=None)
    return undoable(replace(state, phase=judged), ruling, slip.seat)


def _as_judged(state: State, play: Play, slip: Slip, shown: Slip, ruling: Ruling) -> Slip:
    """Equal replies that were checked beforehand take the new ruling as well."""
    if slip.ruling and slip.text and slip.group == shown.group:
        slip = replace(slip, ruling=ruling)
    return replace(slip, bet=at_stake(state, play, slip)) if slip.seat == shown.seat else slip
