import pytest

from games.engine.quiz.actions import CallOn, GiveCat, Judge, Next, OpenCell, PickPrice, Press
from games.engine.quiz.phases import Alone, AnswerShown, Change
from games.engine.quiz.script import Prices
from games.engine.quiz.views.cards import CatCard, GiftCard, SoloCard
from games.engine.quiz.views.phone import YourAnswer
from games.engine.quiz.views.status import Caption
from tests.engine.quiz.table import ANYA, BORYA, TEXT, VERA, Quiz, cat, refused


def opened(bagged, **setup):
    quiz = Quiz(cells=[bagged], **setup)
    quiz.host(OpenCell(0, 0))
    return quiz


def test_opener_sees_only_the_theme_and_price_and_no_player_has_the_text():
    quiz = opened(cat(price=500))

    assert quiz.phone(ANYA).cat == quiz.stage == CatCard("Cities", Prices(500, 500))
    assert quiz.who_sees(TEXT) <= {"host"}


def test_cat_must_go_to_another_player():
    quiz = opened(cat())

    assert quiz.phone(ANYA).receivers == (BORYA, VERA)
    with refused("cat_must_be_given_away"):
        quiz.player(ANYA, GiveCat(to=ANYA))


def test_only_the_opener_gives_the_cat():
    with refused("not_your_move"):
        opened(cat()).player(BORYA, GiveCat(to=VERA))


def test_receiver_answers_alone():
    quiz = opened(cat(price=500))

    quiz.player(ANYA, GiveCat(to=BORYA))
    quiz.host(Next())

    assert (quiz.stage.theme, quiz.stage.price, quiz.stage.texts) == ("Cities", 500, (TEXT,))
    assert quiz.phone(BORYA) == YourAnswer(gain=500, loss=500)
    assert quiz.phone(VERA).caption == Caption("answering", BORYA)
    with refused("ignored"):
        quiz.player(VERA, Press(quiz.revision))
    with refused("not_now"):
        quiz.host(CallOn(VERA))


def test_right_answer_gains_the_cats_price_and_the_turn():
    quiz = opened(cat(price=500))

    quiz.player(ANYA, GiveCat(to=BORYA))
    quiz.host(Next(), Judge(correct=True))

    assert quiz.scores == {ANYA: 0, BORYA: 500, VERA: 0}
    assert quiz.turn == BORYA


def test_missed_cat_costs_the_receiver_and_the_giver_keeps_the_turn():
    quiz = opened(cat(price=500))

    quiz.player(ANYA, GiveCat(to=BORYA))
    quiz.host(Next(), Judge(correct=False))

    assert quiz.scores == {ANYA: 0, BORYA: -500, VERA: 0}
    assert (quiz.turn, quiz.phase) == (ANYA, AnswerShown)


def test_lone_player_plays_the_cat():
    quiz = opened(cat(price=500), players=[ANYA])

    quiz.host(Next(), Judge(correct=True))

    assert quiz.scores == {ANYA: 500}


def test_some_cats_may_be_kept():
    quiz = opened(cat(may_keep=True))
    assert quiz.phone(ANYA).receivers == (ANYA, BORYA, VERA)

    quiz.player(ANYA, GiveCat(to=ANYA))
    quiz.host(Next())

    assert (quiz.phase, quiz.controls.verdict.seat) == (Alone, ANYA)


def test_some_cats_tell_their_theme_and_price_only_after_the_hand_over():
    quiz = opened(cat(price=777, told="after"))
    assert quiz.who_sees("Cities") == quiz.who_sees(777) == {"host"}

    quiz.player(ANYA, GiveCat(to=BORYA))

    assert quiz.stage == SoloCard("cat", "Cities", BORYA, gain=777, loss=777)


@pytest.mark.parametrize(
    ("prices", "choices"),
    [(Prices(100, 700, 200), (100, 300, 500, 700)), (Prices(100, 700), (100, 700))],
)
def test_receiver_picks_the_price_from_a_range(prices, choices):
    quiz = opened(cat(prices=prices))
    quiz.player(ANYA, GiveCat(to=BORYA))

    assert quiz.phone(BORYA).choices == choices
    with refused("not_your_move"):
        quiz.player(ANYA, PickPrice(700))
    for price in (0, 200, 900):
        with refused("price_not_offered"):
            quiz.player(BORYA, PickPrice(price))

    quiz.player(BORYA, PickPrice(700))
    quiz.host(Next(), Judge(correct=False))
    assert quiz.scores[BORYA] == -700


def test_cat_with_no_question_is_just_the_points():
    quiz = opened(cat(price=500, told="no_question"))

    quiz.player(ANYA, GiveCat(to=VERA))

    assert quiz.stage == GiftCard((Change(VERA, True, 500),))
    assert quiz.scores == {ANYA: 0, BORYA: 0, VERA: 500}
    assert quiz.turn == VERA


def test_gift_looks_like_any_closed_cat_until_it_is_given():
    gift, ordinary = opened(cat(told="no_question")), opened(cat(told="after"))

    assert gift.view(ANYA) == ordinary.view(ANYA)
    assert gift.view("tv") == ordinary.view("tv")
