"""The middle of the TV, which the host's screen repeats."""

from functools import lru_cache
from typing import Literal, assert_never

from games.engine.core import Part, Seat
from games.engine.quiz import auction
from games.engine.quiz import phases as p
from games.engine.quiz.cat import cat_in
from games.engine.quiz.scoring import stakes
from games.engine.quiz.script import Round
from games.engine.quiz.state import FEW, State
from games.engine.quiz.views import cards as c
from games.engine.quiz.views import leaders
from games.engine.quiz.views.groups import groups
from games.engine.quiz.views.questions import (
    answer_card,
    question_card,
    reveal_card,
    theme_name,
    whole_question_card,
)


def tv_stage(state: State) -> Part:
    """After a theme the host keeps the board, to pick from."""
    return (None if state.standings_shown else leaders.after_a_theme(state)) or stage(state)


def hosts_stage(state: State) -> Part:
    """The host's work takes the large pane: a question to read out, or replies to check."""
    match phase := state.phase:
        case p.Open() | p.Answering() if not state.standings_shown:
            return whole_question_card(state, phase.play)
        case p.Checking() if state.verdict_at is None and not state.standings_shown:
            return groups(state, phase)
    return stage(state)


def stage(state: State) -> Part:
    if state.standings_shown:
        return leaders.StandingsCard(leaders.after_a_round(state, leaders.ON_REQUEST))
    match phase := state.phase:
        case p.Lobby():
            return c.Welcome(state.settings.everyone_answers)
        case p.RoundIntro():
            return _round_card(state)
        case p.Picking():
            return board(state)
        case p.CatOffered() | p.CatPricing():
            return cat_card(state, phase)
        case p.Bidding():
            bidders = tuple(_bidder(state, phase, seat) for seat in phase.play.seats)
            return c.AuctionCard(theme_name(state, phase.play), phase.play.price, bidders)
        case p.Announced():
            kind = state.question(phase.play.cell).kind
            gain, loss = stakes(state, phase.play)
            return c.SoloCard(kind, theme_name(state, phase.play), phase.seat, gain, loss)
        case p.Reading() | p.Open() | p.Answering() | p.Alone() | p.Writing() | p.Checking():
            return question_card(state, phase.play)
        case p.AnswerShown() if phase.ending == "gift":
            return c.GiftCard(phase.play.changes)
        case p.AnswerShown():
            return answer_card(state, phase)
        case p.Swapping():
            return c.SurpriseCard("swap", phase.seat, ())
        case p.Surprise():
            return c.SurpriseCard(phase.kind, phase.seat, phase.shifts)
        case p.NoFinalists():
            return c.NoFinalistsCard()
        case p.Striking():
            return c.StrikeCard(final_themes(state))
        case p.LastTheme():
            return c.LastThemeCard(state.round.themes[state.unplayed[0].theme].name)
        case p.Betting() if state.question(phase.play.cell).kind == "daily_double":
            return c.DoubleCard(theme_name(state, phase.play), phase.play.seats[0])
        case p.Betting():
            return c.BetsCard(theme_name(state, phase.play), state.round.final)
        case p.Revealing():
            return reveal_card(state, phase)
        case p.SuddenDeath():
            assert state.tiebreak
            aloud = len(state.played) >= len(state.tiebreak.spare)
            return c.SuddenDeathCard(state.tiebreak.seats, aloud)
        case p.Results():
            return leaders.results_card(state)
    assert_never(phase)


def board(state: State) -> c.Board:
    return _board(state.round, state.played, state.settings.themes_in_columns)


@lru_cache(maxsize=1)
def _board(round_: Round, played: tuple[p.Cell, ...], in_columns: bool) -> c.Board:
    """Every screen of a room asks for the same one in turn."""
    width = max(len(theme.questions) for theme in round_.themes)
    rows = []
    for row, theme in enumerate(round_.themes):
        cells = tuple(
            c.BoardCell(row, column, question.price, p.Cell(row, column) in played)
            if question
            else None
            for column, question in enumerate(theme.questions)
        )
        rows.append(c.BoardRow(theme.name, cells + (None,) * (width - len(cells))))
    return c.Board(tuple(rows), in_columns)


def cat_card(state: State, phase: p.CatOffered | p.CatPricing) -> c.CatCard:
    cat = cat_in(state, phase.play)
    if isinstance(phase, p.CatOffered) and cat.told != "before":
        return c.CatCard(None, None)
    return c.CatCard(cat.theme, cat.prices)


def final_themes(state: State) -> tuple[c.FinalTheme, ...]:
    return tuple(
        c.FinalTheme(index, theme.name, struck=p.Cell(index, 0) in state.played)
        for index, theme in enumerate(state.round.themes)
    )


def _round_card(state: State) -> c.RoundCard:
    so_far = state.script.rounds[: state.round_index + 1]
    return c.RoundCard(
        name=state.round.name,
        number=sum(not earlier.final for earlier in so_far),
        final=state.round.final,
        themes=tuple(theme.name for theme in state.round.themes),
        comment=state.round.comment,
        standings=leaders.after_a_round(state, FEW) if state.round_index and state.log else None,
    )


def _bidder(state: State, phase: p.Bidding, seat: Seat) -> c.Bidder:
    bid = next((bid for bid in phase.bids if bid.seat == seat), None)
    standing: Literal["asked", "leads", "waits", "passed", "out"] = "waits"
    if seat == phase.bidder:
        standing = "asked"
    elif seat in phase.passed:
        standing = "passed"
    elif bid and bid == phase.bids[-1]:
        standing = "leads"
    elif phase.bids and not auction.in_the_running(state, phase, seat):
        standing = "out"
    return c.Bidder(seat, standing, bid.amount if bid else None, bool(bid and bid.all_in))
