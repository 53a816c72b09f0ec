"""What the history keeps of a pool. Its JSON is the result's `transcript`."""

from typing import Literal

from msgspec import Struct

from games.engine.preferans.ledger import Ledger

Ending = Literal["closed", "early", "lapsed"]


class Transcript(Struct, frozen=True):
    """`thirds` are three times the exact results, in the order of the result's scores.

    `deals` counts those that were scored.
    """

    ending: Ending
    thirds: tuple[int, int, int]
    deals: int
    ledger: Ledger | None = None
