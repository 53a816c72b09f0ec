"""The choices put to one player. The host gets the same ones, to move for anyone."""

from games.engine.core import Part, Seat
from games.engine.quiz import auction, cat, replies, slideshow, written
from games.engine.quiz import phases as p
from games.engine.quiz.actions import MAX_REPLY_LENGTH
from games.engine.quiz.reveal import at_stake
from games.engine.quiz.scoring import bets, is_unjudged
from games.engine.quiz.script import Form, Item, Prices
from games.engine.quiz.state import State
from games.engine.quiz.views import stage
from games.engine.quiz.views.cards import CatCard, Choice, FinalTheme, QuestionCard, Uncovering
from games.engine.quiz.views.questions import choices, question_card, reply_in_words, theme_name

MOST_PRICE_BUTTONS = 12


class Prompt(Part, frozen=True):
    seat: Seat


class Draft(Part, frozen=True):
    """`of` names what is being asked, so that a field does not carry its text into the next."""

    text: str
    of: str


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
    draft: Draft
    lowest: int = 1
    secret: bool = True


class WritePrompt(Prompt, frozen=True):
    question: QuestionCard
    draft: Draft
    bet: int | None
    max_length: int = MAX_REPLY_LENGTH


class ReplyPrompt(Prompt, frozen=True):
    """An option, a number or a point: in `secret` like everyone's, or from the one who answers."""

    form: Form
    secret: bool
    texts: tuple[str, ...]
    options: tuple[Choice, ...]
    picture: Item | None
    draft: Draft
    uncovering: Uncovering


class GamePrompt(Prompt, frozen=True):
    """`page` is empty until the last slide is up. With a `draft`, words will do as well."""

    secret: bool
    texts: tuple[str, ...]
    page: str
    score: int
    draft: Draft | None
    max_length: int = MAX_REPLY_LENGTH
    lost: str = replies.LOST


class PlayedGame(Part, frozen=True):
    """The page stays until the verdict, to show how it ended."""

    seat: Seat
    page: str
    score: int
    given: str


class Partner(Part, frozen=True):
    seat: Seat
    score: int


class SwapPrompt(Prompt, frozen=True):
    partners: tuple[Partner, ...]


def awaited(state: State) -> tuple[Seat, ...]:
    match phase := state.phase:
        case p.CatOffered() if phase.play.opener is not None:
            return (phase.play.opener,)
        case p.CatPricing() | p.Swapping():
            return (phase.seat,)
        case p.Answering() | p.Alone() if phase.reply is None and _takes_choice(state, phase.play):
            return (phase.seat,)
        case p.Bidding():
            return (phase.bidder,)
        case p.Striking():
            return phase.seats[:1]
        case p.Betting() | p.Writing():
            return written.awaited(phase)
    return ()


def awaits(state: State, seat: Seat) -> bool:
    """Without going through a whole crowd for each of its phones."""
    if isinstance(state.phase, p.Betting | p.Writing):
        return written.awaits(state.phase, seat)
    return seat in awaited(state)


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
            theme, typed = theme_name(state, phase.play), draft(state, seat, own=own)
            allowed = bets(state, phase.play, seat)
            secret = state.question(phase.play.cell).kind != "daily_double"
            return BetPrompt(seat, theme, allowed[-1], typed, allowed[0], secret)
        case p.InPlay() if state.question(phase.play.cell).form == "game":
            return _game_prompt(state, phase.play, seat, draft(state, seat, own=own))
        case p.Writing() if not _takes_choice(state, phase.play):
            card, typed = question_card(state, phase.play), draft(state, seat, own=own)
            bet = at_stake(state, phase.play, written.slip_of(phase, seat)) if own else None
            return WritePrompt(seat, card, typed, bet)
        case p.Writing() | p.Answering() | p.Alone():
            return _reply_prompt(state, phase.play, seat, draft(state, seat, own=own))
        case p.Swapping():
            others = (one for one in state.players if one.seat != seat)
            return SwapPrompt(seat, tuple(Partner(one.seat, one.score) for one in others))
    return StrikePrompt(seat, stage.final_themes(state))


def played_game(state: State, seat: Seat, *, own: bool) -> PlayedGame | None:
    phase = state.phase
    page = _game_page(state, phase.play) if isinstance(phase, p.InPlay) else ""
    if not page or awaits(state, seat):
        return None
    match phase:
        case p.Answering() | p.Alone() if phase.seat == seat and phase.reply is not None:
            reply = phase.reply
        case p.Writing() | p.Checking() | p.Revealing() if is_unjudged(phase.play, seat):
            reply = written.slip_of(phase, seat).text if own else ""
        case _:
            return None
    given = reply_in_words(state.question(phase.play.cell), reply)
    return PlayedGame(seat, page, state.score(seat), given)


def draft(state: State, seat: Seat, *, own: bool) -> Draft:
    phase = state.phase
    assert isinstance(phase, p.InPlay)
    text = state.pilot.draft if state.pilot else ""
    if isinstance(phase, p.Written):
        text = written.slip_of(phase, seat).text
    cell = phase.play.cell
    return Draft(text if own else "", of=f"{state.round_index}.{cell.theme}.{cell.index}")


def _bid_prompt(state: State, phase: p.Bidding) -> BidPrompt:
    seat = phase.bidder
    raises = auction.raises(state, phase)
    return BidPrompt(
        seat=seat,
        theme=theme_name(state, phase.play),
        best=phase.bids[-1] if phase.bids else None,
        lowest=raises[0] if raises else None,
        highest=raises[-1] if raises else None,
        all_in=state.score(seat) if auction.may_go_all_in(state, phase, seat) else None,
    )


def _takes_choice(state: State, play: p.Play) -> bool:
    """Options, a picture to point at or a game reach a phone only once the last slide is up."""
    form = state.question(play.cell).form
    return form == "number" or (form != "words" and not slideshow.has_more(state))


def _reply_prompt(state: State, play: p.Play, seat: Seat, typed: Draft) -> ReplyPrompt:
    question, card = state.question(play.cell), question_card(state, play)
    picture = replies.picture(question) if question.form == "point" else None
    secret = isinstance(state.phase, p.Writing)
    form, texts = question.form, card.texts
    options = choices(state, play) if form == "option" else card.options
    return ReplyPrompt(seat, form, secret, texts, options, picture, typed, card.uncovering)


def _game_prompt(state: State, play: p.Play, seat: Seat, typed: Draft) -> GamePrompt:
    question, secret = state.question(play.cell), isinstance(state.phase, p.Writing)
    if replies.is_verdict(question, typed.text):
        typed = Draft("", typed.of)
    # Not every page gives a verdict, and here there is nobody to say the answer to.
    may_type = question.takes_words and (secret or state.pilot)
    texts, page = question_card(state, play).texts, _game_page(state, play)
    return GamePrompt(seat, secret, texts, page, state.score(seat), typed if may_type else None)


def _game_page(state: State, play: p.Play) -> str:
    question = state.question(play.cell)
    page = replies.page(question) if question.form == "game" else None
    return page.value if page and not slideshow.has_more(state) else ""
