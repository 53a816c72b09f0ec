"""The discard (снос) and the contract (заказ), or giving up without three."""

from msgspec.structs import replace

from games.engine.core import Step
from games.engine.preferans import closing, defending
from games.engine.preferans.actions import Declare
from games.engine.preferans.bids import BIDS, MISERE, TRICKS, Bid, level_of
from games.engine.preferans.codes import after, line, refused
from games.engine.preferans.options import Options
from games.engine.preferans.parts import Kind
from games.engine.preferans.state import Declaring, State


def legal_contracts(bid: Bid) -> tuple[Bid, ...]:
    return (MISERE,) if bid == MISERE else tuple(one for one in BIDS[bid:] if one != MISERE)


def declare(state: State, phase: Declaring, move: Declare) -> Step[State]:
    declarer, contract = phase.turn, move.contract
    kept = tuple(card for card in state.deal.hand(declarer) if card not in move.discard)
    if len(kept) != TRICKS:
        raise refused("discard_two_cards")
    if phase.bid == MISERE and contract != MISERE:
        raise refused("misere_stays")
    if contract == MISERE and phase.bid != MISERE:
        raise refused("misere_not_bid")
    if contract < phase.bid:
        raise refused("contract_too_low")
    deal = replace(
        state.deal.with_hand(declarer, kept),
        discard=tuple(sorted(move.discard)),
        contract=contract,
        kind=_kind(contract, state.options),
    )
    return after(line("declared", declarer, contract), defending.begin(state, deal))


def give_up(state: State, phase: Declaring) -> Step[State]:
    if phase.bid == MISERE:
        raise refused("misere_stays")
    deal = replace(state.deal, contract=phase.bid)
    return closing.score(replace(state, deal=deal), "without_three", {})


def _kind(contract: Bid, options: Options) -> Kind:
    if contract == MISERE:
        return "misere"
    return "checked" if level_of(contract) == 10 and options.ten == "checked" else "contract"
