"""The cards of the stage. Everything on them is public."""

from typing import Literal

from games.engine.core import Part, Seat
from games.engine.quiz.phases import Change, Shift
from games.engine.quiz.script import Item, Kind, ModifierKind, Prices
from games.engine.quiz.settings import Settings
from games.engine.quiz.views.leaders import Standings
from games.engine.quiz.views.spread import Bars, NumberLine

REVEAL_ROWS = 6
MOST_BIDDERS = 8


class Welcome(Part, frozen=True):
    everyone_answers: bool = False


class Guide(Part, frozen=True):
    """How to play, by this room's rules."""

    settings: Settings


class RoundCard(Part, frozen=True):
    name: str
    number: int
    final: bool
    themes: tuple[str, ...]
    comment: str
    standings: Standings | None = None


class SuddenDeathCard(Part, frozen=True):
    """With no spare question left, the host asks one `aloud`."""

    seats: tuple[Seat, ...]
    aloud: bool


class BoardCell(Part, frozen=True):
    theme: int
    index: int
    price: int
    played: bool


class BoardRow(Part, frozen=True):
    """Short rows are padded with gaps."""

    name: str
    cells: tuple[BoardCell | None, ...]


class Board(Part, frozen=True):
    rows: tuple[BoardRow, ...]
    in_columns: bool = False


class CatCard(Part, frozen=True):
    """Theme and prices are None while they are still a secret."""

    theme: str | None
    prices: Prices | None


class Bidder(Part, frozen=True):
    seat: Seat
    standing: Literal["asked", "leads", "waits", "passed", "out"]
    amount: int | None
    all_in: bool


class AuctionCard(Part, frozen=True):
    theme: str
    price: int
    bidders: tuple[Bidder, ...]

    @property
    def bidders_in_sight(self) -> tuple[Bidder, ...]:
        """Of a crowd, only the two who matter now."""
        if len(self.bidders) <= MOST_BIDDERS:
            return self.bidders
        return tuple(one for one in self.bidders if one.standing in ("asked", "leads"))

    @property
    def waiting_out_of_sight(self) -> int:
        hidden = set(self.bidders) - set(self.bidders_in_sight)
        return sum(one.standing == "waits" for one in hidden)


class SoloCard(Part, frozen=True):
    kind: Kind
    theme: str
    seat: Seat
    gain: int
    loss: int


class SurpriseCard(Part, frozen=True):
    """There are no `shifts` until a swap's other player is chosen."""

    kind: ModifierKind
    seat: Seat
    shifts: tuple[Shift, ...]


class Pick(Part, frozen=True):
    seat: Seat
    reply: str
    wrong: bool


class Choice(Part, frozen=True):
    label: str
    content: tuple[Item, ...]
    picked_by: tuple[Seat, ...]
    wrong: bool
    right: bool


class Spot(Part, frozen=True):
    """A place on the last picture: a player's, or with a `radius` the right one.

    In a crowd it is nobody's, and only `right` or not.
    """

    x: float
    y: float
    seat: Seat | None = None
    radius: float = 0
    right: bool = False


class Uncovering(Part, frozen=True):
    """Covered pictures have so many thousandths `shown`. The rest come between the two moments."""

    shown: int = 0
    since: int | None = None
    until: int | None = None


class SlideCard(Part, frozen=True):
    """The last `below` of the texts stand under the media."""

    texts: tuple[str, ...]
    media: tuple[Item, ...]
    below: int

    @property
    def texts_above(self) -> tuple[str, ...]:
        return self.texts[: len(self.texts) - self.below]

    @property
    def texts_below(self) -> tuple[str, ...]:
        return self.texts[len(self.texts) - self.below :]


class QuestionCard(SlideCard, frozen=True):
    """`prompt` is the theme's comment, which often holds the task for all its questions.

    The theme has its colour from its `row` of the board.
    """

    theme: str
    price: int | None
    kind: Kind
    prompt: str
    options: tuple[Choice, ...]
    wordless: bool
    slide: int
    spots: tuple[Spot, ...]
    uncovering: Uncovering
    row: int = 0


class AnswerCard(SlideCard, frozen=True):
    theme: str
    question: tuple[str, ...]
    answer: str
    comment: str
    options: tuple[Choice, ...]
    slide: int
    spots: tuple[Spot, ...]
    spread: Bars | NumberLine | None = None
    row: int = 0


class GiftCard(Part, frozen=True):
    changes: tuple[Change, ...]


class NoFinalistsCard(Part, frozen=True):
    pass


class FinalTheme(Part, frozen=True):
    index: int
    name: str
    struck: bool


class StrikeCard(Part, frozen=True):
    themes: tuple[FinalTheme, ...]


class LastThemeCard(Part, frozen=True):
    theme: str


class BetsCard(Part, frozen=True):
    theme: str
    final: bool


class DoubleCard(Part, frozen=True):
    theme: str
    seat: Seat


class RevealRow(Part, frozen=True):
    """The text is None until it is shown; the bet and the change until the verdict."""

    seat: Seat
    text: str | None
    bet: int | None
    change: Change | None
    hidden: bool = False


class RevealCard(Part, frozen=True):
    theme: str
    question: tuple[str, ...]
    rows: tuple[RevealRow, ...]
    media: tuple[Item, ...] = ()
    spots: tuple[Spot, ...] = ()
    uncovering: Uncovering = Uncovering()

    @property
    def rows_in_sight(self) -> tuple[RevealRow, ...]:
        """A long list moves up as the reveal goes down it."""
        shown = sum(row.text is not None for row in self.rows)
        end = max(min(shown + 1, len(self.rows)), REVEAL_ROWS)
        return self.rows[end - REVEAL_ROWS : end]
