"""The phases of a quiz. Each holds only its own data; moments are on the game clock."""

from typing import Literal

from msgspec import Struct, field

from games.engine.core import Seat
from games.engine.quiz.script import ModifierKind
from games.engine.quiz.typed import Ruling


class Cell(Struct, frozen=True, array_like=True):
    theme: int
    index: int


class Change(Struct, frozen=True, omit_defaults=True):
    """What a verdict did to a score. The host has `corrected` that score by so much since.

    With no host, an `unsure` reply stands as a miss until the others have voted on it.
    """

    seat: Seat
    correct: bool
    points: int
    reply: str = ""
    corrected: int = 0
    unsure: bool = False


class Reaction(Struct, frozen=True, array_like=True):
    """`rest_us` is what rounding took off `ms`. It settles the closest races.

    A press that lost `by_a_hair` was too close to the fastest for its margin to be trusted.
    """

    seat: Seat
    ms: int
    member: int | None = field(default=None, name="hand")
    rest_us: int = 0
    by_a_hair: bool = False


class Play(Struct, frozen=True):
    """One question from its opening to its answer. `seats` were in the room when it began."""

    cell: Cell
    opener: Seat | None
    seats: tuple[Seat, ...]
    price: int
    changes: tuple[Change, ...] = ()
    reactions: tuple[Reaction, ...] = ()


class Tagged(Struct, frozen=True, tag=True, tag_field="phase"):
    pass


class Lobby(Tagged, frozen=True):
    pass


class RoundIntro(Tagged, frozen=True):
    pass


class Picking(Tagged, frozen=True):
    pass


class SuddenDeath(Tagged, frozen=True):
    """The tied leaders wait for their next question."""


class Results(Tagged, frozen=True):
    """The `champion` has won a sudden death."""

    seats: tuple[Seat, ...]
    champion: Seat | None = None


class InPlay(Tagged, frozen=True):
    """Any phase between the opening of a question and the end of its answer."""

    play: Play


class Lock(Struct, frozen=True):
    seat: Seat
    until: int
    member: int | None = field(default=None, name="hand")


class Buzzer(Struct, frozen=True):
    """The current opening of the buzzer, or the coming one. A press names it by `opening`."""

    opening: int
    armed_at: int
    locks: tuple[Lock, ...] = ()


class Reading(InPlay, frozen=True):
    buzzer: Buzzer
    added_ms: int = 0


class Open(InPlay, frozen=True):
    """`first` is the opening that ends the reading. The first press sets `stopped_at`.

    `presses` has one for each member; only a seat's best will count.
    While the question is still `reading`, the time from `opens_at` to `until` has yet to begin.
    """

    buzzer: Buzzer
    first: bool
    opens_at: int
    until: int
    presses: tuple[Reaction, ...] = ()
    stopped_at: int | None = None
    collect_until: int | None = None
    reading: bool = False


class Answering(InPlay, frozen=True):
    buzzer: Buzzer
    seat: Seat
    left_ms: int
    order: tuple[Reaction, ...] = ()
    reply: str | None = None
    reading: bool = False


class CatOffered(InPlay, frozen=True):
    pass


class CatPricing(InPlay, frozen=True):
    seat: Seat


class Bid(Struct, frozen=True):
    seat: Seat
    amount: int
    all_in: bool


class Bidding(InPlay, frozen=True):
    """`bids` holds each player's latest, the highest last."""

    bidder: Seat
    bids: tuple[Bid, ...] = ()
    passed: tuple[Seat, ...] = ()


class Announced(InPlay, frozen=True):
    """Everyone learns who will answer alone; the question is still hidden.

    In an auction, the buyer had to beat the `outbid`.
    """

    seat: Seat
    outbid: tuple[Bid, ...] = ()


class Alone(InPlay, frozen=True):
    seat: Seat
    reply: str | None = None


class Swapping(Tagged, frozen=True):
    cell: Cell
    seat: Seat


class Shift(Struct, frozen=True):
    seat: Seat
    was: int
    becomes: int


class Surprise(Tagged, frozen=True):
    """A modifier that has taken effect."""

    cell: Cell
    seat: Seat
    kind: ModifierKind
    shifts: tuple[Shift, ...]
    until: int | None


class Striking(Tagged, frozen=True):
    """`seats` are the finalists, and the first of them strikes next."""

    seats: tuple[Seat, ...]


class LastTheme(Tagged, frozen=True):
    """The finalists wait for a question that has a kind of its own. The first of them opens it."""

    seats: tuple[Seat, ...]


class Slip(Struct, frozen=True, omit_defaults=True):
    """A player's secrets in a written question.

    The text is a draft until it is handed in; while bets are placed, it is the bet being typed.
    The `bet` is as it was placed. What is at stake is no more than the score at the verdict.
    It was handed in `after_ms` on the clock, which with a speed bonus makes it `worth` less.

    Once the question is closed, equal replies share a `group`, named by its first seat.
    """

    seat: Seat
    bet: int | None = None
    text: str = ""
    handed_in: bool = False
    after_ms: int | None = None
    worth: int | None = None
    group: Seat | None = None
    ruling: Ruling | None = None
    hidden: bool = False


class NoFinalists(Tagged, frozen=True):
    """The `benched` were betting until a correction put the last of them out."""

    benched: tuple[Slip, ...] = ()


class Written(InPlay, frozen=True):
    """Any phase of a question that everyone answers in secret."""

    slips: tuple[Slip, ...]


class Betting(Written, frozen=True):
    """A correction has put the `benched` out of the final, and the next may bring them back."""

    benched: tuple[Slip, ...] = ()


class Writing(Written, frozen=True):
    pass


class Checking(Written, frozen=True):
    """Every slip has a ruling, which only the host sees until they confirm them all."""


class Revealing(Written, frozen=True):
    """The slips are in the order of the reveal; `shown` is the one being judged.

    The rest of a crowd were `settled` all at once.
    """

    shown: Seat | None = None
    settled: tuple[Slip, ...] = ()


class AnswerShown(InPlay, frozen=True):
    ending: Literal["right", "missed", "time_up", "gift", "revealed"]
    until: int | None


Phase = (
    Lobby
    | RoundIntro
    | Picking
    | Reading
    | Open
    | Answering
    | CatOffered
    | CatPricing
    | Bidding
    | Announced
    | Alone
    | Swapping
    | Surprise
    | NoFinalists
    | Striking
    | LastTheme
    | Betting
    | Writing
    | Checking
    | Revealing
    | AnswerShown
    | SuddenDeath
    | Results
)
