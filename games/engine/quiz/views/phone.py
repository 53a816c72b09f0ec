"""A player's phone: who they are, and the one thing to do now."""

from msgspec.structs import replace

from games.engine.core import Member, Part, Seat
from games.engine.quiz import buzzer, guesses
from games.engine.quiz import phases as p
from games.engine.quiz.actions import MAX_REPLY_LENGTH
from games.engine.quiz.awards import Award
from games.engine.quiz.reveal import at_stake
from games.engine.quiz.scoring import is_unjudged, stakes
from games.engine.quiz.state import State
from games.engine.quiz.views import leaders, mood, prompts, stage, status
from games.engine.quiz.views.cards import Board, SurpriseCard
from games.engine.quiz.views.questions import question_card, reply_in_words
from games.engine.quiz.written import slip_of


class Me(Part, frozen=True):
    seat: Seat
    score: int
    hints: int
    member: int | None = None
    in_final: bool = False


class Button(Part, frozen=True):
    """`opens_at` is None until the host opens the buzzer. It is `early` for a bot to press."""

    opening: int
    opens_at: int | None
    locked_until: int | None
    answering: Seat | None = None
    margin_ms: int | None = None
    early: bool = False


class YourAnswer(Part, frozen=True):
    gain: int
    loss: int
    reaction_ms: int | None = None
    pressed_by: int | None = None


class Following(Part, frozen=True):
    """A prompt that another member at this seat is filling in."""

    prompt: prompts.Prompt


class Idle(Part, frozen=True):
    """`aside` is a code for the player's own part in what goes on; `given` is what they put in."""

    caption: status.Caption
    aside: str = ""
    portrait: Seat | None = None
    given: str = ""
    board: Board | None = None


class QuietGuess(Part, frozen=True):
    """Where the question has options, one of their `labels` is picked."""

    draft: prompts.Draft
    labels: tuple[str, ...]
    max_length: int = MAX_REPLY_LENGTH


class OwnVerdict(Part, frozen=True):
    """It names no seat, so players who fared alike share one drawing."""

    correct: bool
    points: int
    unsure: bool


class Outcome(Part, frozen=True):
    answer: str
    change: OwnVerdict | None
    may_appeal: bool = False
    knew: bool = False


class Farewell(Part, frozen=True):
    place: int
    of: int
    winner: bool
    seat: Seat
    score: int = 0
    awards: tuple[Award, ...] = ()
    podium: tuple[leaders.Standing, ...] = ()
    title: str = ""


def me(state: State, seat: Seat, member: Member) -> Me:
    player = state.player(seat)
    return Me(seat, player.score, player.hints, member.number, mood.is_final(state))


def screen(state: State, seat: Seat, member: Member) -> Part:
    if member.waits:
        return Idle(status.caption(state), _latecomers_aside(state))
    if prompts.awaits(state, seat):
        prompt = prompts.prompt(state, seat, own=not member.took_over)
        return prompt if buzzer.speaks(state, member) else Following(prompt)
    if played := prompts.played_game(state, seat, own=not member.took_over):
        return played
    match phase := state.phase:
        case p.Picking() if state.turn == seat and not state.settings.in_order:
            return stage.board(state)
        case p.Picking() if not state.settings.in_order:
            return Idle(status.caption(state), board=stage.board(state))
        case p.Answering() | p.Alone() if phase.seat == seat:
            order = phase.order if isinstance(phase, p.Answering) else ()
            press = next((one for one in order if one.seat == seat), None)
            if press and press.member != member.number:
                return YourAnswer(*stakes(state, phase.play), pressed_by=press.member)
            return YourAnswer(*stakes(state, phase.play), press.ms if press else None)
        case p.Reading() | p.Open() | p.Answering() if is_unjudged(phase.play, seat):
            return _button(phase, seat, member)
        case p.AnswerShown():
            answer = "" if phase.ending == "gift" else state.question(phase.play.cell).answer
            return Outcome(answer, _change(phase.play, seat), knew=seat in state.knew)
        case p.Revealing() if change := _change(phase.play, seat):
            return Outcome("", change)
        case p.Surprise():
            shifts = tuple(shift for shift in phase.shifts if shift.seat == seat)
            return SurpriseCard(phase.kind, phase.seat, shifts)
        case p.Results() if seat in phase.seats:
            return _farewell(state, seat, len(phase.seats))
        case p.Lobby():
            return Idle(status.caption(state), portrait=seat)
    caption = status.caption(state)
    given = "" if member.took_over else _given(state, seat)
    return Idle(caption, _aside(state, seat), caption.seat, given)


