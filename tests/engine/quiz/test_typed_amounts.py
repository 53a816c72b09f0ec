"""A number that was typed counts as people mean it, even if it was never sent."""

import pytest

from games.engine.quiz import actions as a
from games.engine.quiz import phases as p
from games.engine.quiz import replies
from games.engine.quiz.script import Prices
from tests.engine.quiz.table import ANYA, BORYA, Quiz, auction, cat, final, with_number
from tests.engine.quiz.unhosted import Unhosted

TYPED = [("550", 550), ("1,000", 1000), ("1.500", 1500), ("9000", 2000), ("", 1), ("-5", 1)]


@pytest.mark.parametrize(("typed", "bet"), TYPED)
def test_dont_wait_takes_a_typed_bet_or_the_nearest_allowed(typed, bet):
    quiz = Quiz(rounds=[final("Art")], scores={ANYA: 2000})
    quiz.player(ANYA, a.DraftBet(typed))

    quiz.host(a.DontWait())

    assert (quiz.phone(ANYA).bet, quiz.phone(ANYA).draft.text) == (bet, "")


def test_so_does_the_deadline():
    quiz = Unhosted(rounds=[final("Art")], scores={ANYA: 2000})
    quiz.player(ANYA, a.DraftBet("550"))

    quiz.wait_for(p.Writing)

    assert quiz.phone(ANYA).bet == 550


@pytest.mark.parametrize(("typed", "bid"), [("700", 700), ("7", 300)])
def test_the_deadline_takes_a_typed_bid_if_it_is_allowed_and_not_for_the_next_bidder(typed, bid):
    quiz = Unhosted(cells=[auction(300)], scores={ANYA: 1000, BORYA: 1000})
    quiz.pick()
    quiz.player(ANYA, a.DraftBet(typed))

    quiz.wait_for(p.Announced)

    assert (quiz.stage.seat, quiz.stage.gain) == (ANYA, bid)


def test_the_deadline_takes_a_typed_price():
    quiz = Unhosted(cells=[cat(prices=Prices(100, 2000, 100))])
    quiz.pick()
    quiz.player(ANYA, a.GiveCat(BORYA))
    quiz.player(BORYA, a.DraftBet("1500"))

    quiz.wait_for(p.Announced)

    assert quiz.stage.gain == 1500


@pytest.mark.parametrize(
    ("reply", "target", "tolerance", "hint"),
    [
        ("1,000", "1000", 0, "right"),
        ("1,000", "1", 0, "wrong"),
        ("1000", "1,000", 0, "right"),
        ("8,849", "8849", 0, "right"),
        ("1,234,567.5", "1234567.5", 0, "right"),
        ("3,142", "3.14", 0.01, "right"),
        ("0,125", "125", 0, "wrong"),
        ("1,5", "15", 0, "wrong"),
        ("5", "1,500", 100, "wrong"),
        ("1,500", "5", 10, "wrong"),
    ],
)
def test_a_comma_parts_thousands_or_is_a_decimal_point(reply, target, tolerance, hint):
    assert replies.hint(with_number(target=target, tolerance=tolerance), reply) == hint
