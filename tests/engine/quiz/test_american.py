"""Daily Doubles, the clock after a press, and a final on one theme."""

from random import Random

import pytest
from msgspec.structs import replace

from games.engine.quiz import actions as a
from games.engine.quiz import phases as p
from games.engine.quiz.game import GAME
from games.engine.quiz.recasting import hide_doubles
from games.engine.quiz.script import Modifier, Script
from games.engine.quiz.settings import WAYS
from tests.engine.quiz.table import (
    ANSWER,
    ANYA,
    BORYA,
    TEXT,
    VERA,
    Quiz,
    auction,
    board,
    cat,
    final,
    question,
    refused,
)
from tests.engine.quiz.unhosted import Unhosted

PLAIN = board(*[[question(price) for price in (200, 400, 600)]] * 3)


def double(cell=None, **setup):
    quiz = Quiz(way="american", cells=[cell or auction()], turn=BORYA, **setup)
    quiz.host(a.OpenCell(0, 0))
    return quiz


@pytest.mark.parametrize("cell", [auction(), cat()])
@pytest.mark.parametrize(("correct", "score"), [(True, 350), (False, -350)])
def test_only_the_opener_answers_a_daily_double_and_keeps_the_turn(cell, correct, score):
    quiz = double(cell)
    assert quiz.who_sees(TEXT) <= {"host"}
    with refused("out_of_this_question"):
        quiz.bet({ANYA: 100})

    quiz.bet({BORYA: 350})
    assert (quiz.stage.texts, quiz.stage.price) == ((TEXT,), 350)
    quiz.host(a.Judge(correct), a.Next())

    assert (quiz.scores, quiz.turn) == ({ANYA: 0, BORYA: score, VERA: 0}, BORYA)


@pytest.mark.parametrize(("score", "highest"), [(-200, 400), (0, 400), (1000, 1000)])
def test_the_wager_is_from_5_to_the_score_or_the_rounds_top_price(score, highest):
    quiz = double(scores={BORYA: score})

    assert (quiz.phone(BORYA).lowest, quiz.phone(BORYA).highest) == (5, highest)
    for amount in (4, highest + 1):
        with refused("bet_out_of_range"):
            quiz.bet({BORYA: amount})


def test_a_wager_is_cut_to_a_score_that_is_corrected_since():
    quiz = double(scores={BORYA: 9000})
    quiz.bet({BORYA: 9000})

    quiz.host(a.SetScore(BORYA, 900), a.Judge(True))

    assert quiz.scores[BORYA] == 1800


@pytest.mark.parametrize("seed", range(30))
def test_a_plain_pack_hides_one_and_then_two_in_other_themes_above_the_cheapest_row(seed):
    script = Script(
        rounds=(PLAIN, PLAIN, PLAIN, final("Art")), modifiers=(Modifier(0, 0, 1, "dud"),)
    )

    doubles = hide_doubles(script, Random(seed))

    assert [place[0] for place in doubles] == [0, 1, 1, 2, 2]
    assert len({place[:2] for place in doubles}) == 5
    assert all(place[2] > 0 and place != (0, 0, 1) for place in doubles)


def test_a_pack_with_its_own_specials_hides_none():
    assert hide_doubles(Script(rounds=(PLAIN, board([cat()]))), Random(0)) == ()


def test_no_guest_can_tell_where_one_is_hidden():
    one, other = (Quiz(way="american", rounds=[PLAIN], seed=seed) for seed in "ab")
    assert one.state.doubles != other.state.doubles

    assert [one.view(role) for role in ("tv", ANYA)] == [other.view(role) for role in ("tv", ANYA)]
    assert GAME.preload(one.state) == GAME.preload(other.state)


def test_a_classic_room_can_turn_american_but_only_between_questions():
    quiz = Quiz(rounds=[PLAIN])
    quiz.host(a.OpenCell(0, 0))
    with refused("between_questions"):
        quiz.host(a.Configure(WAYS["american"]))
    quiz.host(a.Configure(replace(quiz.state.settings, currency="€")), a.Withdraw())

    quiz.host(a.Configure(WAYS["american"]))

    assert (len(quiz.state.doubles), quiz.stage.in_columns) == (1, True)


def test_an_early_press_locks_for_a_quarter_of_a_second():
    quiz = Quiz(way="american")
    quiz.host(a.OpenCell(0, 0))

    quiz.press(ANYA)

    assert quiz.phone(ANYA).locked_until == quiz.now + 250


def test_the_final_is_on_a_drawn_theme_for_those_above_zero_from_a_bet_of_0_in_30_seconds():
    quiz = Quiz(way="american", rounds=[final(*"ABC")], scores={ANYA: 100, BORYA: 200})
    assert (quiz.phase, quiz.asked) == (p.Betting, [ANYA, BORYA])

    quiz.bet({ANYA: 0, BORYA: 200})

    assert quiz.view("tv")["timer"].until == quiz.now + 30_000
    quiz.host(a.DontWait(), a.Next(), a.Judge(False), a.Next(), a.Judge(False))
    assert quiz.scores == {ANYA: 100, BORYA: 0, VERA: 0}


def test_with_no_host_the_opener_wagers_and_types():
    quiz = Unhosted(way="american", cells=[auction()])
    quiz.pick()
    quiz.bet({ANYA: 250})

    quiz.player(ANYA, a.Choose(ANSWER))
    quiz.wait_for(p.AnswerShown)

    assert quiz.scores[ANYA] == 250
