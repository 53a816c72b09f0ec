"""What players may send, such as `{"type": "play", "card": 7}`."""

from msgspec import Struct

from games.engine.preferans.bids import Bid
from games.engine.preferans.cards import Card


class Move(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class MakeBid(Move, frozen=True, tag="bid"):
    bid: Bid


class Pass(Move, frozen=True, tag="pass"):
    """In the auction, in place of a whist, or to decline the catcher's role."""


class Declare(Move, frozen=True, tag="declare"):
    """The contract of a misère is `MISERE`."""

    discard: tuple[Card, Card]
    contract: Bid


class GiveUp(Move, frozen=True, tag="give_up"):
    """Without three."""


class Whist(Move, frozen=True, tag="whist"):
    pass


class HalfWhist(Move, frozen=True, tag="half_whist"):
    pass


class ChoosePlay(Move, frozen=True, tag="choose_play"):
    """A lone whister picks open or closed play."""

    open: bool


class Catch(Move, frozen=True, tag="catch"):
    pass


class Play(Move, frozen=True, tag="play"):
    """From the hand whose turn it is, which may be the partner's."""

    card: Card


class Claim(Move, frozen=True, tag="claim"):
    """Proposes the declarer's final count of tricks."""

    tricks: int


class Accept(Move, frozen=True, tag="accept"):
    pass


class Reject(Move, frozen=True, tag="reject"):
    pass


class Withdraw(Move, frozen=True, tag="withdraw"):
    pass


class TakeRest(Move, frozen=True, tag="take_rest"):
    """The rest are mine. It is final, so the screen asks for the second tap before it sends."""


class NextDeal(Move, frozen=True, tag="next_deal"):
    pass


Action = (
    MakeBid
    | Pass
    | Declare
    | GiveUp
    | Whist
    | HalfWhist
    | ChoosePlay
    | Catch
    | Play
    | Claim
    | Accept
    | Reject
    | Withdraw
    | TakeRest
    | NextDeal
)
