"""How long it takes to read a slide out, or to sit through it."""

from collections.abc import Iterable

from games.engine.quiz import covered_picture, narration, slideshow
from games.engine.quiz import phases as p
from games.engine.quiz.slides import CLIP_SLACK_MS
from games.engine.quiz.state import State

# In letters, so that the reading speed sets these too.
BREATH = 25
PICTURE = 50

# Nobody waits out a longer clip: they answer while it plays, for at most so much more of it.
LONGEST_WAIT_MS = 30_000
LONGEST_REST_MS = 60_000


def reading_ms(state: State, texts: Iterable[str] = (), more_letters: int = 0) -> int:
    letters = BREATH + more_letters + sum(map(len, texts))
    return letters * 1000 // state.settings.reading_speed


def clip_left_ms(state: State, played_ms: int) -> int:
    """How much longer the players have because the question's clip is still playing."""
    length_ms = max(slideshow.current(state).clip_lengths, default=0)
    return min(max(length_ms - played_ms, 0), LONGEST_REST_MS)


def slide_ms(state: State) -> int:
    slide = slideshow.current(state)
    kinds = {item.kind for item in slide.media}
    read_ms = reading_ms(state, narration.words(state), PICTURE if "image" in kinds else 0)
    clips_ms = [_clip_ms(state, length_ms) for length_ms in slide.clip_lengths]
    if slide.stated_ms:
        return max(slide.stated_ms, 0 if slideshow.has_more(state) else read_ms, *clips_ms)
    page_ms = state.settings.clip_ms if "html" in kinds else 0
    uncovering_ms = state.settings.buzz_open_ms if covered_picture.leaves_early(state) else 0
    return max(read_ms, page_ms, uncovering_ms, *clips_ms)


def whole_slide_ms(state: State) -> int:
    """With the rest of a long clip."""
    return slide_ms(state) + clip_left_ms(state, slide_ms(state))


def _clip_ms(state: State, length_ms: int) -> int:
    """The length of a link is not known, so it gets a set time."""
    usual_ms = state.settings.clip_ms
    if not length_ms:
        return usual_ms
    longest_ms = max(LONGEST_WAIT_MS, usual_ms)
    if length_ms <= longest_ms or slideshow.has_more(state):
        return length_ms + CLIP_SLACK_MS
    return longest_ms if isinstance(state.phase, p.AnswerShown) else usual_ms
