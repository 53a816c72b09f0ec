"""The third of the TV that shows who has the floor, and then how it went for them."""

from typing import Literal

from games.engine.core import Part, Seat
from games.engine.quiz import phases as p
from games.engine.quiz.headlines import Headline, headlines, latest_verdicts
from games.engine.quiz.scoring import unjudged
from games.engine.quiz.state import FEW, State
from games.engine.quiz.views.questions import reveal_card
from games.engine.quiz.views.status import Finger, fingers

CLOSE_MS = 100
LANES = 3


class Spotlight(Part, frozen=True):
    """A `race` has the presses that were close. In a final so many reveals are `to_come`."""

    seat: Seat
    act: Literal["answers", "wagers", "reveals", "right", "wrong", "unsure", "surprised"]
    points: int = 0
    race: tuple[Finger, ...] = ()
    headlines: tuple[Headline, ...] = ()
    to_come: int = 0
    reply: str = ""


class Verdict(Part, frozen=True):
    seat: Seat
    correct: bool
    points: int


class Verdicts(Part, frozen=True):
    """A question that everyone answered. Of a crowd, only those who gained most are `shown`."""

    shown: tuple[Verdict, ...]
    right: int
    of: int
    headlines: tuple[Headline, ...]

    @property
    def more(self) -> int:
        return max(self.right - len(self.shown), 0)


def spotlight(state: State) -> Spotlight | Verdicts | None:
    if state.standings_shown or state.ballot:
        return None
    match phase := state.phase:
        case p.Answering():
            return Spotlight(phase.seat, "answers", race=_race(state, phase))
        case p.Announced() | p.Alone():
            return Spotlight(phase.seat, "answers")
        case p.Betting() if state.question(phase.play.cell).kind == "daily_double":
            return Spotlight(phase.play.seats[0], "wagers")
        case p.Surprise():
            own = (one.becomes - one.was for one in phase.shifts if one.seat == phase.seat)
            return Spotlight(phase.seat, "surprised", sum(own))
        case p.Revealing() if phase.shown is not None:
            [row] = (row for row in reveal_card(state, phase).rows if row.seat == phase.shown)
            to_come = len(unjudged(phase.play)) - 1
            return Spotlight(row.seat, "reveals", to_come=to_come, reply=row.text or "")
        case p.AnswerShown() if state.pilot and state.pilot.voted_on:
            seat = state.pilot.voted_on[-1]
            counts = any(one.correct for one in phase.play.changes if one.seat == seat)
            return Spotlight(seat, "right" if counts else "wrong") if state.has(seat) else None
    match latest_verdicts(state):
        case []:
            return None
        case [one]:
            act: Literal["right", "wrong"] = "right" if one.correct else "wrong"
            news = () if one.unsure else headlines(state)
            return Spotlight(one.seat, "unsure" if one.unsure else act, one.points, (), news)
        case changes:
            return _verdicts(state, changes)


def _race(state: State, phase: p.Answering) -> tuple[Finger, ...]:
    """A draw is no race."""
    close = tuple(one for one in fingers(phase)[:LANES] if one.margin_ms <= CLOSE_MS)
    return close if len(close) > 1 and state.settings.buzz_mode != "draw" else ()


def _verdicts(state: State, changes: tuple[p.Change, ...]) -> Verdicts:
    ranked = sorted(changes, key=lambda one: (not one.correct, -one.points))
    right = sum(one.correct for one in changes)
    most = min(right, FEW) if right and len(changes) > FEW else FEW
    shown = tuple(Verdict(one.seat, one.correct, one.points) for one in ranked[:most])
    return Verdicts(shown, right, len(changes), headlines(state))
