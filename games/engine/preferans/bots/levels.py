"""What sets the four bots apart."""

from msgspec import Struct


class Level(Struct, frozen=True, kw_only=True):
    """`noise` is a standard deviation in tricks, and a `whim` is a card played at random.

    A `careful` bot tries a misère before bidding it, raises a safe contract and gives up a lost
    one. A bot with no `layouts` picks its cards by the rules.
    """

    samples: int
    noise: float
    whims: float = 0
    remembers: bool = False
    careful: bool = False
    layouts: int = 0
    claim_samples: int = 16
    risky_cards: int = 1
    always_opens: bool = True


NOVICE = Level(samples=6, noise=1.6, whims=0.4, risky_cards=2, always_opens=False)
AMATEUR = Level(samples=10, noise=0.8, whims=0.08)
PRO = Level(samples=24, noise=0.25, remembers=True, careful=True)
MASTER = Level(samples=40, noise=0, remembers=True, careful=True, layouts=36, claim_samples=36)

LEVELS = {"novice": NOVICE, "amateur": AMATEUR, "pro": PRO, "master": MASTER}
