"""Quiet guesses at a question that another player is answering. They score nothing."""

from msgspec.structs import replace

from games.engine.core import IGNORED, Refused, Seat, Step
from games.engine.quiz import phases as p
from games.engine.quiz import replies
from games.engine.quiz.state import State


def may_guess(state: State, seat: Seat) -> bool:
    """A reply on the stage could be copied, and a point or a mini-game needs the whole phone."""
    phase = state.phase
    if not isinstance(phase, p.Answering | p.Alone) or phase.reply is not None:
        return False
    question = state.question(phase.play.cell)
    has_key = question.form not in ("point", "game") and (question.answer or question.target)
    has_had_a_try = any(change.seat == seat for change in phase.play.changes)
    return bool(has_key) and seat != phase.seat and not has_had_a_try


def guess(state: State, by: Seat, text: str) -> Step[State]:
    if not may_guess(state, by):
        raise Refused(IGNORED)
    guesses = tuple((dict(state.guesses) | {by: text}).items())
    return Step(replace(state, guesses=guesses), fleeting=True, concerns=(by,))


def follow(before: State, after: State) -> State:
    """Whoever went on to answer aloud has a verdict instead."""
    if not after.guesses:
        return after
    phase = after.phase
    if after.asked != before.asked:
        return replace(after, guesses=(), knew=())
    if not isinstance(phase, p.AnswerShown) or isinstance(before.phase, p.AnswerShown):
        return after
    question, judged = after.question(phase.play.cell), {one.seat for one in phase.play.changes}
    quiet = ((seat, text.strip()) for seat, text in after.guesses if seat not in judged)
    knew = (seat for seat, text in quiet if text and replies.hint(question, text) == "right")
    return replace(after, knew=tuple(knew))
