from collections import Counter
from random import Random

from games.engine.core import Seat
from games.engine.kittens.cards import ACTION_CARDS, DEALT, Card, in_order
from games.engine.kittens.options import Options
from games.engine.kittens.state import Holding, Pile, State, Turn


def deal(options: Options, seats: tuple[Seat, ...], rng: Random) -> State:
    losers = len(seats) - 1
    deck: list[Card] = [*Counter(ACTION_CARDS).elements()]
    deck += ["defuse"] * losers
    rng.shuffle(deck)
    holdings = tuple(
        Holding(seat, in_order(["defuse", *(deck.pop() for _ in range(DEALT))])) for seat in seats
    )
    deck += ["kitten"] * losers
    rng.shuffle(deck)
    turn = Turn(rng.choice(seats))
    return State(options=options, seats=seats, holdings=holdings, pile=Pile(tuple(deck)), turn=turn)
