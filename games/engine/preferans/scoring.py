"""What a deal earns. A credit to a pool is given in full here, and `aid.py` finds room for it."""

from collections.abc import Iterator, Mapping

from games.engine.core import Seat
from games.engine.preferans.bids import DUTIES, MISERE, SHARES, Bid, level_of, value_of
from games.engine.preferans.ledger import Entry, Outcome, entry
from games.engine.preferans.options import Options
from games.engine.preferans.state import Deal, State

Won = Mapping[Seat, int]

GIVEN_UP = 3
FAILURES = ("down", "caught_misere", "without_three")


def tricks_short(contract: Bid, taken: int) -> int:
    return taken if contract == MISERE else max(0, level_of(contract) - taken)


def outcome_of_play(deal: Deal, won: Won) -> Outcome:
    if deal.declarer is None or deal.contract is None:
        return "all_pass"
    if tricks_short(deal.contract, won[deal.declarer]):
        return "caught_misere" if deal.contract == MISERE else "down"
    return "clean_misere" if deal.contract == MISERE else "made"


def next_streak(streak: int, outcome: Outcome) -> int:
    if outcome == "all_pass":
        return streak + 1
    return streak if outcome in FAILURES else 0


def earnings(state: State, outcome: Outcome, won: Won) -> list[Entry]:
    deal = state.deal
    if deal.declarer is None or deal.contract is None:
        earned = list(_all_pass(state, won))
    else:
        earned = [_declarer(deal.declarer, deal.contract, outcome, won)]
        if deal.kind == "contract":
            earned += _defence(deal, deal.contract, state.options, won)
    return [one for one in earned if one.amount]


def _all_pass(state: State, won: Won) -> Iterator[Entry]:
    options, lowest = state.options, min(won.values())
    for seat in state.ledger.seats:
        yield entry("all_pass", seat, options.price(state.streak), won[seat] - lowest)
    for seat in state.ledger.seats:
        if not won[seat]:
            yield entry("no_tricks", seat, options.bonus(state.streak), 1)


def _declarer(seat: Seat, contract: Bid, outcome: Outcome, won: Won) -> Entry:
    value = value_of(contract)
    match outcome:
        case "without_three":
            return entry(outcome, seat, value, GIVEN_UP)
        case "down" | "caught_misere":
            return entry(outcome, seat, value, tricks_short(contract, won[seat]))
        case "clean_misere":
            return entry(outcome, seat, value, 1)
    return entry("made", seat, value, 1)


def _defence(deal: Deal, contract: Bid, options: Options, won: Won) -> Iterator[Entry]:
    assert deal.declarer is not None
    value, level, whisters = value_of(contract), level_of(contract), deal.whisters
    if "half_whist" in deal.stances:
        yield entry("half_whist", deal.defenders[1], value, DUTIES[level] // 2, deal.declarer)
    if not whisters:
        return
    together = sum(won[seat] for seat in deal.defenders)
    gap = max(0, DUTIES[level] - together)
    short = tricks_short(contract, won[deal.declarer])
    for seat, share in zip(deal.defenders, SHARES[level], strict=True):
        if whisters == (seat,):
            yield entry("tricks", seat, value, together, deal.declarer)
            yield entry("under_whist", seat, value, gap)
        elif seat in whisters:
            yield entry("tricks", seat, value, won[seat], deal.declarer)
            yield entry("under_whist", seat, value, min(max(0, share - won[seat]), gap))
        if seat in whisters or options.consolation == "both":
            yield entry("consolation", seat, value, short, deal.declarer)