def guess(state: State, seat: Seat, member: Member) -> QuietGuess | None:
    if member.waits or not guesses.may_guess(state, seat):
        return None
    assert isinstance(state.phase, p.InPlay)
    play, draft = state.phase.play, prompts.draft(state, seat, own=False)
    question = state.question(play.cell)
    shown = question_card(state, play).options if question.options else ()
    labels = tuple(option.label for option in shown)
    if question.form == "option" and not labels:
        return None
    text = "" if member.took_over else dict(state.guesses).get(seat, "")
    return QuietGuess(replace(draft, text=text), labels)


def _farewell(state: State, seat: Seat, players: int) -> Farewell:
    mine, results = leaders.standing(state, seat), leaders.results_card(state)
    awards = tuple(award for award in results.awards if award.seat == seat)
    podium = results.standings[:3]
    return Farewell(
        mine.place, players, mine.winner, seat, mine.score, awards, podium, results.title
    )


def _button(phase: p.Reading | p.Open | p.Answering, seat: Seat, member: Member) -> Button:
    opening = phase.buzzer.opening
    if isinstance(phase, p.Answering):
        behind = status.fingers(phase)[1:]
        margin_ms = next((finger.margin_ms for finger in behind if finger.seat == seat), None)
        return Button(opening, None, None, phase.seat, margin_ms)
    locked_until = buzzer.locked_until(phase.buzzer, seat, member.number)
    return Button(opening, phase.opens_at if isinstance(phase, p.Open) else None, locked_until)


def _change(play: p.Play, seat: Seat) -> OwnVerdict | None:
    own = next((change for change in play.changes if change.seat == seat), None)
    return OwnVerdict(own.correct, own.points, own.unsure) if own else None


def _given(state: State, seat: Seat) -> str:
    phase = state.phase
    if not isinstance(phase, p.Betting | p.Writing | p.Checking) or seat not in phase.play.seats:
        return ""
    slip = slip_of(phase, seat)
    if isinstance(phase, p.Betting):
        return f"{state.settings.currency}{at_stake(state, phase.play, slip)}"
    return reply_in_words(state.question(phase.play.cell), slip.text)


def _aside(state: State, seat: Seat) -> str:
    match phase := state.phase:
        case p.Striking() | p.LastTheme() if seat not in phase.seats:
            return "not_in_final"
        case _ if state.tiebreak and seat not in state.tiebreak.seats:
            return "not_tied"
        case p.InPlay() if state.question(phase.play.cell).kind == "daily_double":
            return ""
        case p.InPlay() if seat not in phase.play.seats:
            return _latecomers_aside(state)
        case p.Open() | p.Answering():
            change = _change(phase.play, seat)
            return "unsure" if change and change.unsure else "missed"
        case p.Announced() if phase.seat == seat:
            return "get_ready"
        case p.Betting():
            return "bet_placed"
        case p.Writing():
            return "handed_in"
        case p.Checking() if slip_of(phase, seat).text:
            return "handed_in"
    return ""


def _latecomers_aside(state: State) -> str:
    if isinstance(state.phase, p.Results):
        return ""
    return "not_in_final" if state.round.final else "from_next_question"
