from msgspec.structs import replace

from games.engine.core import Result, Seat
from games.engine.quiz.log import moments
from games.engine.quiz.phases import Change, Play, Results
from games.engine.quiz.state import State


def stakes(state: State, play: Play, bet: int | None = None) -> tuple[int, int]:
    """What a right answer gains and what a wrong one costs."""
    if bet is not None:
        return bet, bet
    match state.question(play.cell).kind:
        case "auction":
            return play.price, play.price
        case "no_risk":
            return 2 * play.price, 0
    return play.price, play.price if state.settings.penalty_on_wrong else 0


def score_verdict(
    state: State, play: Play, seat: Seat, correct: bool, bet: int | None = None, reply: str = ""
) -> tuple[State, Play]:
    gain, loss = stakes(state, play, bet)
    change = Change(seat, correct, gain if correct else -_affordable(state, seat, loss), reply)
    return (
        state.with_score(seat, state.score(seat) + change.points),
        replace(play, changes=(*play.changes, change)),
    )


def refund(state: State, play: Play) -> State:
    for change in play.changes:
        points = _affordable(state, change.seat, change.points)
        state = state.with_score(change.seat, state.score(change.seat) - points)
    return state


def unjudged(play: Play) -> tuple[Seat, ...]:
    judged = {change.seat for change in play.changes}
    return tuple(seat for seat in play.seats if seat not in judged)


def is_unjudged(play: Play, seat: Seat) -> bool:
    return seat in play.seats and not any(change.seat == seat for change in play.changes)


def result(state: State) -> Result | None:
    if not isinstance(state.phase, Results):
        return None
    scores = {seat: state.score(seat) for seat in state.phase.seats}
    best = max(scores.values(), default=0)
    winners = tuple(seat for seat, score in scores.items() if score == best and best > 0)
    return Result(scores, winners, moments(state, state.phase.seats))


def _affordable(state: State, seat: Seat, loss: int) -> int:
    return loss if state.settings.allow_negative else min(loss, max(state.score(seat), 0))
