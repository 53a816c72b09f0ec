"""The moves, as they come over the socket. The host may also send a player's move for a seat."""

import re
from typing import Annotated, Literal

from msgspec import Meta, Struct

from games.engine.core import Seat
from games.engine.quiz.settings import Settings

MAX_SCORE = 9_999_999
MAX_REPLY_LENGTH = 200

Points = Annotated[int, Meta(ge=-MAX_SCORE, le=MAX_SCORE)]
Reply = Annotated[str, Meta(max_length=MAX_REPLY_LENGTH)]


def _snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class Move(Struct, frozen=True, tag=_snake_case):
    pass


class Next(Move, frozen=True):
    pass


class DontWait(Move, frozen=True):
    pass


class OpenCell(Move, frozen=True):
    theme: int
    index: int


class CallOn(Move, frozen=True):
    """The host presses for a player."""

    seat: Seat


class Judge(Move, frozen=True):
    correct: bool


class ShowAnswer(Move, frozen=True):
    pass


class ToBoard(Move, frozen=True):
    """Leaves an answer without opening the next question in order."""


class Mark(Move, frozen=True):
    """The host's ruling on this player's reply, and on all that are equal to it."""

    seat: Seat
    correct: bool


class Hide(Move, frozen=True):
    """Keeps this player's reply, and all that are equal to it, off the TV."""

    seat: Seat
    hidden: bool = True


class ShowStandings(Move, frozen=True):
    shown: bool = True


class ShowSlide(Move, frozen=True):
    slide: int


class Operate(Move, frozen=True):
    """A button of the media player."""

    button: Literal["play", "pause", "replay"]


class SpendHint(Move, frozen=True):
    seat: Seat


class SetScore(Move, frozen=True):
    seat: Seat
    score: Points


class GiveTurn(Move, frozen=True):
    seat: Seat


class Withdraw(Move, frozen=True):
    pass


class RestoreCell(Move, frozen=True):
    theme: int
    index: int


class AddTime(Move, frozen=True):
    ms: Annotated[int, Meta(ge=1, le=60_000)] = 5000


class SkipTheme(Move, frozen=True):
    pass


class SettleTie(Move, frozen=True):
    pass


class EndRound(Move, frozen=True):
    pass


class JumpToFinal(Move, frozen=True):
    pass


class JumpToResults(Move, frozen=True):
    pass


class Configure(Move, frozen=True):
    settings: Settings


class Press(Move, frozen=True):
    """`lit_ms` is the time since the phone lit; one that has not lit gives `at` instead."""

    opening: int
    lit_ms: float | None = None
    at: float | None = None


class GiveCat(Move, frozen=True):
    to: Seat


class PickPrice(Move, frozen=True):
    price: Points


class Raise(Move, frozen=True):
    amount: Points


class AllIn(Move, frozen=True):
    pass


class Pass(Move, frozen=True):
    pass


class Strike(Move, frozen=True):
    theme: int


class Bet(Move, frozen=True):
    amount: Points


class DraftBet(Move, frozen=True):
    """An amount as it is being typed: a bet, or with no host a bid or a cat's price."""

    text: Reply


class Choose(Move, frozen=True):
    """An option's label, a number or a point, from the player who is answering."""

    text: Reply
    typed: bool = False


class SwapWith(Move, frozen=True):
    seat: Seat


class Draft(Move, frozen=True):
    text: Reply


class HandIn(Move, frozen=True):
    """What is `typed`, here or in `Choose`, is never a mini-game's verdict.

    `lit_ms` is the time since the question's clock came up on the phone.
    """

    text: Reply
    typed: bool = False
    lit_ms: float | None = None


class Guess(Move, frozen=True):
    """A quiet try at a question that another player is answering. It is sent as it is typed."""

    text: Reply


class Vote(Move, frozen=True):
    """On another's reply, in a game with no host. None abstains."""

    accept: bool | None


class Appeal(Move, frozen=True):
    pass


class BotReply(Struct, frozen=True):
    """A bot's reply, which the engine words. It is no `Action`, so no socket can send it."""

    knows: bool


Conduct = (
    Next
    | DontWait
    | OpenCell
    | CallOn
    | Judge
    | ShowAnswer
    | ShowSlide
    | Operate
    | SpendHint
    | ToBoard
    | Mark
    | Hide
    | ShowStandings
)
Correction = (
    SetScore
    | GiveTurn
    | Withdraw
    | RestoreCell
    | AddTime
    | SkipTheme
    | SettleTie
    | EndRound
    | JumpToFinal
    | JumpToResults
    | Configure
)
PlayerMove = (
    Press
    | GiveCat
    | PickPrice
    | Raise
    | AllIn
    | Pass
    | Strike
    | Bet
    | DraftBet
    | Draft
    | HandIn
    | Choose
    | SwapWith
    | Guess
    | Vote
    | Appeal
)
Action = Conduct | Correction | PlayerMove
