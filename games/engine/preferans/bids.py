"""The ladder of bids, which are also the contracts. A higher bid is a larger number.

0 is 6♠, 4 is 6NT, 14 is 8NT, 15 is misère, 16 is 9♠ and 25 is 10NT.
"""

from typing import Annotated

from msgspec import Meta

from games.engine.preferans.cards import NO_TRUMP

Bid = Annotated[int, Meta(ge=0, le=25)]

BIDS = range(26)
SIX_SPADES = 0
MISERE = 15
LEVELS = range(6, 11)
TRICKS = 10

VALUES = {6: 2, 7: 4, 8: 6, 9: 8, 10: 10}
MISERE_VALUE = 10
DUTIES = {6: 4, 7: 2, 8: 1, 9: 1, 10: 0}
SHARES = {6: (2, 2), 7: (1, 1), 8: (0, 1), 9: (0, 1), 10: (0, 0)}
"""Of the first and the second defender, when both whist."""


def bid_of(level: int, strain: int) -> Bid:
    return 5 * (level - 6) + strain + (level > 8)


def level_of(bid: Bid) -> int:
    """The tricks promised, so 0 for a misère."""
    return 0 if bid == MISERE else 6 + (bid - (bid > MISERE)) // 5


def strain_of(bid: Bid) -> int:
    """A suit, or `NO_TRUMP`, which a misère is too."""
    return NO_TRUMP if bid == MISERE else (bid - (bid > MISERE)) % 5


def value_of(bid: Bid) -> int:
    return MISERE_VALUE if bid == MISERE else VALUES[level_of(bid)]
