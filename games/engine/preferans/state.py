"""A pool in progress. The `Deal` gathers what has happened, and the phase says what is due."""

from msgspec import Struct
from msgspec.structs import replace

from games.engine.core import Seat
from games.engine.preferans.bids import MISERE, Bid, strain_of
from games.engine.preferans.cards import NO_TRUMP
from games.engine.preferans.ledger import Ledger, Stance, seats_after
from games.engine.preferans.options import Options
from games.engine.preferans.parts import Call, Cards, Kind, Trick
from games.engine.preferans.transcript import Ending


class Deal(Struct, frozen=True, omit_defaults=True):
    """`seats` run clockwise from the eldest hand, and `hands` go with them.

    `stances` are the first defender's and the second's. `tricks` are the finished ones.
    """

    number: int
    seats: tuple[Seat, ...]
    hands: tuple[Cards, ...]
    talon: Cards
    calls: tuple[Call, ...] = ()
    declarer: Seat | None = None
    discard: Cards = ()
    contract: Bid | None = None
    kind: Kind = ""
    stances: tuple[Stance, Stance] = ("", "")
    open: bool = False
    tricks: tuple[Trick, ...] = ()

    @property
    def eldest(self) -> Seat:
        return self.seats[0]

    @property
    def dealer(self) -> Seat:
        return self.seats[-1]

    @property
    def bid(self) -> Bid | None:
        return next((call.bid for call in reversed(self.calls) if call.bid is not None), None)

    @property
    def trump(self) -> int:
        return NO_TRUMP if self.contract is None else strain_of(self.contract)

    @property
    def defenders(self) -> tuple[Seat, ...]:
        return () if self.declarer is None else self.others(self.declarer)

    @property
    def whisters(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.defenders if self.stance(seat) == "whist")

    @property
    def captain(self) -> Seat | None:
        """The defender who plays both hands."""
        if "catch" in self.stances:
            return self.defenders[self.stances.index("catch")]
        return self.whisters[0] if self.open else None

    def others(self, seat: Seat) -> tuple[Seat, Seat]:
        return seats_after(seat, self.seats)

    def hand(self, seat: Seat) -> Cards:
        return self.hands[self.seats.index(seat)]

    def stance(self, seat: Seat) -> Stance:
        defenders = self.defenders
        return self.stances[defenders.index(seat)] if seat in defenders else ""

    def last_call(self, seat: Seat) -> Call | None:
        return next((call for call in reversed(self.calls) if call.seat == seat), None)

    def is_out(self, seat: Seat) -> bool:
        """Of the auction, by a pass or with a beaten misère."""
        call = self.last_call(seat)
        if call is None:
            return False
        return call.bid is None or (call.bid == MISERE and self.bid != MISERE)

    def won(self) -> dict[Seat, int]:
        winners = [trick.winner for trick in self.tricks]
        return {seat: winners.count(seat) for seat in self.seats}

    def player_of(self, seat: Seat) -> Seat:
        captain = self.captain
        return seat if captain is None or seat == self.declarer else captain

    def with_hand(self, seat: Seat, cards: Cards) -> "Deal":
        held = zip(self.seats, self.hands, strict=True)
        return replace(self, hands=tuple(cards if one == seat else hand for one, hand in held))

    def with_stance(self, seat: Seat, stance: Stance) -> "Deal":
        first, second = self.stances
        stances = (stance, second) if seat == self.defenders[0] else (first, stance)
        return replace(self, stances=stances)


class Bidding(Struct, frozen=True, tag=True):
    turn: Seat


class Declaring(Struct, frozen=True, tag=True):
    turn: Seat
    bid: Bid


class Whisting(Struct, frozen=True, tag=True):
    turn: Seat


class Choosing(Struct, frozen=True, tag=True):
    """A lone whister picks open or closed play."""

    turn: Seat


class Catching(Struct, frozen=True, tag=True):
    turn: Seat


class Playing(Struct, frozen=True, tag=True):
    turn: Seat
    trick: Trick


class Claimed(Struct, frozen=True, tag=True):
    """`seat` proposes the declarer's `tricks`, and those `waiting` have yet to accept."""

    paused: Playing
    seat: Seat
    tricks: int
    waiting: tuple[Seat, ...]


class Scored(Struct, frozen=True, tag=True):
    """`unfinished` is the trick that a claim or "the rest are mine" cut short."""

    unfinished: Trick | None = None


class Over(Struct, frozen=True, tag=True):
    """With no `ending` the pool was called off."""

    ending: Ending | None
    unfinished: Trick | None = None


Turn = Bidding | Declaring | Whisting | Choosing | Catching | Playing
Phase = Turn | Claimed | Scored | Over


class State(Struct, frozen=True):
    """`move` counts the changes that outdate a command."""

    options: Options
    ledger: Ledger
    deal: Deal
    phase: Phase
    streak: int = 0
    move: int = 0

    @property
    def scored(self) -> bool:
        return self.deal.number == len(self.ledger.deals)

    @property
    def turn(self) -> Seat | None:
        return self.phase.turn if isinstance(self.phase, Turn) else None

    @property
    def mover(self) -> Seat | None:
        turn = self.turn
        return None if turn is None else self.deal.player_of(turn)

    @property
    def trick(self) -> Trick | None:
        """The one that is not finished."""
        match self.phase:
            case Playing(trick=trick) | Claimed(paused=Playing(trick=trick)):
                return trick
            case Scored(unfinished=unfinished) | Over(unfinished=unfinished):
                return unfinished
        return None
