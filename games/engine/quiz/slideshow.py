"""Which slide is up, and how far its sound or video has played: the state's `reel`."""

from typing import Literal

from msgspec.structs import replace

from games.engine.core import IGNORED, Refused, Step
from games.engine.quiz import phases as p
from games.engine.quiz import replies
from games.engine.quiz.script import Item
from games.engine.quiz.slides import Slide, slides, spoken
from games.engine.quiz.state import Reel, State

ASKING = (p.Reading, p.Open, p.Answering, p.Alone, p.Writing, p.Checking, p.Revealing)


def sequence(state: State) -> list[Slide]:
    """The slides of the question or the answer on the stage."""
    return slides(_content(state))


def lines(state: State) -> tuple[str, ...]:
    """The host's lines for this slide, which go on the stage when there is no host."""
    return spoken(_content(state))[state.reel.slide] if state.pilot else ()


def current(state: State) -> Slide:
    return sequence(state)[state.reel.slide]


def media(state: State, slide: int | None = None) -> tuple[Item, ...]:
    """A question's media on this slide, or on the one that is up."""
    if not isinstance(state.phase, ASKING):
        return ()
    shown, question = sequence(state), state.question(state.phase.play.cell)
    up = shown[state.reel.slide if slide is None else slide]
    picture = replies.picture(question) if question.form == "point" and up is shown[-1] else None
    # The room must see where a player points, even if words came after the picture.
    return (picture, *up.media) if picture and picture not in up.media else up.media


def in_sight(state: State) -> tuple[Item, ...]:
    """A picture that is up for a set time is put away while a press stops that time."""
    is_held = state.reel.by_press and has_more(state)
    return tuple(item for item in media(state) if not (is_held and _is_glimpse(item)))


def position_ms(reel: Reel, now: int) -> int:
    return reel.played_ms + (0 if reel.since is None else now - reel.since)


def has_more(state: State) -> bool:
    return state.reel.slide + 1 < len(sequence(state))


def turns_at(state: State) -> int | None:
    reel = state.reel
    if reel.since is None or not has_more(state) or not current(state).duration_ms:
        return None
    return reel.since + current(state).duration_ms - reel.played_ms


def turn_to(state: State, slide: int, now: int) -> Step[State]:
    if not 0 <= slide < len(sequence(state)) or slide == state.reel.slide:
        raise Refused(IGNORED)
    return Step(replace(state, reel=Reel(slide, since=now, heard_ms=_heard_ms(state, now))))


def operate(state: State, button: Literal["play", "pause", "replay"], now: int) -> Step[State]:
    reel = state.reel
    if not current(state).plays:
        raise Refused("not_now")
    if button == "replay":
        return Step(replace(state, reel=Reel(reel.slide, take=reel.take + 1, since=now)))
    reel = replace(_stopped(reel, now), since=now if button == "play" else None, by_press=False)
    return Step(replace(state, reel=reel))


def follow(before: State, after: State, now: int) -> State:
    """A new question or answer starts the reel, a press stops it, and a miss lets it run on."""
    reel = after.reel
    if _showing(after) != _showing(before):
        heard_ms = _heard_ms(before, now) if isinstance(after.phase, p.AnswerShown) else 0
        reel = Reel(since=now, heard_ms=heard_ms) if _showing(after) else Reel()
    elif _interrupted(after) and not _interrupted(before) and reel.since is not None:
        reel = replace(_stopped(reel, now), by_press=True)
    elif reel.by_press and not _interrupted(after):
        reel = replace(reel, since=now, by_press=False)
    return after if reel is after.reel else replace(after, reel=reel)


def _content(state: State) -> tuple[Item, ...]:
    if isinstance(state.phase, p.AnswerShown) and state.phase.ending != "gift":
        return state.question(state.phase.play.cell).answer_content
    if isinstance(state.phase, ASKING):
        return state.question(state.phase.play.cell).content
    return ()


def _is_glimpse(item: Item) -> bool:
    return item.kind == "image" and bool(item.duration_ms) and not item.reveal


def _stopped(reel: Reel, now: int) -> Reel:
    return replace(reel, played_ms=position_ms(reel, now), since=None)


def _heard_ms(state: State, now: int) -> int:
    clip = next((item for item in current(state).media if item.plays_on), None)
    if clip is None:
        return state.reel.heard_ms
    return min([position_ms(state.reel, now), *filter(None, (clip.duration_ms, clip.length_ms))])


def _showing(state: State) -> tuple[int, p.Cell, bool] | None:
    if isinstance(state.phase, (*ASKING, p.AnswerShown)):
        return state.round_index, state.phase.play.cell, isinstance(state.phase, p.AnswerShown)
    return None


def _interrupted(state: State) -> bool:
    phase = state.phase
    pressed = isinstance(phase, p.Open) and bool(phase.presses)
    return pressed or isinstance(phase, p.Answering | p.Checking | p.Revealing)
