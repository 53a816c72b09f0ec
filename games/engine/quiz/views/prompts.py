"""The choices put to one player. The host gets the same ones, to move for anyone."""

from games.engine.core import Part, Seat
from games.engine.quiz import auction, cat, written
from games.engine.quiz import phases as p
from games.engine.quiz.actions import MAX_REPLY_LENGTH
from games.engine.quiz.script import Prices
from games.engine.quiz.state import State
from games.engine.quiz.views import stage
from games.engine.quiz.views.cards import CatCard, FinalTheme, QuestionCard

MOST_PRICE_BUTTONS = 12


class Prompt(Part, frozen=True):
    seat: Seat


class GivePrompt(Prompt, frozen=True):
    cat: CatCard
    receivers: tuple[Seat, ...]


class PricePrompt(Prompt, frozen=True):
    """`choices` is empty when there are too many to list."""

    theme: str
    prices: Prices
    choices: tuple[int, ...]


class BidPrompt(Prompt, frozen=True):
    """`lowest` and `highest` bound a raise, and are None when only all-in can outbid."""

    theme: str
    best: p.Bid | None
    lowest: int | None
    highest: int | None
    all_in: int | None


class StrikePrompt(Prompt, frozen=True):
    themes: tuple[FinalTheme, ...]


class BetPrompt(Prompt, frozen=True):
    theme: str
    highest: int


class WritePrompt(Prompt, frozen=True):
    question: QuestionCard
    draft: str
    max_length: int = MAX_REPLY_LENGTH


def awaited(state: State) -> tuple[Seat, ...]:
    match phase := state.phase:
        case p.CatOffered() if phase.play.opener is not None:
            return (phase.play.opener,)
        case p.CatPricing():
            return (phase.seat,)
        case p.Bidding():
            return (phase.bidder,)
        case p.Striking():
            return phase.seats[:1]
        case p.Betting() | p.Writing():
            return written.awaited(phase)
    return ()


def prompt(state: State, seat: Seat, *, own: bool) -> Prompt:
    """The prompt of an awaited seat. Only the player's `own` screen gets their draft."""
    match phase := state.phase:
        case p.CatOffered():
            return GivePrompt(seat, stage.cat_card(state, phase), cat.receivers(state, phase.play))
        case p.CatPricing():
            bagged = cat.cat_in(state, phase.play)
            choices = bagged.prices.choices
            listed = tuple(choices) if len(choices) <= MOST_PRICE_BUTTONS else ()
            return PricePrompt(seat, bagged.theme, bagged.prices, listed)
        case p.Bidding():
            return _bid_prompt(state, phase)
        case p.Betting():
            theme = stage.theme_name(state, phase.play)
            return BetPrompt(seat, theme, written.max_bet(state, seat))
        case p.Writing():
            draft = written.slip_of(phase, seat).text if own else ""
            return WritePrompt(seat, stage.question_card(state, phase.play), draft)
    return StrikePrompt(seat, stage.final_themes(state))


def _bid_prompt(state: State, phase: p.Bidding) -> BidPrompt:
    seat = phase.bidder
    raises = auction.raises(state, phase)
    return BidPrompt(
        seat=seat,
        theme=stage.theme_name(state, phase.play),
        best=phase.bids[-1] if phase.bids else None,
        lowest=raises[0] if raises else None,
        highest=raises[-1] if raises else None,
        all_in=state.score(seat) if auction.may_go_all_in(state, phase, seat) else None,
    )
