"""What a verdict is worth calling out: a new leader, and right answers in a row."""

from typing import Literal

from games.engine.core import Part, Seat
from games.engine.quiz import phases as p
from games.engine.quiz.placing import KINDS
from games.engine.quiz.state import State

LEAST_STREAK = 3
NO_QUESTIONS = ("correction", *KINDS)


class Headline(Part, frozen=True):
    """A streak is of so many questions."""

    kind: Literal["new_leader", "streak"]
    seat: Seat
    length: int = 0


def latest_verdicts(state: State) -> tuple[p.Change, ...]:
    """Those that the game has not yet moved on from. A final's are given one by one."""
    match phase := state.phase:
        case p.Open() | p.AnswerShown(ending="right" | "missed"):
            return phase.play.changes[-1:]
        case p.AnswerShown(ending="revealed") if not state.round.final:
            return phase.play.changes
        case p.Revealing(shown=None):
            on_stage = {slip.seat for slip in phase.slips}
            return tuple(one for one in phase.play.changes[-1:] if one.seat in on_stage)
    return ()


def headlines(state: State) -> tuple[Headline, ...]:
    verdicts = latest_verdicts(state)
    if not verdicts or state.tiebreak or (state.pilot and state.pilot.voted_on):
        return ()
    return tuple(one for one in (_new_leader(state, verdicts), _streak(state, verdicts)) if one)


def _new_leader(state: State, verdicts: tuple[p.Change, ...]) -> Headline | None:
    """The evening's first points take the lead from nobody, and a correction is no feat."""
    if any(one.corrected for one in verdicts):
        return None
    points = {one.seat: one.points for one in verdicts}
    were = _top({one.seat: one.score - points.get(one.seat, 0) for one in state.players})
    are = _top({one.seat: one.score for one in state.players})
    return Headline("new_leader", are[0]) if were and len(are) == 1 and are != were else None


def _top(scores: dict[Seat, int]) -> list[Seat]:
    best = max(scores.values(), default=0)
    return [seat for seat, score in scores.items() if score == best > 0]


def _streak(state: State, verdicts: tuple[p.Change, ...]) -> Headline | None:
    """The longest, and of equal ones the best player's."""
    running, length = {one.seat for one in verdicts if one.correct and state.has(one.seat)}, 1
    for line in (line for line in reversed(state.log) if line.kind not in NO_QUESTIONS):
        longer = running & {seat for seat, correct in line.verdicts if correct}
        if not longer:
            break
        running, length = longer, length + 1
    if length < LEAST_STREAK:
        return None
    return Headline("streak", max(sorted(running), key=state.score), length)
