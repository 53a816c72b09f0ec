"""The middle of the TV, which the host's screen repeats."""

from typing import Literal, assert_never

from games.engine.core import Part, Seat
from games.engine.quiz import auction
from games.engine.quiz import phases as p
from games.engine.quiz.cat import cat_in
from games.engine.quiz.scoring import result, stakes
from games.engine.quiz.script import Item
from games.engine.quiz.state import State
from games.engine.quiz.views import cards as c


def stage(state: State) -> Part:
    match phase := state.phase:
        case p.Lobby():
            return c.Welcome()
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
        case p.Reading() | p.Open() | p.Answering() | p.Alone() | p.Writing():
            return question_card(state, phase.play)
        case p.AnswerShown() if phase.ending == "gift":
            return c.GiftCard(phase.play.changes)
        case p.AnswerShown():
            return answer_card(state, phase.play)
        case p.NoFinalists():
            return c.NoFinalistsCard()
        case p.Striking():
            return c.StrikeCard(final_themes(state))
        case p.Betting():
            return c.BetsCard(theme_name(state, phase.play), state.round.final)
        case p.Revealing():
            return _reveal_card(state, phase)
        case p.Results():
            return results_card(state)
    assert_never(phase)


def theme_name(state: State, play: p.Play) -> str:
    cat = state.question(play.cell).cat
    return cat.theme if cat else state.round.themes[play.cell.theme].name


def board(state: State) -> c.Board:
    played = set(state.played)
    width = max(len(theme.questions) for theme in state.round.themes)
    rows = []
    for row, theme in enumerate(state.round.themes):
        cells = tuple(
            c.BoardCell(row, column, question.price, p.Cell(row, column) in played)
            if question
            else None
            for column, question in enumerate(theme.questions)
        )
        rows.append(c.BoardRow(theme.name, cells + (None,) * (width - len(cells))))
    return c.Board(tuple(rows))


def cat_card(state: State, phase: p.CatOffered | p.CatPricing) -> c.CatCard:
    cat = cat_in(state, phase.play)
    if isinstance(phase, p.CatOffered) and cat.told != "before":
        return c.CatCard(None, None)
    return c.CatCard(cat.theme, cat.prices)


def question_card(state: State, play: p.Play) -> c.QuestionCard:
    question = state.question(play.cell)
    theme = state.round.themes[play.cell.theme]
    name = theme_name(state, play)
    played_for_bets = state.round.final or question.kind == "stake_all"
    return c.QuestionCard(
        theme=name,
        price=None if played_for_bets else stakes(state, play)[0],
        kind=question.kind,
        prompt=theme.comment if name == theme.name else "",
        texts=_texts(question.content),
        media=_media(question.content),
        options=question.options,
    )


def final_themes(state: State) -> tuple[c.FinalTheme, ...]:
    return tuple(
        c.FinalTheme(index, theme.name, struck=p.Cell(index, 0) in state.played)
        for index, theme in enumerate(state.round.themes)
    )


def results_card(state: State) -> c.ResultsCard:
    outcome = result(state)
    assert outcome
    ranked = sorted(outcome.scores.items(), key=lambda entry: -entry[1])
    scores = [score for _, score in ranked]
    standings = tuple(
        c.Standing(scores.index(score) + 1, seat, score, seat in outcome.winners)
        for seat, score in ranked
    )
    return c.ResultsCard(state.script.title, state.script.authors, standings, outcome.winners)


def _round_card(state: State) -> c.RoundCard:
    so_far = state.script.rounds[: state.round_index + 1]
    return c.RoundCard(
        name=state.round.name,
        number=sum(not earlier.final for earlier in so_far),
        final=state.round.final,
        themes=tuple(theme.name for theme in state.round.themes),
        comment=state.round.comment,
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


def answer_card(state: State, play: p.Play) -> c.AnswerCard:
    question = state.question(play.cell)
    return c.AnswerCard(
        theme=theme_name(state, play),
        question=_texts(question.content),
        answer=question.answer,
        texts=_texts(question.answer_content),
        media=_media(question.answer_content),
        comment=question.comment,
    )


def _reveal_card(state: State, phase: p.Revealing) -> c.RevealCard:
    changes = {change.seat: change for change in phase.play.changes}
    rows = []
    for slip in phase.slips:
        change = changes.get(slip.seat)
        text = slip.text.strip() if change or slip.seat == phase.shown else None
        rows.append(c.RevealRow(slip.seat, text, slip.bet if change else None, change))
    question = state.question(phase.play.cell)
    return c.RevealCard(theme_name(state, phase.play), _texts(question.content), tuple(rows))


def _texts(content: tuple[Item, ...]) -> tuple[str, ...]:
    return tuple(item.value for item in content if item.kind == "text")


def _media(content: tuple[Item, ...]) -> tuple[Item, ...]:
    return tuple(item for item in content if item.kind not in ("text", "say"))
