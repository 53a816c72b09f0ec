"""The cat in the bag: a question that its opener gives away."""

from msgspec.structs import replace

from games.engine.core import Refused, Seat, Step
from games.engine.quiz.phases import Announced, CatOffered, CatPricing, Play
from games.engine.quiz.rounds import show_answer
from games.engine.quiz.scoring import score_verdict
from games.engine.quiz.script import Cat
from games.engine.quiz.state import State, undoable


def cat_in(state: State, play: Play) -> Cat:
    cat = state.question(play.cell).cat
    assert cat, "a cat's cell describes its cat"
    return cat


def receivers(state: State, play: Play) -> tuple[Seat, ...]:
    may_keep = cat_in(state, play).may_keep or len(play.seats) == 1
    return tuple(seat for seat in play.seats if may_keep or seat != play.opener)


def offer(state: State, play: Play, now: int) -> State:
    if len(play.seats) == 1:
        return _hand_over(state, play, play.seats[0], now)
    return replace(state, phase=CatOffered(play))


def give(state: State, phase: CatOffered, by: Seat, to: Seat, now: int) -> Step[State]:
    if by != phase.play.opener:
        raise Refused("not_your_move")
    if to not in phase.play.seats:
        raise Refused("out_of_this_question")
    if to not in receivers(state, phase.play):
        raise Refused("cat_must_be_given_away")
    return undoable(_hand_over(state, phase.play, to, now), "cat_given", to)


def pick_price(state: State, phase: CatPricing, by: Seat, price: int, now: int) -> Step[State]:
    if by != phase.seat:
        raise Refused("not_your_move")
    if price not in cat_in(state, phase.play).prices.choices:
        raise Refused("price_not_offered")
    return undoable(_let_out(state, replace(phase.play, price=price), by, now), "cat_priced", by)


def _hand_over(state: State, play: Play, to: Seat, now: int) -> State:
    prices = cat_in(state, play).prices.choices
    if len(prices) > 1:
        return replace(state, phase=CatPricing(play, to))
    return _let_out(state, replace(play, price=prices[0]), to, now)


def _let_out(state: State, play: Play, seat: Seat, now: int) -> State:
    if cat_in(state, play).told != "no_question":
        return replace(state, phase=Announced(play, seat))
    state, play = score_verdict(state, play, seat, correct=True)
    return show_answer(replace(state, turn=seat), play, "gift", now)
