"""The time to answer or to bet. After a press it is only a signal, and the host still judges."""

from msgspec.structs import replace

from games.engine.core import Cue, Step
from games.engine.quiz import phases as p
from games.engine.quiz import reading_time, slideshow
from games.engine.quiz.scenes import staging
from games.engine.quiz.state import Clock, State

# A mini-game takes this many times as long as typing.
GAME_TIMES = 3
# A reply that was sent at the last moment is still on its way.
GRACE_MS = 400
AFTER_UNDO_MS = 5000


def length_ms(state: State) -> int:
    """Of the clock that the settings put on this scene; 0 if they put none."""
    settings = state.settings
    match phase := state.phase:
        case p.Betting():
            return settings.bet_clock_ms
        case p.Answering(reply=None) if settings.answer_clock_ms:
            return _allowed_ms(state, phase.play, settings.answer_clock_ms)
        case p.Alone(reply=None) if settings.answer_clock_ms and not slideshow.has_more(state):
            allowed_ms = _allowed_ms(state, phase.play, settings.answer_clock_ms)
            return reading_time.whole_slide_ms(state) + allowed_ms
        case p.Writing() if settings.write_clock_ms and not slideshow.has_more(state):
            clip_ms = reading_time.whole_slide_ms(state) if slideshow.current(state).has_clip else 0
            return clip_ms + _allowed_ms(state, phase.play, settings.write_clock_ms)
    return 0


def running(state: State) -> Clock | None:
    """With no host every wait has a clock, and the one for writing starts on the last slide."""
    pilot = state.pilot
    if not pilot or pilot.until is None or slideshow.has_more(state):
        return state.clock
    return Clock(pilot.since, pilot.until)


def follow(before: State, after: State, now: int) -> State:
    """The time to write runs on if the host goes back a slide."""
    length = length_ms(after)
    writes_on = isinstance(before.phase, p.Writing) and isinstance(after.phase, p.Writing)
    if after.clock and writes_on and after.settings.write_clock_ms:
        return after
    if not length:
        return replace(after, clock=None) if after.clock else after
    if after.clock and staging(after) == staging(before):
        return after
    return replace(after, clock=Clock(now, now + length))


def due_at(state: State) -> int | None:
    clock = state.clock
    return None if not clock or clock.rung else clock.until + grace_ms(state)


def grace_ms(state: State) -> int:
    return GRACE_MS if isinstance(state.phase, p.Written) and length_ms(state) else 0


def ring(state: State, clock: Clock) -> Step[State]:
    return Step(replace(state, clock=replace(clock, rung=True)), (Cue("time_up"),))


def add_time(state: State, clock: Clock, ms: int, now: int) -> State:
    until = max(clock.until, now) + ms
    return replace(state, clock=Clock(clock.since, until, clock.added_ms + until - clock.until))


def resume(state: State, clock: Clock, now: int) -> State:
    """An undo must not lead straight back to the moment when time ran out."""
    return add_time(state, clock, AFTER_UNDO_MS, now) if clock.until <= now else state


def slide_turns_at(state: State) -> int | None:
    """Where everyone answers, a question's slides go on by themselves."""
    if (timed := slideshow.turns_at(state)) is not None:
        return timed
    reel, is_written = state.reel, isinstance(state.phase, p.Writing)
    if reel.since is None or not (is_written and state.settings.everyone_answers):
        return None
    if not slideshow.has_more(state):
        return None
    return reel.since + reading_time.slide_ms(state) - reel.played_ms


def _allowed_ms(state: State, play: p.Play, usual_ms: int) -> int:
    """Whoever has pressed has done their thinking."""
    question = state.question(play.cell)
    own_ms = question.answer_ms or usual_ms * (GAME_TIMES if question.form == "game" else 1)
    return own_ms if isinstance(state.phase, p.Answering) else max(own_ms, question.think_ms)
