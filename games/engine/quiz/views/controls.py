"""The host's panel: the answer, and the one obvious thing to do."""

from msgspec.structs import replace

from games.engine.core import Part, Seat
from games.engine.quiz import phases as p
from games.engine.quiz import replies, slideshow, written
from games.engine.quiz.host_moves import next_is_a_slide
from games.engine.quiz.scoring import stakes, unjudged
from games.engine.quiz.script import Cat, Item, Question
from games.engine.quiz.state import State
from games.engine.quiz.typed import Ruling
from games.engine.quiz.views import prompts
from games.engine.quiz.views.cards import Spot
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
    """Gain and loss are None where they would give a bet away."""

    seat: Seat
    gain: int | None
    loss: int | None
    reply: str | None = None
    hint: Ruling | None = None


class Controls(Part, frozen=True):
    """`next` is a code for what the big button does; `next_seat` is whom it concerns."""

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


def controls(state: State) -> Controls:
    phase = state.phase
    return Controls(
        next=_next(state),
        next_seat=written.next_to_reveal(phase) if isinstance(phase, p.Revealing) else None,
        note=_note(state),
        key=key(state.question(phase.play.cell)) if isinstance(phase, p.InPlay) else None,
        verdict=_verdict(state),
        may_press=unjudged(phase.play) if isinstance(phase, p.Reading | p.Open) else (),
        prompts=tuple(prompts.prompt(state, seat, own=False) for seat in prompts.awaited(state)),
        dont_wait=_DONT_WAIT.get(type(phase)),
        phase=type(phase).__name__,
        slide=state.reel.slide,
        slides=tuple(range(len(slideshow.sequence(state)))),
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
        cat=question.cat,
        picture=replies.picture(question) if question.form == "point" else None,
        spots=target(question),
        seconds=question.answer_ms // 1000,
    )


_DONT_WAIT: dict[type, str] = {p.Striking: "strike", p.Betting: "bets", p.Writing: "answers"}


def _next(state: State) -> str | None:
    if next_is_a_slide(state):
        return "next_slide"
    match phase := state.phase:
        case p.Lobby() if state.players:
            return "start_game"
        case p.RoundIntro():
            return "start_final" if state.round.final else "start_round"
        case p.NoFinalists() if state.players:
            return "let_everyone_play"
        case p.Reading():
            return "open_buzzer"
        case p.Announced() | p.LastTheme():
            return "show_question"
        case p.Revealing() if phase.shown is None:
            return "show_answer" if written.next_to_reveal(phase) is None else "reveal"
        case p.AnswerShown() | p.Surprise() if state.unplayed and not state.round.final:
            return "to_board"
        case p.AnswerShown() | p.Surprise():
            return "to_results" if state.in_last_round else "to_next_round"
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
        case p.Revealing() if phase.shown is not None:
            verdict = Verdict(phase.shown, None, None)
            reply = written.slip_of(phase, phase.shown).text.strip()
        case _:
            return None
    if reply is None:
        return verdict
    question = state.question(phase.play.cell)
    hint = replies.hint(question, reply)
    return replace(verdict, reply=reply_in_words(question, reply), hint=hint)
