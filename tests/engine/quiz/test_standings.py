"""Ranked standings, and settling a shared first place by sudden death."""

import pytest

from games.engine.quiz import actions as a
from games.engine.quiz import phases as p
from games.engine.quiz.views.leaders import StandingsCard
from tests.engine.quiz.table import ANSWER, ANYA, BORYA, GOSHA, VERA, Quiz, board, question, refused
from tests.engine.quiz.unhosted import Unhosted

TIED = {ANYA: 500, BORYA: 100, VERA: 500}
ROUND = board([question(text="First"), question(text="Second")])


def sudden_death(**setup):
    quiz = Quiz(**{"scores": TIED, "rounds": [ROUND], **setup})
    quiz.host(a.JumpToResults(), a.SettleTie())
    return quiz


def test_the_tv_keeps_a_crowds_leaders_under_the_stage():
    quiz = Quiz(players=range(1, 41), scores={40: 300, 7: 100, 23: 200})

    strip = quiz.view("tv")["scores"]

    assert ([row.seat for row in strip.rows], strip.more) == ([40, 23, 7, 1, 2, 3, 4], 33)


def test_the_standings_come_up_on_a_key_and_go_with_the_next_move():
    quiz = Quiz(scores=TIED)

    quiz.host(a.ShowStandings())
    rows = [(row.place, row.seat) for row in quiz.stage.standings.rows]
    quiz.host(a.OpenCell(0, 0))

    assert rows == [(1, ANYA), (1, VERA), (3, BORYA)]
    assert not isinstance(quiz.stage, StandingsCard)


def test_they_stand_beside_the_themes_of_each_later_round():
    quiz = Quiz(scores={BORYA: 100}, rounds=[ROUND, ROUND], lobby=True)
    quiz.host(a.Next())
    assert quiz.stage.standings is None

    quiz.host(a.EndRound())

    assert quiz.stage.standings.rows[0].seat == BORYA


def test_the_tied_leaders_play_for_no_points_until_one_is_right():
    quiz = sudden_death()
    quiz.host(a.Next())
    assert (quiz.stage.texts, quiz.controls.may_press) == (("First",), (ANYA, VERA))
    quiz.answer(ANYA, correct=False)
    quiz.answer(VERA, correct=False)
    quiz.host(a.Next(), a.Next())
    assert quiz.stage.texts == ("Second",)

    quiz.answer(VERA, correct=True)
    quiz.host(a.Next())

    assert (quiz.result.scores, quiz.result.winners) == (TIED, (VERA,))
    assert quiz.result.places == {VERA: 1, ANYA: 2, BORYA: 3}
    assert [moment.question for moment in quiz.result.log[-2:]] == ["First", "Second"]


def test_no_question_that_anyone_has_seen_comes_up_and_then_the_host_asks_aloud():
    quiz = Quiz(scores=TIED, rounds=[ROUND])
    quiz.host(a.OpenCell(0, 0), a.Withdraw(), a.OpenCell(0, 1), a.JumpToResults(), a.SettleTie())

    for _ in range(2):
        assert quiz.stage.aloud
        quiz.host(a.Next(), a.ShowAnswer(), a.Next())
    quiz.host(a.Next())
    quiz.answer(ANYA, correct=True)
    quiz.host(a.Next())

    assert quiz.result.winners == (ANYA,)


@pytest.mark.parametrize(
    ("way", "phase"),
    [
        ("classic", p.Results),
        ("everyone", p.Results),
        ("american", p.SuddenDeath),
        ("sport", p.SuddenDeath),
    ],
)
def test_some_ways_go_into_it_by_themselves(way, phase):
    quiz = Quiz(way=way, scores=TIED)

    quiz.host(a.EndRound())

    assert quiz.phase is phase


def test_the_host_may_still_let_them_share_the_win():
    quiz = Quiz(way="american", scores=TIED)

    quiz.host(a.EndRound(), a.JumpToResults())

    assert quiz.result.winners == (ANYA, VERA)


@pytest.mark.parametrize("scores", [{ANYA: 100}, {}])
def test_there_is_none_without_a_shared_win(scores):
    with refused("not_now"):
        sudden_death(scores=scores)


def test_a_correction_or_a_departure_decides_anew_who_is_tied():
    quiz = sudden_death()
    quiz.host(a.Next(), a.SetScore(BORYA, 500))
    assert quiz.stage.seats == (ANYA, BORYA, VERA)

    quiz.remove(ANYA)
    quiz.host(a.SetScore(VERA, 400))

    assert quiz.result.winners == (BORYA,)


def test_whoever_joins_after_the_results_takes_no_place_through_it():
    quiz = Quiz(scores={**TIED, BORYA: -200}, rounds=[ROUND])
    quiz.host(a.JumpToResults())
    quiz.join(GOSHA)
    quiz.host(a.SettleTie(), a.Next())

    quiz.answer(ANYA, correct=True)
    quiz.host(a.Next())

    assert quiz.result.places == {ANYA: 1, VERA: 2, BORYA: 3}


def test_a_win_by_sudden_death_does_not_outlast_a_corrected_score():
    quiz = sudden_death()
    quiz.host(a.Next())
    quiz.answer(VERA, correct=True)

    quiz.host(a.Next(), a.SetScore(ANYA, 600))

    assert quiz.result.winners == (ANYA,)


@pytest.mark.parametrize(("reply", "winners"), [(ANSWER, (VERA,)), ("", (ANYA, VERA))])
def test_with_no_host_it_lasts_while_there_are_questions(reply, winners):
    quiz = Unhosted(way="american", scores=TIED, rounds=[board([question()])])
    quiz.host(a.EndRound())

    quiz.reply(VERA, reply)
    quiz.wait_for(p.Results)

    assert quiz.result.winners == winners
