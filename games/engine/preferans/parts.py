"""What a view is made of: `Table` in the slot `stage`, `OwnHand` in `hand`, then the `Sheet` and
the `Conventions` in slots of their names.

A spectator and the host have None in `hand`, as has everyone once the pool is over.
Card 0, bid 0 and seat 0 are all real, so compare with None.
"""

from collections.abc import Iterator
from decimal import Decimal
from itertools import combinations
from typing import Literal

from msgspec import Struct

from games.engine.core import Part, Seat
from games.engine.preferans import actions as a
from games.engine.preferans.bids import Bid
from games.engine.preferans.cards import Card
from games.engine.preferans.ledger import ScoredDeal, Stance
from games.engine.preferans.options import Options
from games.engine.preferans.transcript import Ending

Cards = tuple[Card, ...]


Kind = Literal["", "contract", "misere", "checked", "all_pass"]
"""What is played. It is empty until a contract is named or all pass. `checked` is such a ten."""


class Call(Struct, frozen=True, array_like=True):
    """With no `bid` it is a pass."""

    seat: Seat
    bid: Bid | None


class Played(Struct, frozen=True, array_like=True):
    """`seat` held the card, whoever chose it."""

    seat: Seat
    card: Card


class Trick(Struct, frozen=True, array_like=True):
    """`talon` sets the suit in the first two tricks of an all-pass. `winner` comes at the end."""

    leader: Seat
    plays: tuple[Played, ...] = ()
    talon: Card | None = None
    winner: Seat | None = None


class Offer(Struct, frozen=True):
    """The declarer's final `tricks`: "made", "down `margin`", "+`margin`" or "clean misère"."""

    tricks: int
    label: Literal["made", "down", "over", "clean"]
    margin: int


class StandingClaim(Struct, frozen=True):
    """Play is paused until those `waiting` have answered."""

    seat: Seat
    offer: Offer
    waiting: tuple[Seat, ...]


class LaidOut(Struct, frozen=True):
    card: Card
    played: bool


class Player(Struct, frozen=True, kw_only=True):
    """`cards` are those of the `count` left, if the viewer may see them, the viewer's own too.

    Once the deal is scored, `whole_hand` has the played cards as well. `call` is the seat's last
    in the auction, and `out` says that it has no further one. `balance` is the running result in
    whists, to two decimals.
    """

    seat: Seat
    count: int
    cards: Cards | None
    whole_hand: Cards
    tricks: int
    call: Call | None
    out: bool
    stance: Stance
    pool: int
    mountain: int
    balance: Decimal


class Cell(Struct, frozen=True):
    """Its successive `values`, one for each deal that changed it.

    It is `fresh` if the last deal wrote the last of them.
    """

    values: tuple[int, ...] = ()
    fresh: bool = False

    @property
    def total(self) -> int:
        return self.values[-1] if self.values else 0


class Whists(Struct, frozen=True):
    against: Seat
    cell: Cell


class Side(Struct, frozen=True):
    """A seat's third of the sheet. `whists` are against the next seat, then the one after.

    `balance` is the running result to two decimals, and `thirds` is exactly three times it. It is
    the sum of `net_whists` and `from_mountain`, where the `unfilled` pool counts as mountain.
    """

    seat: Seat
    pool: Cell
    mountain: Cell
    whists: tuple[Whists, ...]
    balance: Decimal
    thirds: int
    unfilled: int
    from_mountain: Decimal
    net_whists: int


class Table(Part, frozen=True, kw_only=True):
    """What lies on the table, as `viewer` sees it. A spectator and the host are no viewer."""

    viewer: Seat | None
    options: Options
    phase: str
    """The name of its class in lower case, but `playing` while a claim stands."""
    number: int
    players: tuple[Player, ...]
    """Clockwise, in the same order for everyone."""

    dealer: Seat
    eldest: Seat
    turn: Seat | None
    """Whose call or card is due. Nobody's is while a claim stands, or between deals."""

    mover: Seat | None
    """Who makes that move: a catcher or an open whister plays for the partner too."""

    streak: int
    exit_level: int
    price: int
    """Like the streak and the exit level, it is the next deal's once this one is scored."""

    calls: tuple[Call, ...]
    bid: Bid | None
    """The highest so far."""

    declarer: Seat | None
    defenders: tuple[Seat, ...]
    """The first and the second, once there is a declarer."""

    contract: Bid | None
    kind: Kind
    trump: int
    """A suit, or `NO_TRUMP`."""

    open: bool
    """Whether a lone whister chose open play."""

    talon: Cards
    """Empty while it is face down."""

    trick: Trick | None
    """The one being played. It is empty as soon as the last is taken, which is then `previous`."""

    previous: Trick | None
    layout: tuple[LaidOut, ...]
    """A misère's twelve cards, if the viewer may see them."""

    claim: StandingClaim | None
    result: ScoredDeal | None
    """This deal's, once it is scored. It stays when the pool is over."""

    ending: Ending | None
    """None while the pool runs, and after it is called off."""

    settlement: tuple[Side, ...]
    """Empty until the pool is over."""


class OwnHand(Part, frozen=True, kw_only=True):
    """A seat's cards, sorted, and its legal moves. What it cannot do now is empty or False."""

    seat: Seat
    cards: Cards
    """Twelve while declaring."""

    discard: Cards = ()
    partner: Seat | None = None
    """The defender whose `partner_cards` this seat plays too."""

    partner_cards: Cards = ()
    played_by: Seat | None = None
    """The partner who plays this seat's cards."""

    tricks: tuple[Trick, ...] = ()
    """Every finished trick of the deal, for a bot's memory. A screen shows only the previous."""

    bids: tuple[Bid, ...] = ()
    may_pass: bool = False
    contracts: tuple[Bid, ...] = ()
    """Any of them goes with any two `cards` in `Declare`."""

    may_give_up: bool = False
    may_whist: bool = False
    may_half_whist: bool = False
    may_choose_play: bool = False
    may_catch: bool = False
    playable: Cards = ()
    """Of `cards`, or of `partner_cards` if `for_partner`."""

    for_partner: bool = False
    offers: tuple[Offer, ...] = ()
    """The claims that it could make, the fewest tricks first."""

    may_answer: bool = False
    may_withdraw: bool = False
    may_take_rest: bool = False
    may_deal: bool = False

    def due_moves(self) -> Iterator[a.Action]:
        """Every legal move that the table is waiting for, short of the next deal."""
        if self.may_pass:
            yield a.Pass()
        yield from map(a.MakeBid, self.bids)
        for contract in self.contracts:
            yield from (a.Declare(pair, contract) for pair in combinations(self.cards, 2))
        if self.may_give_up:
            yield a.GiveUp()
        if self.may_whist:
            yield a.Whist()
        if self.may_half_whist:
            yield a.HalfWhist()
        if self.may_choose_play:
            yield from (a.ChoosePlay(open=True), a.ChoosePlay(open=False))
        if self.may_catch:
            yield a.Catch()
        yield from map(a.Play, self.playable)
        if self.may_answer:
            yield from (a.Accept(), a.Reject())


class Sheet(Part, frozen=True):
    """The same for everyone, and changed only by a scored deal. `deals` are oldest first."""

    size: int
    sides: tuple[Side, ...]
    deals: tuple[ScoredDeal, ...]


class Conventions(Part, frozen=True):
    options: Options
