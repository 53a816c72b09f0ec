from msgspec.structs import replace

from games.engine.core import Seat
from games.engine.quiz import log
from games.engine.quiz.phases import Alone, Change, Play
from games.engine.quiz.state import State

LEAST_WAGER = 5


def bets(state: State, play: Play, seat: Seat) -> range:
    """A Daily Double may be played for the round's top price on credit."""
    if state.question(play.cell).kind == "daily_double":
        top = max(one.price for theme in state.round.themes for one in theme.questions if one)
        highest = max(state.score(seat), top)
        return range(min(LEAST_WAGER, highest), highest + 1)
    lowest = 0 if state.settings.zero_bets else 1
    return range(lowest, max(state.score(seat), lowest) + 1)


def max_bet(state: State, play: Play, seat: Seat) -> int:
    return bets(state, play, seat)[-1]


def max_bid(state: State, play: Play, seat: Seat) -> int:
    """The question's own price may be played for on credit."""
    return max(state.score(seat), state.question(play.cell).price)


def stakes(state: State, play: Play) -> tuple[int, int]:
    """What a right answer gains and what a wrong one costs, where nobody has bet."""
    match state.question(play.cell).kind:
        case "auction" if isinstance(state.phase, Alone):
            bid = min(play.price, max_bid(state, play, state.phase.seat))
            return bid, bid
        case "daily_double" if isinstance(state.phase, Alone):
            wager = min(play.price, max_bet(state, play, state.phase.seat))
            return wager, wager
        case "auction" | "daily_double":
            return play.price, play.price
        case "no_risk":
            return 2 * play.price, 0
    return play.price, play.price if state.settings.penalty_on_wrong else 0


def score_verdict(
    state: State,
    play: Play,
    seat: Seat,
    correct: bool,
    bet: int | None = None,
    reply: str = "",
    *,
    unsure: bool = False,
) -> tuple[State, Play]:
    """A `bet` is at stake in place of the price."""
    gain, loss = stakes(state, play) if bet is None else (bet, bet)
    points = gain if correct else -affordable(state, seat, loss)
    change = Change(seat, correct, points, reply, unsure=unsure)
    price = gain if state.question(play.cell).kind in ("auction", "daily_double") else play.price
    return (
        state.with_score(seat, state.score(seat) + change.points),
        replace(play, price=price, changes=(*play.changes, change)),
    )


def refund(state: State, play: Play) -> State:
    """What the host has already put back by hand is not put back again."""
    for change in play.changes:
        seat = change.seat
        least, most = sorted((0, change.points))
        outstanding = min(max(change.points + change.corrected, least), most)
        taken_back = affordable(state, seat, outstanding)
        state = state.with_score(seat, state.score(seat) - taken_back)
        if taken_back != change.points:
            state = log.correction(state, seat, change.points - taken_back)
    return state


def unjudged(play: Play) -> tuple[Seat, ...]:
    judged = {change.seat for change in play.changes}
    return tuple(seat for seat in play.seats if seat not in judged)


def is_unjudged(play: Play, seat: Seat) -> bool:
    return seat in play.seats and not any(change.seat == seat for change in play.changes)


def affordable(state: State, seat: Seat, loss: int) -> int:
    return loss if state.settings.allow_negative else min(loss, max(state.score(seat), 0))
