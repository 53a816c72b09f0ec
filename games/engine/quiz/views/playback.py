"""What the screen with the speakers needs to play the stage's media, and to fetch it early."""

from games.engine.core import Part
from games.engine.quiz import slideshow
from games.engine.quiz.phases import AnswerShown
from games.engine.quiz.state import State


class Playback(Part, frozen=True):
    """The clip stood at `played_ms` at the moment `since`, which is None while it is stopped.

    A clip that goes on from the question's is `heard_ms` further on.
    """

    take: int
    played_ms: int
    since: int | None
    of_answer: bool = False
    heard_ms: int = 0


def playback(state: State) -> Playback | None:
    if not slideshow.current(state).plays:
        return None
    of_answer = isinstance(state.phase, AnswerShown)
    up = state.reel
    return Playback(up.take, up.played_ms, up.since, of_answer, up.heard_ms if of_answer else 0)


def preload(state: State) -> tuple[str, ...]:
    """Sorted and whole, so that the list tells nothing of which cell holds what."""
    themes = () if state.tiebreak else state.round.themes
    questions = (q for theme in themes for q in theme.questions if q and q.kind != "cat")
    items = (
        item
        for question in questions
        for content in (question.content, *(option.content for option in question.options))
        for item in content
    )
    return tuple(sorted({item.value for item in items if item.kind not in ("text", "say")}))
