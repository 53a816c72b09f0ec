"""Deals that fit what a seat knows, drawn at random."""

from collections import Counter
from itertools import combinations
from math import comb
from random import Random

from msgspec import Struct

from games.engine.preferans.bots.masks import SEATS, Mask, singles

Layout = tuple[Mask, ...]


class Knowledge(Struct, frozen=True):
    """Each tuple is by seat. `seen` is empty for a hidden hand, which holds nothing `barred`.

    The `unseen` cards are in the hidden hands, or else they are the discard.
    """

    seen: tuple[Mask, ...]
    sizes: tuple[int, ...]
    barred: tuple[Mask, ...]
    unseen: Mask


def shuffled(cards: list[Mask], rng: Random) -> list[Mask]:
    """Three times as fast as `rng.sample`."""
    random = rng.random
    return sorted(cards, key=lambda _card: random())


def sample(known: Knowledge, count: int, rng: Random) -> Counter[Layout]:
    """Every layout that fits is equally likely. One that is drawn twice is counted twice."""
    hidden = [seat for seat in SEATS if known.sizes[seat] and not known.seen[seat]]
    if not hidden:
        return Counter({known.seen: count})
    first, *others = hidden
    size = known.sizes[first]
    only_first = known.unseen & known.barred[others[0]] if others else known.unseen
    only_second = known.unseen & known.barred[first]
    either = known.unseen & ~only_first & ~only_second

    def ways(discard: Mask) -> int:
        lacking = size - (only_first & ~discard).bit_count()
        if lacking < 0 or only_first & only_second & ~discard:
            return 0
        return comb((either & ~discard).bit_count(), lacking)

    discarded = known.unseen.bit_count() - sum(known.sizes[seat] for seat in hidden)
    discards = [sum(cards) for cards in combinations(singles(known.unseen), discarded)]
    free, hands = singles(either), list(known.seen)
    layouts: Counter[Layout] = Counter()
    for discard in rng.choices(discards, [ways(discard) for discard in discards], k=count):
        bound = only_first & ~discard
        dealt = shuffled([card for card in free if not card & discard], rng)
        hands[first] = bound + sum(dealt[: size - bound.bit_count()])
        for second in others:
            hands[second] = known.unseen ^ discard ^ hands[first]
        layouts[tuple(hands)] += 1
    return layouts
