"""A mini-game's own verdict. It is a reply like any other, but needs no host to judge it."""

from msgspec.structs import replace

from games.engine.core import Event, Resumed
from games.engine.quiz import replies
from games.engine.quiz.actions import Action, Choose, Draft, HandIn
from games.engine.quiz.phases import InPlay
from games.engine.quiz.state import State
from games.engine.quiz.unhosted.ballots import reply_on_stage

# Long enough to see how the game ended, and for the host to overrule it.
VERDICT_MS = 2000


def with_words_apart(action: Action | Event) -> Action | Event:
    """Typed words that spell a verdict get a space, so that nothing later takes them for one."""
    if not isinstance(action, Draft | Choose | HandIn):
        return action
    words = action.text.strip()
    if words in (replies.WON, replies.LOST) and (isinstance(action, Draft) or action.typed):
        return replace(action, text=words.replace(":", ": "))
    return action


def follow(before: State, after: State, action: object, now: int) -> State:
    """After an undo or a pause the verdict is left to the host, or none could be taken back."""
    if verdict(after) is None or isinstance(action, Resumed):
        return after if after.verdict_at is None else replace(after, verdict_at=None)
    if reply_on_stage(after) == reply_on_stage(before):
        return after
    return replace(after, verdict_at=now + VERDICT_MS)


def verdict(state: State) -> bool | None:
    given = reply_on_stage(state)
    if not (given and isinstance(state.phase, InPlay)):
        return None
    question = state.question(state.phase.play.cell)
    return given[1] == replies.WON if replies.is_verdict(question, given[1]) else None
