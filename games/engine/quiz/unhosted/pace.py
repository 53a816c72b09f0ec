"""How long each wait lasts."""

from collections.abc import Iterable

from games.engine.quiz import covered_picture, slideshow
from games.engine.quiz import phases as p
from games.engine.quiz.settings import Settings
from games.engine.quiz.slides import CLIP_SLACK_MS
from games.engine.quiz.state import State
from games.engine.quiz.unhosted import ballots, narration

# In letters, so that the reading speed sets these too.
BREATH = 25
PICTURE = 50
POSTER = 40

# Nobody waits out a longer clip: they answer while it plays, for at most so much more of it.
LONGEST_WAIT_MS = 30_000
LONGEST_REST_MS = 60_000
# A mini-game takes this many times as long as typing.
GAME_TIMES = 3

DEFAULTS = Settings()


def wait_ms(state: State) -> int | None:
    """None where nothing is awaited, or the open buzzer keeps its own time."""
    settings, phase = state.settings, state.phase
    if not state.players or isinstance(phase, p.Lobby | p.Results | p.Open):
        return None
    if state.ballot:
        return settings.vote_ms
    if given := ballots.reply_on_stage(state):
        return reading_ms(state, [given[1]])
    match phase:
        case p.RoundIntro():
            return reading_ms(state, narration.words(state), POSTER)
        case p.Announced() | p.NoFinalists() | p.LastTheme():
            return reading_ms(state, (), POSTER)
        case p.Revealing():
            return reading_ms(state)
        case p.Surprise():
            return settings.modifier_ms or DEFAULTS.modifier_ms
        case p.Reading():
            return _slide_ms(state)
        case p.Alone() | p.Writing() | p.AnswerShown() if slideshow.has_more(state):
            return _slide_ms(state)
        case p.Answering():
            return _typing_ms(state, phase.play)
        case p.Alone() | p.Writing():
            slide_ms = _slide_ms(state)
            return slide_ms + clip_left_ms(state, slide_ms) + _typing_ms(state, phase.play)
        case p.AnswerShown():
            to_appeal = settings.vote_ms if ballots.appellants(state) else 0
            stay_ms = settings.answer_reveal_ms or DEFAULTS.answer_reveal_ms
            return max(stay_ms, _slide_ms(state), to_appeal)
    return settings.pick_ms


def reading_ms(state: State, texts: Iterable[str] = (), more_letters: int = 0) -> int:
    letters = BREATH + more_letters + sum(map(len, texts))
    return letters * 1000 // state.settings.reading_speed


def clip_left_ms(state: State, played_ms: int) -> int:
    """How much longer the players have because the question's clip is still playing."""
    length_ms = max(slideshow.current(state).clip_lengths, default=0)
    return min(max(length_ms - played_ms, 0), LONGEST_REST_MS)


def _slide_ms(state: State) -> int:
    slide = slideshow.current(state)
    kinds = {item.kind for item in slide.media}
    read_ms = reading_ms(state, narration.words(state), PICTURE if "image" in kinds else 0)
    clips_ms = [_clip_ms(state, length_ms) for length_ms in slide.clip_lengths]
    if slide.stated_ms:
        return max(slide.stated_ms, 0 if slideshow.has_more(state) else read_ms, *clips_ms)
    page_ms = state.settings.clip_ms if "html" in kinds else 0
    uncovering_ms = state.settings.buzz_open_ms if covered_picture.leaves_early(state) else 0
    return max(read_ms, page_ms, uncovering_ms, *clips_ms)


def _clip_ms(state: State, length_ms: int) -> int:
    """The length of a link is not known, so it gets a set time."""
    usual_ms = state.settings.clip_ms
    if not length_ms:
        return usual_ms
    longest_ms = max(LONGEST_WAIT_MS, usual_ms)
    if length_ms <= longest_ms or slideshow.has_more(state):
        return length_ms + CLIP_SLACK_MS
    return longest_ms if isinstance(state.phase, p.AnswerShown) else usual_ms


def _typing_ms(state: State, play: p.Play) -> int:
    question = state.question(play.cell)
    times = GAME_TIMES if question.form == "game" else 2 if state.round.final else 1
    return max(state.settings.type_ms * times, question.answer_ms)
