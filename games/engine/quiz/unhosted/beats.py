"""A wait for something to be read out, played or shown: the pilot's `beat`.

It lasts as long as was guessed, unless the screens say otherwise. They are believed within bounds.
"""

from msgspec.structs import replace

from games.engine.core import Context, Heard, Step
from games.engine.quiz import covered_picture, narration, slideshow
from games.engine.quiz import phases as p
from games.engine.quiz.reading_time import PICTURE, reading_ms
from games.engine.quiz.state import Beat, State

# In letters a second. No voice is slower or faster.
SLOWEST_VOICE = 6
FASTEST_VOICE = 40
VOICE_START_MS = 3000
# A longer one is a whole song, and the buzzer opens while it plays. media.js knows this too.
LONGEST_CLIP_MS = 120_000
# For media to arrive, and for a guest's screen to catch up with the others.
PATIENCE_MS = 8000
PHRASE_PATIENCE_MS = 1000
# A shorter delay is not worth starting a clock again.
UNNOTICED_MS = 1000
BREATH_MS = 400
REPORT_MS = 1500


def current(state: State) -> Beat | None:
    return state.pilot.beat if state.pilot else None


def number(state: State) -> int | None:
    return beat.number if (beat := current(state)) else None


def begin(state: State, context: Context) -> State:
    assert state.pilot
    until, now = state.pilot.until, context.now
    if until is None or not (_is_presenting(state) or _is_on_the_clock(state)):
        return state.with_pilot(beat=None)
    return state.with_pilot(beat=Beat(context.revision, now, until, until))


def resume(state: State, context: Context) -> State:
    """The voice starts again after a pause, and the screens need a moment to say so."""
    beat = current(state)
    if not beat:
        return state
    due = beat.due if beat.until == beat.due else max(beat.due, context.now + REPORT_MS)
    return state.with_pilot(beat=Beat(context.revision, context.now, due, due))


def hear(state: State, heard: Heard, now: int) -> Step[State]:
    beat = current(state)
    if not beat or beat.number != heard.beat:
        return Step(state, fleeting=True, concerns=())
    gives_up_at = now - slideshow.position_ms(state.reel, now) + PATIENCE_MS
    is_loading = heard.loading and _has_media(state) and now < gives_up_at
    if beat.loading and not is_loading:
        beat = replace(beat, loaded_at=min(now, gives_up_at))
    if beat.playing and heard.sound != "playing":
        beat = replace(beat, played_at=now)
    beat = replace(beat, loading=is_loading, playing=heard.sound == "playing")
    if _is_on_the_clock(state):
        return _hold_clock(state, beat, gives_up_at)
    until = _sound_ends_at(state, beat, heard, now)
    if loaded_at := gives_up_at if is_loading else beat.loaded_at:
        until = max(until, loaded_at + _look_ms(state))
    return Step(state.with_pilot(beat=replace(beat, until=until)), fleeting=True, concerns=())


def waits_for_clip(state: State) -> bool:
    slide = slideshow.current(state)
    plays = any(item.kind in ("audio", "video") and not item.goes_on for item in slide.media)
    fits = max(slide.clip_lengths, default=0) <= LONGEST_CLIP_MS
    return plays and fits and not narration.has_more_phrases(state)


def _is_presenting(state: State) -> bool:
    match phase := state.phase:
        case p.RoundIntro() | p.Reading():
            return True
        case p.Open():
            return phase.reading
        case p.Alone(reply=None) | p.Writing() | p.AnswerShown():
            return slideshow.has_more(state) and not state.ballot
    return False


def _is_on_the_clock(state: State) -> bool:
    """Whether the time to answer began with the last slide, whose media may be late."""
    phase = state.phase
    answers = isinstance(phase, p.Writing) or (isinstance(phase, p.Alone) and phase.reply is None)
    return answers and not slideshow.has_more(state) and _has_media(state)


