"""What players and the administrator may send."""

from msgspec import Struct

from games.engine.core import Seat
from games.engine.kittens.cards import Card, Cards


class Move(Struct, frozen=True, tag=str.lower, forbid_unknown_fields=True):
    pass


class Draw(Move, frozen=True):
    pass


class Play(Move, frozen=True):
    """One card, or a combo. Three of a kind and five different name the card `wanted`."""

    cards: Cards
    target: Seat | None = None
    wanted: Card | None = None


class Nope(Move, frozen=True):
    """`answers` is the number of the play that it cancels."""

    answers: int


class Give(Move, frozen=True):
    card: Card


class Hide(Move, frozen=True):
    """Puts a defused kitten back, under `depth` cards."""

    depth: int


class Inspect(Move, frozen=True):
    """The administrator looks at the draw pile."""


PlayerMove = Draw | Play | Nope | Give | Hide
Action = PlayerMove | Inspect
