"""A mini-game's own verdict. It is a reply like any other, but needs no host to judge it."""

from msgspec.structs import replace

from games.engine.core import Event
from games.engine.quiz import replies
from games.engine.quiz.actions import Action, Choose, Draft, HandIn


def with_words_apart(action: Action | Event) -> Action | Event:
    """Typed words that spell a verdict get a space, so that nothing later takes them for one."""
    if not isinstance(action, Draft | Choose | HandIn):
        return action
    words = action.text.strip()
    if words in (replies.WON, replies.LOST) and (isinstance(action, Draft) or action.typed):
        return replace(action, text=words.replace(":", ": "))
    return action
