from msgspec import Struct
from msgspec.structs import replace

from games.engine.core import Seat
from games.engine.kittens.actions import Play
from games.engine.kittens.cards import Card, Cards, in_order, without
from games.engine.kittens.options import Options

Foresight = tuple[Card | None, ...]
"""What one player knows of the pile, from the top down."""


class Turn(Struct, frozen=True):
    """`owed` counts the turn in progress. `direction` is 1 in seat order and -1 against it."""

    seat: Seat
    owed: int = 1
    direction: int = 1
    attacked: bool = False


class Pile(Struct, frozen=True):
    """The top card is first. What people know of it travels along, so a Nope restores both."""

    cards: Cards
    known: tuple[tuple[Seat, Foresight], ...] = ()

    def known_to(self, seat: Seat) -> Foresight:
        return dict(self.known).get(seat, ())


class Holding(Struct, frozen=True):
    seat: Seat
    cards: Cards
    newest: Card | None = None


class Played(Struct, frozen=True):
    """An action, and the Nopes on top of it."""

    seat: Seat
    play: Play
    nopes: int = 0

    @property
    def cancelled(self) -> bool:
        return self.nopes % 2 == 1


class Transfer(Struct, frozen=True):
    card: Card
    giver: Seat
    taker: Seat


class Phase(Struct, frozen=True, tag=True):
    pass


class Playing(Phase, frozen=True):
    """There is nothing to cancel."""


class Revocable(Phase, frozen=True):
    """Play goes on, but a Nope would bring back this `turn` and `pile` and undo the `transfer`."""

    played: Played
    turn: Turn
    pile: Pile
    transfer: Transfer | None


class Pending(Phase, frozen=True):
    """The timed window: the action has yet to take effect."""

    played: Played
    until: int


class Giving(Phase, frozen=True):
    giver: Seat
    until: int


class Hiding(Phase, frozen=True):
    """The current player has a defused kitten to put back."""

    until: int


class Over(Phase, frozen=True):
    winner: Seat | None


class Inspection(Struct, frozen=True):
    cards: Cards
    move: int


class State(Struct, frozen=True, kw_only=True):
    """Only the living have `holdings`. `move` counts the changes to the table."""

    options: Options
    seats: tuple[Seat, ...]
    holdings: tuple[Holding, ...]
    pile: Pile
    turn: Turn
    phase: Playing | Revocable | Pending | Giving | Hiding | Over = Playing()
    discards: Cards = ()
    vanished: Cards = ()
    exploded: tuple[Seat, ...] = ()
    move: int = 0
    plays: int = 0
    inspection: Inspection | None = None

    @property
    def hands(self) -> dict[Seat, Cards]:
        return {holding.seat: holding.cards for holding in self.holdings}


def add_card(state: State, seat: Seat, card: Card) -> State:
    return _with_holding(state, Holding(seat, in_order((*state.hands[seat], card)), newest=card))


def remove_cards(state: State, seat: Seat, *cards: Card) -> State:
    return _with_holding(state, Holding(seat, without(state.hands[seat], *cards)))


def discard(state: State, seat: Seat, *cards: Card) -> State:
    return replace(remove_cards(state, seat, *cards), discards=state.discards + cards)


def _with_holding(state: State, new: Holding) -> State:
    holdings = tuple(new if old.seat == new.seat else old for old in state.holdings)
    return replace(state, holdings=holdings)
