"""Whether to whist, and whether to catch."""

from random import Random
from statistics import fmean

from games.engine.preferans.actions import HalfWhist, Pass, Whist
from games.engine.preferans.bids import DUTIES, TRICKS, VALUES
from games.engine.preferans.bots import estimates
from games.engine.preferans.bots.layouts import Layout
from games.engine.preferans.bots.levels import Level
from games.engine.preferans.bots.masks import RANK_MASKS, Mask
from games.engine.preferans.bots.tricks import Terms
from games.engine.preferans.cards import TEN

WHISTS_PER_MOUNTAIN_POINT = 20 / 3
LOW_CARDS = sum(RANK_MASKS[:TEN])
LOW_CARDS_TO_CATCH = 4


def gain(
    level: Level, terms: Terms, seat: int, known: Layout, partner_whists: bool, rng: Random
) -> float:
    """The whists that a whist is expected to bring, give or take the level's noise."""
    value, duty = VALUES[terms.level], DUTIES[terms.level]

    def whists(layout: Layout) -> float:
        tricks = estimates.contract_tricks(layout, terms.declarer, terms.trumps)
        if partner_whists:
            taken, owed = tricks[seat], duty / 2
        else:
            taken, owed = TRICKS - tricks[terms.declarer], duty
        return value * (taken - WHISTS_PER_MOUNTAIN_POINT * max(0, owed - taken))

    expected = fmean(map(whists, estimates.deals(known, level.samples, rng)))
    return expected + rng.gauss(0, 2 * value * level.noise)


def answer(contract_level: int, expected: float, may_half_whist: bool) -> Whist | HalfWhist | Pass:
    if may_half_whist and VALUES[contract_level] * DUTIES[contract_level] / 2 > expected:
        return HalfWhist()
    return Whist() if expected > 0 or contract_level == TRICKS else Pass()


def catches(hand: Mask, first: bool) -> bool:
    return not first or (hand & LOW_CARDS).bit_count() >= LOW_CARDS_TO_CATCH
