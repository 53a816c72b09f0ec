"""Which theme goes where in a saved game. Pure: the same seed deals the same themes."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import NamedTuple

from msgspec import Struct

FINAL = 0
"""The final's round number. The other rounds count from 1."""


class Place(NamedTuple):
    round: int
    position: int


class Card(Struct, frozen=True):
    """A theme on offer. `round` is the number of its round in its own pack."""

    theme: int
    pack: int
    round: int
    played: bool = False


def places(rounds: int, themes_per_round: int, final_themes: int) -> list[Place]:
    """In the order of play."""
    sizes = dict.fromkeys(range(1, rounds + 1), themes_per_round) | {FINAL: final_themes}
    return [Place(number, row + 1) for number, size in sizes.items() for row in range(size)]


def suits(card: Card, place: Place) -> bool:
    return (card.round == FINAL) == (place.round == FINAL)


def deal(
    deck: Sequence[Card], vacant: Iterable[Place], kept: Mapping[Place, Card], rng: Random
) -> dict[Place, Card]:
    """Cards for the vacant places, as far as the deck goes. Those in `kept` stay where they are."""
    taken = {card.theme for card in kept.values()}
    spare = [card for card in deck if card.theme not in taken]
    rng.shuffle(spare)
    dealt: dict[Place, Card] = {}
    for place in _within_reach(vacant, spare):
        card = _best([card for card in spare if suits(card, place)], place, {**kept, **dealt})
        spare.remove(card)
        dealt[place] = card
    return _early_first(dealt)


def _within_reach(vacant: Iterable[Place], spare: Sequence[Card]) -> list[Place]:
    """A shortage shortens every round alike, so that none is left empty."""
    left = Counter(card.round == FINAL for card in spare)
    reached = []
    for place in sorted(vacant, key=lambda place: (place.position, place.round)):
        if left[place.round == FINAL]:
            left[place.round == FINAL] -= 1
            reached.append(place)
    return sorted(reached)


def _best(cards: Sequence[Card], place: Place, table: Mapping[Place, Card]) -> Card:
    """It is the turn of the pack that has given least. Ties go by the order of `cards`."""
    in_round = Counter(card.pack for at, card in table.items() if at.round == place.round)
    in_game = Counter(card.pack for card in table.values() if suits(card, place))

    def rank(card: Card) -> tuple[int, ...]:
        return in_round[card.pack], in_game[card.pack], card.played, abs(card.round - place.round)

    return min(cards, key=rank)


def _early_first(dealt: Mapping[Place, Card]) -> dict[Place, Card]:
    """Passing over played themes may have put a pack's late ones ahead of its early ones."""
    ordered: dict[Place, Card] = {}
    for pack in {card.pack for card in dealt.values()}:
        own = sorted(place for place, card in dealt.items() if card.pack == pack)
        cards = sorted((dealt[place] for place in own), key=lambda card: card.round)
        ordered.update(zip(own, cards, strict=True))
    return ordered
