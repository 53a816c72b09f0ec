"""How far a covered picture has been uncovered: the state's `veil`."""

from typing import Literal

from msgspec.structs import replace

from games.engine.quiz import phases as p
from games.engine.quiz import slideshow
from games.engine.quiz.state import State, Veil

WHOLE = 1000
# The picture is whole a little before its time is up, so that it can still be used.
PERCENT_OF_TIME = 85

Pace = tuple[int, int] | Literal["steady"] | None


def follow(before: State, after: State, now: int) -> State:
    if not isinstance(after.phase, slideshow.ASKING):
        return replace(after, veil=None) if after.veil else after
    veil, picture = after.veil, _covered(after)
    pace = _pace(after)
    if picture and not (veil and veil.picture == picture):
        veil = Veil(picture)
    elif veil is None or pace == _pace(before):
        return after
    shown = _shown_at(veil, now)
    if pace is None:
        return replace(after, veil=Veil(veil.picture, shown))
    if pace == "steady":
        since, left_ms = now, _steady_ms(after) * (WHOLE - shown) // WHOLE
    else:
        since = max(now, pace[0])
        left_ms = pace[1] - since
    until = since + max(left_ms * PERCENT_OF_TIME // 100, 1)
    return replace(after, veil=Veil(veil.picture, shown, since, until))


def leaves_early(state: State) -> bool:
    """Whether the picture on the stage will be gone by the last slide, where the buzzer opens."""
    picture = _covered(state)
    return bool(picture) and picture != _covered(state, len(slideshow.sequence(state)) - 1)


def _shown_at(veil: Veil, now: int) -> int:
    if veil.since is None or veil.until is None or now <= veil.since:
        return veil.shown
    gained = (WHOLE - veil.shown) * (now - veil.since) // (veil.until - veil.since)
    return min(veil.shown + gained, WHOLE)


def _covered(state: State, slide: int | None = None) -> str:
    return next((item.value for item in slideshow.media(state, slide) if item.reveal), "")


def _pace(state: State) -> Pace:
    """The open buzzer's span, or the picture's own pace; None while it stands."""
    if not _covered(state):
        return None
    match phase := state.phase:
        case p.Open() if not phase.presses:
            return "steady" if phase.reading else (phase.opens_at, phase.until)
        case p.Reading() if leaves_early(state):
            return "steady"
        case p.Alone(reply=None) | p.Writing():
            return "steady"
    return None


def _steady_ms(state: State) -> int:
    timed_ms = slideshow.current(state).duration_ms if leaves_early(state) else 0
    return timed_ms or state.settings.buzz_open_ms
