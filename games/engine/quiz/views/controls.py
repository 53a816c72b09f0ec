"""The host's panel: the answer, and the one obvious thing to do."""

from msgspec.structs import replace

from games.engine.core import Part, Seat
from games.engine.quiz import phases as p
from games.engine.quiz import replies, reveal, slideshow, sudden_death
from games.engine.quiz.host_moves import next_is_a_slide, next_skips_the_board
from games.engine.quiz.scoring import stakes, unjudged
from games.engine.quiz.script import Cat, Item, Question
from games.engine.quiz.state import FEW, State
from games.engine.quiz.typed import Ruling
from games.engine.quiz.views import prompts
from games.engine.quiz.views.cards import Spot
from games.engine.quiz.views.groups import Groups, groups
from games.engine.quiz.views.questions import reply_in_words, target


class Key(Part, frozen=True):
    """All that the host needs to put and judge a question. `lines` are spoken, never shown."""

    lines: tuple[str, ...]
    answer: str
    accepted: tuple[str, ...]
    wrong: tuple[str, ...]
    answer_content: tuple[Item, ...]
    comment: str
    host_comment: str
    cat: Cat | None
    picture: Item | None
    spots: tuple[Spot, ...]
    seconds: int


class Verdict(Part, frozen=True):
    """Gain and loss are None where they would give a bet away.

    A reply that is the `same_as` another player's is hinted at with their verdict.
    """

    seat: Seat
    gain: int | None
    loss: int | None
    reply: str | None = None
    hint: Ruling | None = None
    same_as: Seat | None = None


class Controls(Part, frozen=True):
    """`next` is a code for what the big button does; `next_seat` is whom it concerns.

    A crowd gets one prompt, which the host fills in for any of the `proxy_seats`.
    """

    next: str | None
    next_seat: Seat | None
    note: str
    key: Key | None
    verdict: Verdict | None
    may_press: tuple[Seat, ...]
    prompts: tuple[prompts.Prompt, ...]
    dont_wait: str | None
    phase: str
    slide: int
    slides: tuple[int, ...]
    groups: Groups | None = None
    proxy_seats: tuple[Seat, ...] = ()
    may_settle_tie: bool = False


def controls(state: State) -> Controls:
    phase = state.phase
    return Controls(
        next=_next(state),
        next_seat=reveal.next_seat(phase) if isinstance(phase, p.Revealing) else None,
        note=_note(state),
        key=key(state.question(phase.play.cell)) if isinstance(phase, p.InPlay) else None,
        verdict=_verdict(state),
        may_press=unjudged(phase.play) if isinstance(phase, p.Reading | p.Open) else (),
        prompts=_proxies(state),
        dont_wait=_DONT_WAIT.get(type(phase)),
        phase=type(phase).__name__,
        slide=state.reel.slide,
        slides=tuple(range(len(slideshow.sequence(state)))),
        groups=groups(state, phase) if isinstance(phase, p.Checking) else None,
        proxy_seats=_crowd(state),
        may_settle_tie=sudden_death.is_possible(state),
    )


def key(question: Question) -> Key:
    return Key(
        lines=tuple(item.value for item in question.content if item.kind == "say"),
        answer=question.answer,
        accepted=tuple(other for other in question.accepted if other != question.answer),
        wrong=question.wrong,
        answer_content=question.answer_content,
        comment=question.comment,
        host_comment=question.host_comment,
        cat=question.cat if question.kind == "cat" else None,
        picture=replies.picture(question) if question.form == "point" else None,
        spots=target(question),
        seconds=question.answer_ms // 1000,
    )


_DONT_WAIT: dict[type, str] = {p.Striking: "strike", p.Betting: "bets", p.Writing: "answers"}


def _crowd(state: State) -> tuple[Seat, ...]:
    phase = state.phase
    if isinstance(phase, p.Betting | p.Writing) and len(phase.slips) > FEW:
        return phase.play.seats
    return ()


def _proxies(state: State) -> tuple[prompts.Prompt, ...]:
    """The richest of a crowd has the prompt with the widest bets."""
    seats = (max(crowd, key=state.score),) if (crowd := _crowd(state)) else prompts.awaited(state)
    return tuple(prompts.prompt(state, seat, own=False) for seat in seats)


def _next(state: State) -> str | None:
    if next_is_a_slide(state):
        return "next_slide"
    if next_skips_the_board(state):
        return "next_question"
    match phase := state.phase:
        case p.Lobby() if state.players:
            return "start_game"
        case p.RoundIntro():
            return "start_final" if state.round.final else "start_round"
        case p.NoFinalists() if state.players:
            return "let_everyone_play"
        case p.Reading():
            return "open_buzzer"
        case p.Open(reading=True, presses=()):
            return "end_reading"
        case p.Picking() if state.settings.in_order and state.players:
            return "next_question"
        case p.Announced() | p.LastTheme() | p.SuddenDeath():
            return "show_question"
        case p.Checking():
            return "confirm"
        case p.AnswerShown() if state.tiebreak:
            return "to_results" if phase.ending == "right" else "next_question"
        case p.Revealing() if phase.shown is None:
            return "show_answer" if reveal.next_seat(phase) is None else "reveal"
        case p.AnswerShown() | p.Surprise() if state.unplayed and not state.round.final:
            return "to_board"
        case p.AnswerShown() | p.Surprise():
            return "to_next_round" if state.rounds_ahead else "to_results"
    return None


def _note(state: State) -> str:
    """What the pack's author tells the host about this round or theme."""
    if isinstance(state.phase, p.InPlay):
        return state.round.themes[state.phase.play.cell.theme].host_comment
    return state.round.host_comment if isinstance(state.phase, p.RoundIntro) else ""


def _verdict(state: State) -> Verdict | None:
    match phase := state.phase:
        case p.Answering() | p.Alone():
            verdict, reply = Verdict(phase.seat, *stakes(state, phase.play)), phase.reply
        case p.Revealing() if slip := reveal.on_stage(phase):
            return _revealed_verdict(state, phase, slip)
        case _:
            return None
    if reply is None:
        return verdict
    question = state.question(phase.play.cell)
    hint = replies.hint(question, reply)
    return replace(verdict, reply=reply_in_words(question, reply), hint=hint)


def _revealed_verdict(state: State, phase: p.Revealing, slip: p.Slip) -> Verdict:
    question, reply = state.question(phase.play.cell), slip.text.strip()
    verdict = Verdict(slip.seat, None, None, reply_in_words(question, reply))
    if earlier := reveal.equal_verdicts(phase, slip):
        hint: Ruling = "right" if earlier[0].correct else "wrong"
        return replace(verdict, hint=hint, same_as=earlier[0].seat)
    return replace(verdict, hint=slip.ruling or replies.hint(question, reply))
