"""What has been written down. The totals and the score sheet all follow from it."""

from typing import Literal, get_args

from msgspec import Struct

from games.engine.core import Seat
from games.engine.preferans.bids import Bid

Column = Literal["pool", "mountain", "whists"]

ToPool = Literal["made", "clean_misere", "no_tricks", "aid"]
ToMountain = Literal[
    "down", "caught_misere", "without_three", "under_whist", "all_pass", "write_off"
]
ToWhists = Literal["tricks", "consolation", "half_whist", "aid_whists", "surplus"]
Reason = Literal[ToPool, ToMountain, ToWhists]
"""Why an entry is made. V is the contract's value.

| Reason        | Column   | `rate`     | `count`                        | `other`         |
|---------------|----------|------------|--------------------------------|-----------------|
| made          | pool     | V          | 1                              |                 |
| clean_misere  | pool     | 10         | 1                              |                 |
| no_tricks     | pool     | the bonus  | 1                              |                 |
| aid           | pool     | 1          | points received                | the giver       |
| down          | mountain | V          | tricks short                   |                 |
| caught_misere | mountain | 10         | tricks taken                   |                 |
| without_three | mountain | V          | 3                              |                 |
| under_whist   | mountain | V          | tricks answered for            |                 |
| all_pass      | mountain | the price  | tricks above the lowest count  |                 |
| write_off     | mountain | -1         | points that no pool could take |                 |
| tricks        | whists   | V          | own tricks, or both if alone   | the declarer    |
| consolation   | whists   | V          | tricks the declarer is short   | the declarer    |
| half_whist    | whists   | V          | half the duty                  | the declarer    |
| aid_whists    | whists   | 10         | points given                   | the receiver    |
| surplus       | whists   | 5          | points left after a write-off  | either opponent |
"""

COLUMNS: dict[Reason, Column] = {
    **dict.fromkeys(get_args(ToPool), "pool"),
    **dict.fromkeys(get_args(ToMountain), "mountain"),
    **dict.fromkeys(get_args(ToWhists), "whists"),
}

Outcome = Literal[
    "made",
    "down",
    "unwhisted",
    "half_whist",
    "without_three",
    "clean_misere",
    "caught_misere",
    "all_pass",
]
"""How a deal ended. `unwhisted`, `half_whist` and `without_three` had no play."""

Stance = Literal["", "whist", "half_whist", "pass", "catch"]
"""A defender's word as it stands. It is empty for the declarer, and for one not asked yet."""


class Entry(Struct, frozen=True, array_like=True):
    """`amount` is added to the `column` of `seat`. Whists are written against `other`.

    It is `rate` × `count`, except that a pool takes only what fits, even 0. The rest of such a
    credit is in the entries that follow. No other entry is ever 0.
    """

    reason: Reason
    seat: Seat
    column: Column
    amount: int
    rate: int
    count: int
    other: Seat | None = None


def entry(reason: Reason, seat: Seat, rate: int, count: int, other: Seat | None = None) -> Entry:
    return Entry(reason, seat, COLUMNS[reason], rate * count, rate, count, other)


class ScoredDeal(Struct, frozen=True, array_like=True):
    """`tricks` and `stances` are in the order of the seats. With no play `tricks` is empty.

    An all-pass has no declarer or contract. That of a deal given up is the winning bid.
    """

    number: int
    outcome: Outcome
    declarer: Seat | None
    contract: Bid | None
    stances: tuple[Stance, ...]
    tricks: tuple[int, ...]
    entries: tuple[Entry, ...]


def seats_after(seat: Seat, clockwise: tuple[Seat, ...]) -> tuple[Seat, Seat]:
    """The next seat, and the one after it."""
    place = clockwise.index(seat)
    return clockwise[place - 2], clockwise[place - 1]


class Ledger(Struct, frozen=True, cache_hash=True):
    """The `seats` are clockwise, and `size` is the pool's T."""

    seats: tuple[Seat, ...]
    size: int
    deals: tuple[ScoredDeal, ...] = ()

    def others(self, seat: Seat) -> tuple[Seat, Seat]:
        return seats_after(seat, self.seats)