def _hold_clock(state: State, beat: Beat, gives_up_at: int) -> Step[State]:
    """It starts again once all have the media. Whoever has answered by then took no time."""
    pilot, phase = state.pilot, state.phase
    assert pilot
    assert pilot.until is not None
    span_ms = pilot.until - pilot.since
    if beat.loading or beat.loaded_at - pilot.since < UNNOTICED_MS:
        until = gives_up_at + span_ms if beat.loading else pilot.until
        return Step(state.with_pilot(beat=replace(beat, until=until)), fleeting=True, concerns=())
    if isinstance(phase, p.Writing):
        slips = tuple(replace(one, after_ms=0) if one.handed_in else one for one in phase.slips)
        state = replace(state, phase=replace(phase, slips=slips))
    since = beat.loaded_at
    return Step(state.with_pilot(since=since, until=since + span_ms, beat=None))


def _sound_ends_at(state: State, beat: Beat, heard: Heard, now: int) -> int:
    latest = max(beat.due, beat.since + _longest_ms(state))
    in_mid_slide = narration.has_more_phrases(state)
    match heard.sound:
        case "playing":
            return latest
        case "lagging":
            patience_ms = PHRASE_PATIENCE_MS if in_mid_slide else PATIENCE_MS
            return min(max(beat.due, beat.played_at) + patience_ms, latest)
        case "ended":
            earliest = min(_earliest(state, beat, now), beat.due)
            return min(max(now + (0 if in_mid_slide else BREATH_MS), earliest), latest)
    return beat.due


def _longest_ms(state: State) -> int:
    slide, letters = slideshow.current(state), _letters(state)
    # The time that an author gave a slide does not stretch for its words.
    is_timed = slide.stated_ms and slideshow.has_more(state) and not isinstance(state.phase, p.Open)
    voice_ms = VOICE_START_MS + letters * 1000 // SLOWEST_VOICE if letters and not is_timed else 0
    if not waits_for_clip(state):
        return voice_ms
    lengths_ms = (length_ms or LONGEST_CLIP_MS for length_ms in slide.clip_lengths)
    return max(voice_ms, max([slide.stated_ms, *lengths_ms]) + PATIENCE_MS)


def _earliest(state: State, beat: Beat, now: int) -> int:
    """A quick voice saves only the time that was meant for the words."""
    spoken_at = beat.since + _letters(state) * 1000 // FASTEST_VOICE
    if narration.has_more_phrases(state):
        return spoken_at
    slide, shown_at = slideshow.current(state), now - slideshow.position_ms(state.reel, now)
    has_page = any(item.kind == "html" for item in slide.media)
    has_song = slide.has_clip and not waits_for_clip(state)
    is_poster = isinstance(state.phase, p.RoundIntro)
    if is_poster or has_page or has_song or covered_picture.leaves_early(state):
        return beat.due
    # A screen with no voice reports the end of the clip alone.
    read_ms = reading_ms(state, narration.words(state)) if slide.has_clip else 0
    stays_ms = max([slide.stated_ms, read_ms, _look_ms(state), *slide.clip_lengths])
    return max(spoken_at, shown_at + stays_ms)


def _letters(state: State) -> int:
    return sum(map(len, narration.being_read(state)))


def _has_media(state: State) -> bool:
    return bool(slideshow.current(state).media) or _has_picture(state)


def _has_picture(state: State) -> bool:
    items = [*slideshow.current(state).media, *slideshow.media(state)]
    if isinstance(state.phase, p.Reading | p.Alone | p.Writing) and not slideshow.has_more(state):
        options = state.question(state.phase.play.cell).options
        items += [item for option in options for item in option.content]
    return any(item.kind == "image" for item in items)


def _look_ms(state: State) -> int:
    """How long a picture stays once it has arrived."""
    if not _has_picture(state) or narration.has_more_phrases(state):
        return 0
    return slideshow.current(state).stated_ms or PICTURE * 1000 // state.settings.reading_speed
