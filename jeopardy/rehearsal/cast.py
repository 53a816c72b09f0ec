"""What the scripted host and players do next in a question."""

from games.engine.core import Role, Tick
from games.engine.quiz import actions as a
from games.engine.quiz import auction, cat, replies, written
from games.engine.quiz import phases as p
from games.engine.quiz.host_moves import next_is_a_slide
from games.engine.quiz.scoring import max_bet, unjudged
from games.engine.quiz.script import Question
from games.engine.quiz.state import State

MISSES, KNOWS = 0, 1
REACTION_MS = 250

Move = tuple[a.Action | Tick, Role | None]


def next_move(state: State, phase: p.InPlay) -> Move:
    """One player always goes first and misses; the other is always right."""
    question = state.question(phase.play.cell)
    if next_is_a_slide(state):
        return a.Next(), "host"
    match phase:
        case p.Open() if phase.presses:
            return Tick(), None
        case p.Open():
            return a.Press(phase.buzzer.opening, REACTION_MS), unjudged(phase.play)[0]
        case p.Answering() | p.Alone():
            reply = _reply(question, right=phase.seat == KNOWS)
            if phase.reply is None and replies.is_readable(question, reply):
                return a.Choose(reply), phase.seat
            return a.Judge(correct=phase.seat == KNOWS), "host"
        case p.CatOffered():
            return a.GiveCat(cat.receivers(state, phase.play)[-1]), phase.play.opener
        case p.CatPricing():
            return a.PickPrice(cat.cat_in(state, phase.play).prices.choices[-1]), phase.seat
        case p.Bidding():
            return _bid(state, phase), phase.bidder
        case p.Betting():
            seat = written.awaited(phase)[0]
            return a.Bet(max_bet(state, phase.play, seat)), seat
        case p.Writing():
            seat = written.awaited(phase)[0]
            return a.HandIn(_reply(question, right=seat == KNOWS)), seat
        case p.Revealing() if phase.shown is not None:
            return a.Judge(correct=phase.shown == KNOWS), "host"
    return a.Next(), "host"


def _bid(state: State, phase: p.Bidding) -> a.Action:
    """The opener names the price, is outbid once, and gives up."""
    amounts = auction.raises(state, phase)
    return a.Raise(amounts[0]) if amounts and len(phase.bids) < 2 else a.Pass()


def _reply(question: Question, *, right: bool) -> str:
    if right:
        return (question.target or question.answer)[: a.MAX_REPLY_LENGTH]
    match question.form:
        case "option":
            labels = (option.label for option in question.options)
            return next((label for label in labels if label != question.target), question.target)
        case "number":
            return "-1"
        case "point":
            return "0,0"
    return "?"
