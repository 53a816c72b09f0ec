"""What surrounds the stage: its ground, the buzzer's light and the music."""

from games.engine.core import Loop, Part
from games.engine.quiz import clocks, slideshow
from games.engine.quiz import phases as p
from games.engine.quiz.state import State


class Mood(Part, frozen=True):
    """The `loop` ends with the clock, if that runs `until` some moment.

    `cell` is the place on the board of what is being played.
    """

    ground: str
    loop: Loop | None
    until: int | None
    lit_at: int | None
    cell: p.Cell | None


def mood(state: State) -> Mood:
    phase, loop = state.phase, _loop(state)
    clock = clocks.running(state) if loop == "final" and isinstance(phase, p.Writing) else None
    cell = phase.play.cell if isinstance(phase, p.InPlay) else None
    return Mood(
        ground=_ground(state),
        loop=loop,
        until=clock.until if clock else None,
        lit_at=phase.opens_at if isinstance(phase, p.Open) else None,
        cell=phase.cell if isinstance(phase, p.Surprise | p.Swapping) else cell,
    )


def is_final(state: State) -> bool:
    return state.round.final and not isinstance(state.phase, p.Lobby | p.Results)


def _ground(state: State) -> str:
    match phase := state.phase:
        case p.Results():
            return "podium"
        case _ if state.tiebreak:
            return "sudden_death"
        case _ if is_final(state):
            return "final"
        case p.RoundIntro() | p.Surprise() | p.Swapping():
            return "rays"
        case p.InPlay():
            kind = state.question(phase.play.cell).kind
            return kind if kind in ("cat", "auction", "daily_double") else ""
    return ""


def _loop(state: State) -> Loop | None:
    """Nothing plays under a question that is being read out, or that has a sound of its own."""
    match state.phase:
        case p.Lobby():
            return "lobby"
        case p.Results():
            return "podium"
        case p.Reading() | p.Open(reading=True) | p.Answering():
            return None
        case p.Checking() | p.Revealing() | p.AnswerShown():
            return None
        case p.Open() | p.Alone() | p.Writing() if _has_sound(state):
            return None
        case _ if is_final(state) or state.tiebreak:
            return "final"
        case p.Open() | p.Writing() | p.Betting() | p.Bidding():
            return "thinking"
    return None


def _has_sound(state: State) -> bool:
    return any(slide.plays for slide in slideshow.sequence(state))
