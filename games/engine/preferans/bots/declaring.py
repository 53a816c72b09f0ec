"""How high to bid, and what to play with the talon in hand."""

from collections.abc import Iterable, Mapping
from random import Random
from statistics import fmean

from games.engine.preferans.bots import discards, estimates
from games.engine.preferans.bots.levels import Level
from games.engine.preferans.bots.masks import TRUMP_MASKS, Mask

BID_PERCENT = 62
SAFE_PERCENT = 80
HOPELESS_SHORTFALL = 4

Floors = Mapping[int, int]
"""By strain, the lowest level that may be named in it."""


def often(trials: Iterable[bool], count: int, percent: int) -> bool:
    """Whether that share of `count` trials succeeds. It stops as soon as that is settled."""
    needed = -(-count * percent // 100)
    spare = count - needed
    for success in trials:
        needed -= success
        spare -= not success
        if not needed or spare < 0:
            break
    return not needed


def bids(level: Level, seat: int, hand: Mask, deal: int, floors: Floors) -> bool:
    """Whether the ceiling reaches any bid that is still open.

    The samples and the shift are seeded by the hand, so they last through the auction.
    """
    rng = Random(deal << 32 | hand)
    shift = round(rng.gauss(0, level.noise))
    deals = estimates.deals(estimates.alone(seat, hand), level.samples, rng)

    def makes(strain: int) -> bool:
        trumps, needed = TRUMP_MASKS[strain], floors[strain] - shift
        made = (estimates.contract_tricks(one, seat, trumps)[seat] >= needed for one in deals)
        return often(made, level.samples, BID_PERCENT)

    longest_first = sorted(floors, key=lambda strain: -(hand & TRUMP_MASKS[strain]).bit_count())
    return any(map(makes, longest_first))


def bids_misere(level: Level, seat: int, hand: Mask, rng: Random) -> bool:
    if sum(risk > 0 for risk in discards.risks(hand).values()) > level.risky_cards:
        return False
    if not level.careful:
        return True
    deals = estimates.deals(estimates.alone(seat, hand), level.samples, rng)
    clean = (estimates.misere_is_clean(one, seat) for one in deals)
    return often(clean, level.samples, SAFE_PERCENT)


def contract(
    level: Level, seat: int, hand: Mask, floors: Floors, rng: Random
) -> tuple[int, int] | None:
    """The level and strain for these twelve cards, or None to give up without three."""
    deals = estimates.deals(estimates.alone(seat, hand), level.samples, rng)
    taken = {
        strain: [estimates.contract_tricks(one, seat, TRUMP_MASKS[strain])[seat] for one in deals]
        for strain in floors
    }
    margins = {strain: fmean(taken[strain]) - floors[strain] for strain in floors}
    strain = max(floors, key=lambda strain: margins[strain] + rng.gauss(0, level.noise / 2))
    named = floors[strain]
    if not level.careful:
        return named, strain
    if margins[strain] <= -HOPELESS_SHORTFALL:
        return None
    while often((tricks > named for tricks in taken[strain]), level.samples, SAFE_PERCENT):
        named += 1
    return named, strain
