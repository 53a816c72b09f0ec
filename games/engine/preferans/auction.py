"""The auction (торговля)."""

from msgspec.structs import replace

from games.engine.core import Seat, Step
from games.engine.preferans import tricks
from games.engine.preferans.bids import BIDS, MISERE, Bid, level_of
from games.engine.preferans.codes import Refusal, after, line, refused
from games.engine.preferans.parts import Call
from games.engine.preferans.state import Bidding, Declaring, State


def legal_bids(state: State, seat: Seat) -> tuple[Bid, ...]:
    top = state.deal.bid
    higher = BIDS if top is None else BIDS[top + 1 :]
    return tuple(bid for bid in higher if not _objection(state, seat, bid))


def make_bid(state: State, seat: Seat, bid: Bid) -> Step[State]:
    top = state.deal.bid
    if top is not None and bid <= top:
        raise refused("bid_too_low")
    if objection := _objection(state, seat, bid):
        raise refused(objection)
    return after(line("bid", seat, bid), _call(state, Call(seat, bid)))


def pass_turn(state: State, seat: Seat) -> Step[State]:
    return after(line("passed", seat), _call(state, Call(seat, None)))


def _objection(state: State, seat: Seat, bid: Bid) -> Refusal | None:
    if bid == MISERE:
        return "misere_first_call_only" if state.deal.last_call(seat) else None
    return "below_exit_level" if level_of(bid) < state.options.exit_level(state.streak) else None


def _call(state: State, call: Call) -> Step[State]:
    deal = replace(state.deal, calls=(*state.deal.calls, call))
    state = replace(state, deal=deal)
    still_in = [seat for seat in (*deal.others(call.seat), call.seat) if not deal.is_out(seat)]
    if not still_in:
        return _all_pass(state)
    if len(still_in) == 1 and deal.bid is not None:
        return _take_talon(state, still_in[0], deal.bid)
    return Step(replace(state, phase=Bidding(still_in[0])))


def _all_pass(state: State) -> Step[State]:
    cue = line("all_pass", None, state.options.price(state.streak))
    return after(cue, tricks.begin(state, replace(state.deal, kind="all_pass")))


def _take_talon(state: State, declarer: Seat, bid: Bid) -> Step[State]:
    deal = replace(state.deal, declarer=declarer)
    deal = deal.with_hand(declarer, tuple(sorted(deal.hand(declarer) + deal.talon)))
    cue = line("took_talon", declarer, bid, *deal.talon)
    return Step(replace(state, deal=deal, phase=Declaring(declarer, bid)), (cue,))
