"""How long each wait lasts."""

from collections.abc import Iterable

from games.engine.quiz import phases as p
from games.engine.quiz import reel
from games.engine.quiz.settings import Settings
from games.engine.quiz.state import State
from games.engine.quiz.unhosted import ballots, narration

# In letters, so that the reading speed sets these too.
BREATH = 25
PICTURE = 50
POSTER = 40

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
        case p.Announced() | p.NoFinalists():
            return reading_ms(state, (), POSTER)
        case p.Revealing():
            return reading_ms(state)
        case p.Surprise():
            return settings.modifier_ms or DEFAULTS.modifier_ms
        case p.Reading():
            return _slide_ms(state)
        case p.Alone() | p.Writing() | p.AnswerShown() if reel.has_more(state):
            return _slide_ms(state)
        case p.Answering():
            return _typing_ms(state, phase.play)
        case p.Alone() | p.Writing():
            return _slide_ms(state) + _typing_ms(state, phase.play)
        case p.AnswerShown():
            to_appeal = settings.vote_ms if ballots.appellants(state) else 0
            stay_ms = settings.answer_reveal_ms or DEFAULTS.answer_reveal_ms
            return max(stay_ms, _slide_ms(state), to_appeal)
    return settings.pick_ms


def reading_ms(state: State, texts: Iterable[str] = (), more_letters: int = 0) -> int:
    letters = BREATH + more_letters + sum(map(len, texts))
    return letters * 1000 // state.settings.reading_speed


def _slide_ms(state: State) -> int:
    """The engine cannot see into a clip, so one with no stated length gets a set time."""
    slide = reel.current(state)
    kinds = {item.kind for item in slide.media}
    read_ms = reading_ms(state, narration.words(state), PICTURE if "image" in kinds else 0)
    if slide.duration_ms:
        return slide.duration_ms if reel.has_more(state) else max(slide.duration_ms, read_ms)
    return max(read_ms, state.settings.clip_ms if kinds - {"image"} else 0)


def _typing_ms(state: State, play: p.Play) -> int:
    usual_ms = state.settings.type_ms * (2 if state.round.final else 1)
    return max(usual_ms, state.question(play.cell).answer_ms)
