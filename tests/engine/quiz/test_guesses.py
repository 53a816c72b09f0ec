"""A quiet guess at a question that another player is answering."""

import pytest

from games.engine.quiz import actions as a
from games.engine.quiz.awards import Award
from tests.engine.quiz.table import (
    ANYA,
    BORYA,
    VERA,
    Quiz,
    cat,
    question,
    refused,
    with_number,
    with_options,
    with_point,
)


def answered_by_anya(cell):
    quiz = Quiz(cells=[cell, question()])
    quiz.open_buzzer()
    quiz.win_buzzer(ANYA)
    return quiz


@pytest.mark.parametrize(
    ("cell", "right", "wrong"),
    [(question(), " lima", "Quito"), (with_number(), "1533", "1500"), (with_options(), "B", "A")],
)
def test_a_right_guess_scores_nothing_and_earns_an_award(cell, right, wrong):
    quiz = answered_by_anya(cell)
    quiz.player(BORYA, a.Guess(wrong))
    quiz.player(BORYA, a.Guess(right))
    quiz.player(VERA, a.Guess(wrong))

    quiz.host(a.Judge(correct=True))

    assert (quiz.phone(BORYA).knew, quiz.phone(VERA).knew) == (True, False)
    assert quiz.scores == {ANYA: 100, BORYA: 0, VERA: 0}
    quiz.host(a.Next(), a.JumpToResults())
    assert quiz.stage.awards == (Award("knew_it", BORYA, 1),)
    assert quiz.phone(BORYA).awards == quiz.stage.awards


def test_a_guess_is_a_secret_and_nobody_learns_early_whether_it_is_right():
    quiz = answered_by_anya(question())

    quiz.player(BORYA, a.Guess("Arequipa"))

    assert quiz.who_sees("Arequipa") == {BORYA}
    quiz.player(BORYA, a.Guess("Lima"))
    assert quiz.state.knew == ()


def test_whoever_goes_on_to_answer_aloud_has_a_verdict_instead():
    quiz = answered_by_anya(question())
    quiz.player(BORYA, a.Guess("Lima"))
    quiz.player(VERA, a.Guess("Lima"))
    quiz.host(a.Judge(correct=False))

    quiz.answer(BORYA, correct=True)

    assert quiz.state.knew == (VERA,)


def test_a_guess_is_not_carried_into_the_next_question():
    quiz = answered_by_anya(question())
    quiz.player(BORYA, a.Guess("Lima"))
    quiz.host(a.Withdraw(), a.OpenCell(0, 1), a.CallOn(ANYA))

    assert quiz.view(BORYA)["guess"].draft.text == ""
    quiz.host(a.Judge(correct=True))
    assert quiz.state.knew == ()


def test_the_others_may_guess_at_a_cat():
    quiz = Quiz(cells=[cat()], turn=ANYA)
    quiz.host(a.OpenCell(0, 0))
    quiz.player(ANYA, a.GiveCat(BORYA))
    assert quiz.view(VERA)["guess"] is None
    quiz.host(a.Next())

    quiz.player(VERA, a.Guess("Lima"))
    quiz.host(a.Judge(correct=False))

    assert quiz.phone(VERA).knew


@pytest.mark.parametrize(
    ("cell", "moves", "seat"),
    [
        pytest.param(question(), [], ANYA, id="who answers"),
        pytest.param(question(), [a.Judge(True)], BORYA, id="the answer is out"),
        pytest.param(question(), [a.Judge(False), a.CallOn(VERA)], ANYA, id="who has missed"),
        pytest.param(with_point(), [], BORYA, id="a point"),
    ],
)
def test_there_is_no_guessing_for(cell, moves, seat):
    quiz = answered_by_anya(cell)
    for move in moves:
        quiz.host(move)

    assert quiz.view(seat)["guess"] is None
    with refused("ignored"):
        quiz.player(seat, a.Guess("Lima"))


def test_a_reply_on_the_stage_cannot_be_copied():
    quiz = answered_by_anya(with_options())
    assert quiz.view(BORYA)["guess"].labels == ("A", "B", "C")

    quiz.player(ANYA, a.Choose("B"))

    with refused("ignored"):
        quiz.player(BORYA, a.Guess("B"))
