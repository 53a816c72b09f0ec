"""The line under the stage that says what everyone is waiting for, and the scores."""

from games.engine.core import Part, Seat
from games.engine.quiz import phases as p
from games.engine.quiz import written
from games.engine.quiz.state import State


class Caption(Part, frozen=True):
    """What is going on, as a code, and whom it concerns."""

    code: str
    seat: Seat | None = None


class ReadingStatus(Part, frozen=True):
    locks: tuple[p.Lock, ...]


class OpenStatus(Part, frozen=True):
    opens_at: int
    until: int
    locks: tuple[p.Lock, ...]


class Finger(Part, frozen=True):
    seat: Seat
    ms: int
    margin_ms: int
    member: int | None = None


class RaceStatus(Part, frozen=True):
    seat: Seat
    order: tuple[Finger, ...]
    drawn: bool
    number: str | None = None


class Mark(Part, frozen=True):
    seat: Seat
    done: bool


class WaitStatus(Part, frozen=True):
    bets: bool
    marks: tuple[Mark, ...]
    done: int


class AnswerStatus(Part, frozen=True):
    ending: str
    changes: tuple[p.Change, ...]

    @property
    def right(self) -> int:
        return sum(change.correct for change in self.changes)


class Score(Part, frozen=True):
    seat: Seat
    score: int
    has_turn: bool
    missed: bool
    hints: int
    answers: bool = False


class Scores(Part, frozen=True):
    rows: tuple[Score, ...]
    lobby: bool


def status(state: State) -> Part | None:
    match phase := state.phase:
        case p.Lobby() | p.Results() | p.RoundIntro() | p.NoFinalists() | p.Announced():
            return None
        case p.Surprise() | p.LastTheme():
            return None
        case p.Reading():
            return ReadingStatus(phase.buzzer.locks)
        case p.Open():
            return OpenStatus(phase.opens_at, phase.until, phase.buzzer.locks)
        case p.Answering():
            drawn = state.settings.buzz_mode == "draw" and len(phase.order) > 1
            return RaceStatus(phase.seat, fingers(phase), drawn, _number(state, phase))
        case p.Alone() if number := _number(state, phase):
            return RaceStatus(phase.seat, (), drawn=False, number=number)
        case p.Betting() | p.Writing():
            awaited = written.awaited(phase)
            marks = tuple(Mark(seat, seat not in awaited) for seat in phase.play.seats)
            return WaitStatus(isinstance(phase, p.Betting), marks, len(marks) - len(awaited))
        case p.AnswerShown():
            return AnswerStatus(phase.ending, phase.play.changes)
    return caption(state)


def caption(state: State) -> Caption:
    match phase := state.phase:
        case p.Lobby():
            return Caption("lobby")
        case p.RoundIntro():
            return Caption("final_intro" if state.round.final else "round_intro")
        case p.Picking():
            return Caption("nobody") if state.turn is None else Caption("picking", state.turn)
        case p.CatOffered():
            return Caption("giving_cat", phase.play.opener)
        case p.CatPricing():
            return Caption("pricing_cat", phase.seat)
        case p.Bidding():
            return Caption("bidding", phase.bidder)
        case p.Announced() | p.Alone() | p.Answering():
            return Caption("answering", phase.seat)
        case p.Swapping():
            return Caption("swapping", phase.seat)
        case p.Striking():
            return Caption("striking", phase.seats[0])
        case p.Betting():
            return Caption("betting")
        case p.Writing():
            return Caption("writing")
        case p.Revealing():
            return Caption("revealing")
    return Caption("watch")


def fingers(phase: p.Answering) -> tuple[Finger, ...]:
    return tuple(Finger(r.seat, r.ms, r.ms - phase.order[0].ms, r.member) for r in phase.order)


def scores(state: State, *, marks_the_race: bool = False) -> Scores:
    """The host's list marks only the turn."""
    phase = state.phase
    race = phase if marks_the_race else None
    changes = race.play.changes if isinstance(race, p.Open | p.Answering) else ()
    missed = {change.seat for change in changes}
    answers = race.seat if isinstance(race, p.Answering | p.Alone) else None
    has_turns = state.turn is not None and not (state.round.final or isinstance(phase, p.Results))
    turn = state.turn if has_turns else None
    rows = tuple(
        Score(r.seat, r.score, r.seat == turn, r.seat in missed, r.hints, r.seat == answers)
        for r in state.players
    )
    return Scores(rows, lobby=isinstance(phase, p.Lobby))


def _number(state: State, phase: p.Answering | p.Alone) -> str | None:
    """An option or a point that a player gives shows on the stage; a number has no place there."""
    return phase.reply if state.question(phase.play.cell).form == "number" else None
