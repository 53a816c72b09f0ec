"""The cards, and how many of each a game holds."""

from collections.abc import Iterable
from typing import Literal, get_args

Card = Literal[
    "defuse", "skip", "attack", "shuffle", "future", "favour", "nope", "reverse", "kitten"
]
Cards = tuple[Card, ...]

ORDER: Cards = get_args(Card)
HOLDABLE: Cards = tuple(card for card in ORDER if card != "kitten")
ACTION_CARDS: dict[Card, int] = {
    "skip": 8,
    "attack": 8,
    "shuffle": 8,
    "future": 8,
    "favour": 7,
    "nope": 7,
    "reverse": 6,
}
DEALT = 7
FORESEEN = 3
PAIR, THREE, FIVE = 2, 3, 5


def in_order(cards: Iterable[Card]) -> Cards:
    return tuple(sorted(cards, key=ORDER.index))


def without(cards: Cards, *taken: Card) -> Cards:
    rest = list(cards)
    for card in taken:
        rest.remove(card)
    return tuple(rest)
