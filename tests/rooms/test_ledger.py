"""Random evenings full of corrections, undo, withdrawals and joins, checked after every move.

The books are kept here, apart from the engine's log, from what each move is allowed to pay.
"""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from games.engine.core import Refused, Tick
from games.engine.quiz import actions as a
from games.engine.quiz import phases as p
from games.engine.quiz.game import GAME as QUIZ
from games.engine.quiz.placing import Plan, place
from games.engine.quiz.script import Script
from games.engine.quiz.settings import Settings
from games.engine.quiz.state import Options
from rooms.match.match import Sender
from rooms.match.quiz import QuizMatch
from tests.engine.quiz import moves

GAMES = 150
STEPS = 150
SCORES = (-300, 0, 1, 100, 500, 1200, 5000)


class Books:
    """`paid` holds, for the question on stage, each score before its verdict and the points."""

    def __init__(self, scores=(), paid=()):
        self.scores, self.paid = Counter(dict(scores)), dict(paid)

    def after(self, before, action, state):
        books = Books(self.scores, self.paid)
        if isinstance(action, a.SetScore):
            books.scores[action.seat] = action.score
        elif isinstance(action, a.Withdraw):
            for seat in self.paid:
                books.take_back(before, seat)
        elif isinstance(action, a.Judge):
            for seat in outdated(before.phase, action.correct):
                books.take_back(before, seat)
                books.pay(
                    *verdict(before.with_score(seat, books.scores[seat]), action.correct, seat)
                )
            books.pay(*verdict(before, action.correct))
        elif isinstance(action, a.Next) and isinstance(before.phase, p.Checking):
            judged = {change.seat for change in state.phase.play.changes}
            for slip in before.phase.slips:
                if slip.seat in judged:
                    books.pay(*verdict(before, slip.ruling == "right", slip.seat))
        elif isinstance(state.phase, p.Surprise) and not isinstance(before.phase, p.Surprise):
            shifts = {shift.seat: shift.becomes - shift.was for shift in state.phase.shifts}
            assert state.phase.kind not in ("robbery", "swap") or sum(shifts.values()) == 0
            if state.phase.kind == "generosity":
                assert set(map(abs, shifts.values())) == {payable(before, state.phase.seat, 500)}
            books.scores.update(shifts)
        elif is_gift(state) and not is_gift(before):
            books.pay(state.turn, state.phase.play.price)
        if isinstance(action, a.Withdraw) or not isinstance(state.phase, p.InPlay):
            books.paid.clear()
        return books

    def take_back(self, state, seat):
        """Towards the earlier score, and by no more than the verdict moved it."""
        earlier, points = self.paid[seat]
        above = self.scores[seat] - earlier
        if points > 0 and above > 0:
            self.scores[seat] -= payable(state, seat, min(points, above))
        elif points < 0 and above < 0:
            self.scores[seat] -= max(points, above)

    def pay(self, seat, points):
        self.paid[seat] = self.scores[seat], points
        self.scores[seat] += points


def is_gift(state):
    return isinstance(state.phase, p.AnswerShown) and state.phase.ending == "gift"


def payable(state, seat, loss):
    return loss if state.settings.allow_negative else min(loss, max(state.score(seat), 0))


def outdated(phase, correct):
    """Those who wrote the same as the player being revealed, and got the other verdict."""
    if not isinstance(phase, p.Revealing):
        return []
    text = next(slip.text for slip in phase.slips if slip.seat == phase.shown)
    equal = (one for one in phase.play.changes if text and one.reply == text)
    return [one.seat for one in equal if one.correct != correct]


def verdict(state, correct, seat=None):
    """Whom it pays and how much. No stake is more than the rules allow on today's score."""
    phase = state.phase
    if seat is None:
        seat = phase.shown if isinstance(phase, p.Revealing) else phase.seat
    asked, price, score = state.question(phase.play.cell), phase.play.price, state.score(seat)
    gain, loss = price, price if state.settings.penalty_on_wrong else 0
    if (state.round.final and not asked.keeps_kind) or asked.kind == "stake_all":
        bet = next(
            slip.bet for slip in (*phase.slips, *getattr(phase, "settled", ())) if slip.seat == seat
        )
        gain = loss = min(bet, max(score, 1))
    elif asked.kind == "auction":
        gain = loss = min(price, max(score, asked.price))
    elif asked.kind == "no_risk":
        gain, loss = 2 * price, 0
    return seat, gain if correct else -payable(state, seat, loss)


