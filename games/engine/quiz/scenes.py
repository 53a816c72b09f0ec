"""When a move aimed at one state would mean something else in the next."""

from collections.abc import Hashable

from games.engine.quiz import phases as p
from games.engine.quiz.state import State


def scene(state: State) -> Hashable:
    return (staging(state), state.ballot.seat if state.ballot else None)


def staging(state: State) -> Hashable:
    """The scene apart from any vote that interrupts it."""
    phase = state.phase
    detail: Hashable = None
    match phase:
        case p.Bidding():
            detail = (phase.bidder, phase.bids, phase.passed)
        case p.Striking():
            detail = (phase.seats[0], len(state.played))
        case p.Revealing():
            detail = (phase.shown, len(phase.play.changes))
        case p.Announced() | p.CatPricing():
            detail = phase.seat
        case p.Open():
            detail = phase.reading
    return (state.round_index, type(phase), state.asked, state.reel.slide, detail)
