"""The line under the stage that says what everyone is waiting for, and the scores."""

from itertools import islice

from games.engine.core import Part, Seat
from games.engine.quiz import phases as p
from games.engine.quiz import written
from games.engine.quiz.rounds import next_in_order
from games.engine.quiz.standings import places
from games.engine.quiz.state import State

MOST_NAMED = 6
MOST_IN_STRIP = 10
LEADERS_IN_STRIP = 7
MOST_IN_LOBBY = 40


class Caption(Part, frozen=True):
    """What is going on, as a code, and whom it concerns."""

    code: str
    seat: Seat | None = None


class Countdown(Part, frozen=True):
    """One that `counts` shows its seconds."""

    since: int
    until: int
    after_press: bool
    counts: bool = False


class UpNext(Part, frozen=True):
    theme: str
    price: int


class ReadingStatus(Part, frozen=True):
    locks: tuple[p.Lock, ...]


class OpenStatus(Part, frozen=True):
    """Its time runs from `since`, and there is no `until` while the question is being read."""

    opens_at: int
    until: int | None
    locks: tuple[p.Lock, ...]
    since: int


class Finger(Part, frozen=True):
    """`margin_ms` is 0 for the fastest, and for whoever lost by too little to be trusted."""

    seat: Seat
    ms: int
    margin_ms: int
    member: int | None = None


class RaceStatus(Part, frozen=True):
    seat: Seat
    order: tuple[Finger, ...]
    drawn: bool
    number: str | None = None


class WaitStatus(Part, frozen=True):
    """The last few who are `awaited` are named."""

    bets: bool
    done: int
    of: int
    awaited: tuple[Seat, ...]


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
    """There are so many `more` players than rows."""

    rows: tuple[Score, ...]
    lobby: bool
    more: int = 0


def status(state: State) -> Part | None:
    match phase := state.phase:
        case p.Lobby() | p.Results() | p.RoundIntro() | p.NoFinalists() | p.Announced():
            return None
        case p.Surprise() | p.LastTheme() | p.SuddenDeath():
            return None
        case p.Picking() if state.settings.in_order and state.players:
            cell = next_in_order(state)
            return UpNext(state.round.themes[cell.theme].name, state.question(cell).price)
        case p.Reading():
            return ReadingStatus(phase.buzzer.locks)
        case p.Open():
            return _open_status(state, phase)
        case p.Answering():
            drawn = state.settings.buzz_mode == "draw" and len(phase.order) > 1
            return RaceStatus(phase.seat, fingers(phase), drawn, _number(state, phase))
        case p.Alone() if number := _number(state, phase):
            return RaceStatus(phase.seat, (), drawn=False, number=number)
        case p.Betting() | p.Writing() if not _is_wager(state, phase):
            awaited, of = written.awaited(phase), len(phase.slips)
            named = awaited if len(awaited) <= MOST_NAMED else ()
            return WaitStatus(isinstance(phase, p.Betting), of - len(awaited), of, named)
        case p.AnswerShown():
            return AnswerStatus(phase.ending, phase.play.changes)
    return caption(state)


def caption(state: State) -> Caption:
    match phase := state.phase:
        case p.Lobby():
            return Caption("lobby")
        case p.RoundIntro():
            return Caption("final_intro" if state.round.final else "round_intro")
        case p.SuddenDeath():
            return Caption("sudden_death")
        case p.Picking() if state.settings.in_order and state.players:
            return Caption("up_next")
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
        case p.Betting() if _is_wager(state, phase):
            return Caption("wagering", phase.play.seats[0])
        case p.Betting():
            return Caption("betting")
        case p.Checking():
            return Caption("checking")
        case p.Writing():
            return Caption("writing")
        case p.Revealing():
            return Caption("revealing")
    return Caption("watch")


def fingers(phase: p.Answering) -> tuple[Finger, ...]:
    return tuple(
        Finger(r.seat, r.ms, 0 if r.by_a_hair else r.ms - phase.order[0].ms, r.member)
        for r in phase.order
    )


def countdown(state: State) -> Countdown | None:
    if not state.clock:
        return None
    after_press = isinstance(state.phase, p.Answering)
    return Countdown(state.clock.since, state.clock.until, after_press, counts=True)


def players(state: State) -> Scores:
    """The host's list keeps the order of joining, so that no field moves under the pointer."""
    turn = _turn(state)
    rows = tuple(Score(r.seat, r.score, r.seat == turn, False, r.hints) for r in state.players)
    return Scores(rows, lobby=isinstance(state.phase, p.Lobby))


def strip(state: State) -> Scores:
    """Under the TV's stage: the leaders, or before the game the latest to join."""
    phase, turn = state.phase, _turn(state)
    lobby = isinstance(phase, p.Lobby)
    ranked = state.seats if isinstance(phase, p.Results) else places(state)
    most = MOST_IN_STRIP if len(ranked) <= MOST_IN_STRIP else LEADERS_IN_STRIP
    seats = state.seats[-MOST_IN_LOBBY:] if lobby else tuple(islice(ranked, most))
    changes = phase.play.changes if isinstance(phase, p.Open | p.Answering) else ()
    missed = {change.seat for change in changes}
    answers = phase.seat if isinstance(phase, p.Answering | p.Alone) else None
    rows = tuple(
        Score(r.seat, r.score, r.seat == turn, r.seat in missed, r.hints, r.seat == answers)
        for r in map(state.player, seats)
    )
    return Scores(rows, lobby, more=len(state.players) - len(rows))


def _turn(state: State) -> Seat | None:
    is_over = state.round.final or state.tiebreak or isinstance(state.phase, p.Results)
    return None if is_over or state.settings.in_order else state.turn


def _open_status(state: State, phase: p.Open) -> OpenStatus:
    since = phase.opens_at
    if state.settings.open_while_reading:
        since = max(since, phase.until - state.buzz_open_ms(phase.play.cell))
    until = None if phase.reading else phase.until
    return OpenStatus(phase.opens_at, until, phase.buzzer.locks, since)


def _is_wager(state: State, phase: p.Written) -> bool:
    return state.question(phase.play.cell).kind == "daily_double"


def _number(state: State, phase: p.Answering | p.Alone) -> str | None:
    """An option or a point that a player gives shows on the stage; a number has no place there."""
    return phase.reply if state.question(phase.play.cell).form == "number" else None
