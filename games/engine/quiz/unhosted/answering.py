"""The reply of the one player who answers: typed, hinted at, or filled in for a bot."""

from random import Random

from msgspec.structs import replace

from games.engine.core import IGNORED, Context, Refused, Seat, Step
from games.engine.quiz import modifiers, replies, slideshow, written
from games.engine.quiz import phases as p
from games.engine.quiz.actions import MAX_REPLY_LENGTH
from games.engine.quiz.script import Question
from games.engine.quiz.state import State


def draft(state: State, phase: p.Answering | p.Alone, by: Seat, text: str) -> Step[State]:
    if by != phase.seat or phase.reply is not None:
        raise Refused(IGNORED)
    return Step(state.with_pilot(draft=text), fleeting=True, concerns=(by,))


def give(state: State, phase: p.Answering | p.Alone, by: Seat, text: str) -> Step[State]:
    if by != phase.seat:
        raise Refused("not_your_move")
    if phase.reply is not None:
        raise Refused(IGNORED)
    return Step(replace(state, phase=replace(phase, reply=text.strip())))


def may_take_hint(state: State, seat: Seat) -> bool:
    phase = state.phase
    if not isinstance(phase, p.Answering | p.Alone) or (phase.seat, phase.reply) != (seat, None):
        return False
    question = state.question(phase.play.cell)
    has_token = any(one.seat == seat and one.hints for one in state.players)
    return has_token and question.form == "words" and bool(question.answer) and not clue(state)


def take_hint(state: State, seat: Seat) -> Step[State]:
    if not may_take_hint(state, seat):
        raise Refused("no_hint")
    return modifiers.spend_hint(state.with_pilot(hinted=True), seat)


def clue(state: State) -> str:
    """The answer's first letter, and a dot for each of the rest."""
    if not (state.pilot and state.pilot.hinted and isinstance(state.phase, p.InPlay)):
        return ""
    answer = state.question(state.phase.play.cell).answer
    first = next((index for index, letter in enumerate(answer) if letter.isalnum()), 0)
    rest = ("•" if letter.isalnum() else letter for letter in answer[first + 1 :])
    return answer[: first + 1] + "".join(rest)


def bot_reply(state: State, by: Seat, knows: bool, context: Context) -> Step[State]:
    assert state.pilot
    phase = state.phase
    if not isinstance(phase, p.Answering | p.Alone | p.Writing):
        raise Refused("not_now")
    if isinstance(phase, p.Writing) and slideshow.has_more(state):
        # It would earn the whole speed bonus before the question is out.
        return Step(state, fleeting=True, concerns=())
    question = state.question(phase.play.cell)
    text = _right_reply(question) if knows else _wrong_reply(question, phase.play, context.rng)
    text = text[:MAX_REPLY_LENGTH]
    state = state.with_pilot(guesses=(*state.pilot.guesses, (by, knows)))
    if isinstance(phase, p.Writing):
        return written.hand_in(state, phase, by, text, context)
    return give(state, phase, by, text)


def _right_reply(question: Question) -> str:
    return question.target or question.answer or next(iter(question.accepted), "✓")


def _wrong_reply(question: Question, play: p.Play, rng: Random) -> str:
    """Never another question's answer, which would give that one away."""
    tried = {change.reply for change in play.changes}
    offered = [option.label for option in question.options] or question.wrong
    misses = (one for one in offered if replies.hint(question, one) == "wrong")
    return rng.choice([one for one in misses if one not in tried] or [""])
