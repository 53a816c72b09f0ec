"""Ten cards each and a talon of two. The first dealer is drawn, and then the deal goes round."""

from random import Random

from msgspec.structs import replace

from games.engine.core import Cue, Seat, Step
from games.engine.preferans.cards import DECK
from games.engine.preferans.codes import line
from games.engine.preferans.ledger import Ledger
from games.engine.preferans.options import Options
from games.engine.preferans.state import Bidding, Deal, State


def start(options: Options, seats: tuple[Seat, ...], rng: Random) -> State:
    eldest = rng.randrange(len(seats))
    deal = _shuffled(1, seats[eldest:] + seats[:eldest], rng)
    return State(options, Ledger(seats, options.size), deal, Bidding(deal.eldest))


def next_deal(state: State, rng: Random) -> Step[State]:
    last = state.deal
    deal = _shuffled(last.number + 1, (*last.seats[1:], last.eldest), rng)
    return Step(replace(state, deal=deal, phase=Bidding(deal.eldest)), (announcement(deal),))


def announcement(deal: Deal) -> Cue:
    return line("dealt", deal.dealer, deal.number, other=deal.eldest)


def _shuffled(number: int, seats: tuple[Seat, ...], rng: Random) -> Deal:
    cards = rng.sample(DECK, len(DECK))
    hands = tuple(tuple(sorted(cards[first : first + 10])) for first in (0, 10, 20))
    return Deal(number, seats, hands, talon=tuple(cards[30:]))