def check_stakes(state):
    phase = state.phase
    if isinstance(phase, p.Bidding):
        for bid in phase.bids:
            assert bid.amount <= max(state.score(bid.seat), phase.play.price)
            if bid.all_in or bid == phase.bids[-1]:
                assert bid.all_in == (bid.amount == state.score(bid.seat))
    if isinstance(phase, p.Announced) and state.question(phase.play.cell).kind == "auction":
        price = state.question(phase.play.cell).price
        assert phase.play.price <= max(state.score(phase.seat), price)
    if state.round.final and isinstance(phase, p.Striking | p.LastTheme | p.Betting):
        finalists = phase.play.seats if isinstance(phase, p.Betting) else phase.seats
        assert {seat for seat in state.seats if state.score(seat) > 0} <= set(finalists)


def any_move(match, rng):
    state, roll = match.state, rng.random()
    if roll < 0.2:
        return "host", a.SetScore(rng.choice(state.seats), rng.choice(SCORES))
    if roll < 0.23:
        return "host", a.Withdraw()
    if roll < 0.3 and isinstance(state.phase, p.Betting):
        return rng.choice(state.seats), a.DraftBet(str(rng.choice(SCORES)))
    return rng.choice(moves.offered(state) or [(None, Tick())])


def play(seed):
    """Yields each phase in which a score was corrected."""
    rng = Random(seed)
    script = place(Script(rounds=rng.choice(moves.LINE_UPS)), Plan(rng.randrange(2)), rng)
    rules = Settings(allow_negative=rng.random() < 0.6, penalty_on_wrong=rng.random() < 0.8)
    match = QuizMatch("id", "quiz", "", str(seed), QUIZ.start(Options(script, rules), (), rng))
    books, earlier = Books(), {}
    for step in range(STEPS):
        sender, roll = Sender(None, wall=step * 1000), rng.random()
        if len(match.roster.people) < 2 or roll < 0.02:
            match, _ = match.join(f"Guest {step}", "", sender)
        elif roll < 0.08 and match.undo_points:
            books = earlier[match.undo_points[-1].revision]
            match = match.undo(sender)
        else:
            before, (role, action) = match.state, any_move(match, rng)
            with suppress(Refused):
                match, _ = match.play(action, Sender(role, sender.wall))
                earlier[match.revision], books = books, books.after(before, action, match.state)
                if isinstance(action, a.SetScore):
                    yield type(before.phase)
        state = match.state
        assert QUIZ.scores(state) == {seat: books.scores[seat] for seat in state.seats}, seed
        moves.check(state)
        check_stakes(state)


@pytest.mark.parametrize("first_seed", [0, GAMES])
def test_every_score_equals_its_ledger_and_no_stake_exceeds_the_rules(first_seed):
    corrected_in = {phase for seed in range(first_seed, first_seed + GAMES) for phase in play(seed)}

    assert corrected_in >= moves.PHASES - {p.Swapping}


def any_unhosted_move(state, rng):
    seat, roll = rng.choice(state.seats), rng.random()
    if roll < 0.1:
        return "host", a.SetScore(seat, rng.choice(SCORES))
    if roll < 0.12:
        return "host", a.Withdraw()
    phase, typed = state.phase, rng.choice(["Lima", "Limma", "banana"])
    if isinstance(phase, p.Open) and not phase.presses and roll < 0.8:
        return seat, a.Press(phase.buzzer.opening)
    amount = a.DraftBet(str(rng.choice(SCORES)))
    tried = [a.Appeal(), a.Vote(rng.random() < 0.7), a.Choose(typed), a.Draft(typed), amount]
    if state.ballot or isinstance(phase, p.AnswerShown):
        tried = tried[:2]
    return (None, Tick()) if roll < 0.3 else (seat, rng.choice(tried))


def test_with_no_host_appeals_and_deadlines_keep_the_log_and_the_stakes_right_too():
    upheld = 0
    for seed in range(GAMES // 2):
        rng, wall = Random(seed), 0
        options = Options(Script(rounds=rng.choice(moves.LINE_UPS)), hosted=False)
        match = QuizMatch("id", "quiz", "", str(seed), QUIZ.start(options, (), rng))
        for name in ("Anna", "Boris", "Vera"):
            match, _ = match.join(name, "", Sender(None, wall))
        match, _ = match.play(a.Next(), Sender("host", wall))
        while match.underway:
            before, (role, action) = match.state, any_unhosted_move(match.state, rng)
            wall = max(wall, match.due_at()) if role is None else wall + 400
            with suppress(Refused):
                match, step = match.play(action, Sender(role, wall))
                is_appeal = before.ballot and isinstance(before.phase, p.AnswerShown)
                upheld += bool(is_appeal and "right" in [cue.name for cue in step.cues])
            moves.check(match.state)
            check_stakes(match.state)

    assert upheld
