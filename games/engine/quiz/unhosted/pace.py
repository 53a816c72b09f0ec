"""How long each wait lasts."""

from games.engine.quiz import clocks, narration, slideshow
from games.engine.quiz import phases as p
from games.engine.quiz.reading_time import reading_ms, slide_ms, whole_slide_ms
from games.engine.quiz.reveal import reply_on_stage
from games.engine.quiz.rounds import in_mid_theme
from games.engine.quiz.settings import Settings
from games.engine.quiz.state import State
from games.engine.quiz.unhosted import ballots

# In letters, so that the reading speed sets it too.
POSTER = 40
LEAST_PHRASE_MS = 500

DEFAULTS = Settings()


def wait_ms(state: State, now: int) -> int | None:
    """None where nothing is awaited, or the open buzzer keeps its own time."""
    settings, phase = state.settings, state.phase
    if not state.players or isinstance(phase, p.Lobby | p.Results):
        return None
    if state.ballot:
        return settings.vote_ms
    if given := reply_on_stage(state):
        return reading_ms(state, [given[1]])
    match phase:
        case p.Open():
            return _phrase_ms(state, now) if phase.reading else None
        case p.RoundIntro():
            return reading_ms(state, narration.words(state), POSTER)
        case p.Announced() | p.NoFinalists() | p.LastTheme() | p.SuddenDeath():
            return reading_ms(state, (), POSTER)
        case p.Picking() if settings.in_order:
            return reading_ms(state, (), 0 if in_mid_theme(state) else POSTER)
        case p.Checking() | p.Revealing():
            return reading_ms(state)
        case p.Surprise():
            return settings.modifier_ms or DEFAULTS.modifier_ms
        case p.Reading():
            return slide_ms(state)
        case p.Alone() | p.Writing() | p.AnswerShown() if slideshow.has_more(state):
            return slide_ms(state)
        case p.Betting() | p.Writing() if clock_ms := clocks.length_ms(state):
            return clock_ms
        case p.Answering():
            return _typing_ms(state, phase.play)
        case p.Alone() | p.Writing():
            think_ms = state.question(phase.play.cell).think_ms
            return whole_slide_ms(state) + max(_typing_ms(state, phase.play), think_ms)
        case p.AnswerShown():
            to_appeal = settings.vote_ms if any(ballots.appellants(state)) else 0
            stay_ms = settings.answer_reveal_ms or DEFAULTS.answer_reveal_ms
            return max(stay_ms, slide_ms(state), to_appeal)
    return settings.pick_ms


def _phrase_ms(state: State, now: int) -> int:
    """The last phrase of a slide also waits for its picture or clip."""
    phrases, number = narration.phrases(state), state.reel.phrase
    spoken_ms = len("".join(phrases[number : number + 1])) * 1000 // state.settings.reading_speed
    is_last = number + 1 >= len(phrases)
    rest_ms = slide_ms(state) - slideshow.position_ms(state.reel, now) if is_last else 0
    return max(spoken_ms, rest_ms, LEAST_PHRASE_MS)


def _typing_ms(state: State, play: p.Play) -> int:
    question = state.question(play.cell)
    times = clocks.GAME_TIMES if question.form == "game" else 2 if state.round.final else 1
    return max(state.settings.type_ms * times, question.answer_ms)
