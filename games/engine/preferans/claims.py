"""Ending the play early: a claim (предложить), and "the rest are mine" in an all-pass."""

from functools import cache

from msgspec.structs import replace

from games.engine.core import IGNORED, Refused, Seat, Step
from games.engine.preferans import closing
from games.engine.preferans.bids import MISERE, TRICKS, Bid, level_of
from games.engine.preferans.codes import after, line, refused
from games.engine.preferans.parts import Offer
from games.engine.preferans.state import Claimed, Deal, Playing, State


@cache
def offer(contract: Bid, tricks: int) -> Offer:
    if contract == MISERE:
        return Offer(tricks, "down" if tricks else "clean", tricks)
    margin = tricks - level_of(contract)
    if not margin:
        return Offer(tricks, "made", 0)
    return Offer(tricks, "over" if margin > 0 else "down", abs(margin))


def offers(deal: Deal) -> tuple[Offer, ...]:
    if deal.declarer is None or deal.contract is None:
        return ()
    won, unplayed = deal.won()[deal.declarer], TRICKS - len(deal.tricks)
    return tuple(offer(deal.contract, won + more) for more in range(unplayed + 1))


def claim(state: State, phase: Playing, seat: Seat, tricks: int) -> Step[State]:
    deal = state.deal
    if deal.kind == "all_pass":
        raise refused("no_claims_in_all_pass")
    offered = next((one for one in offers(deal) if one.tricks == tricks), None)
    if offered is None:
        raise refused("claim_impossible")
    cue = line("claimed", seat, tricks, offered.label, offered.margin, other=deal.declarer)
    return Step(replace(state, phase=Claimed(phase, seat, tricks, deal.others(seat))), (cue,))


def accept(state: State, phase: Claimed, seat: Seat) -> Step[State]:
    _check_asked(phase, seat)
    cue = line("claim_accepted", seat, other=phase.seat)
    if waiting := tuple(other for other in phase.waiting if other != seat):
        return Step(replace(state, phase=replace(phase, waiting=waiting)), (cue,))
    return after(cue, closing.after_play(state, _agreed(state.deal, phase.tricks)))


def reject(state: State, phase: Claimed, seat: Seat) -> Step[State]:
    _check_asked(phase, seat)
    cue = line("claim_rejected", seat, other=phase.seat)
    return Step(replace(state, phase=phase.paused), (cue,))


def withdraw(state: State, phase: Claimed, seat: Seat) -> Step[State]:
    if seat != phase.seat:
        raise refused("not_your_claim")
    return Step(replace(state, phase=phase.paused), (line("claim_withdrawn", seat),))


def take_rest(state: State, seat: Seat) -> Step[State]:
    if state.deal.kind != "all_pass":
        raise refused("all_pass_only")
    won, rest = state.deal.won(), TRICKS - len(state.deal.tricks)
    won[seat] += rest
    return after(line("took_rest", seat, rest), closing.after_play(state, won))


def _check_asked(phase: Claimed, seat: Seat) -> None:
    if seat == phase.seat:
        raise refused("own_claim")
    if seat not in phase.waiting:
        raise Refused(IGNORED)


def _agreed(deal: Deal, tricks: int) -> dict[Seat, int]:
    assert deal.declarer is not None
    won = deal.won()
    behind, ahead = sorted(deal.defenders, key=won.__getitem__)
    each, odd = divmod(TRICKS - tricks - won[behind] - won[ahead], 2)
    return {deal.declarer: tricks, behind: won[behind] + each + odd, ahead: won[ahead] + each}
