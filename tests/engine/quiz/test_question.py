import pytest

from games.engine.core import Cue, Tick
from games.engine.quiz.actions import CallOn, Judge, JumpToResults, Next, OpenCell, ShowAnswer
from games.engine.quiz.phases import AnswerShown, Lock, Open, Picking, Reading, Results, RoundIntro
from games.engine.quiz.views.cards import Board
from games.engine.quiz.views.status import Caption
from tests.engine.quiz.table import ANSWER, ANYA, BORYA, TEXT, VERA, Quiz, board, question, refused


def test_only_the_player_with_the_turn_has_the_board_on_their_phone():
    quiz = Quiz(turn=BORYA)

    assert isinstance(quiz.stage, Board)
    assert quiz.phone(BORYA) == quiz.stage
    assert quiz.phone(ANYA).caption == Caption("picking", BORYA)


def test_reading_and_spoken_answers_have_no_timer():
    quiz = Quiz()

    quiz.host(OpenCell(0, 0))
    quiz.wait(3_600_000)
    assert quiz.phase is Reading
    assert quiz.stage.texts == (TEXT,)

    quiz.host(CallOn(BORYA))
    quiz.wait(3_600_000)
    assert quiz.answering == BORYA


@pytest.mark.parametrize("cell", [(0, 0), (0, 1), (0, 3), (2, 0), (-1, 0), (0, -1)])
def test_played_cell_gap_or_place_off_the_board_does_not_open(cell):
    quiz = Quiz(cells=[question(), None, question()])
    quiz.host(OpenCell(0, 0), ShowAnswer(), Next())

    with refused("cell_is_played"):
        quiz.host(OpenCell(*cell))


def test_press_during_the_reading_locks_that_player_briefly():
    quiz = Quiz()
    quiz.host(OpenCell(0, 0))

    step = quiz.press(BORYA)

    assert step.cues == (Cue("false_start", BORYA),)
    assert quiz.phone(BORYA).locked_until == quiz.now + 2500
    assert quiz.phone(ANYA).locked_until is None

    quiz.host(Next())
    quiz.wait(2499)
    with refused("ignored"):
        quiz.press(BORYA)
    quiz.wait(1)
    quiz.press(BORYA)
    quiz.wait_for_deadline()
    assert quiz.answering == BORYA


def test_presses_during_a_lock_do_not_extend_it():
    quiz = Quiz()
    quiz.host(OpenCell(0, 0))
    quiz.press(BORYA)

    quiz.wait(2000)
    with refused("ignored"):
        quiz.press(BORYA)

    assert quiz.status.locks == (Lock(BORYA, quiz.now + 500),)


def test_second_false_start_after_the_lock_locks_again():
    quiz = Quiz()
    quiz.host(OpenCell(0, 0))
    quiz.press(BORYA)

    quiz.wait(3000)
    quiz.press(BORYA)

    assert quiz.status.locks == (Lock(BORYA, quiz.now + 2500),)


def test_presses_while_someone_answers_or_just_before_a_reopening_are_ignored():
    quiz = Quiz()
    quiz.open_buzzer()
    quiz.win_buzzer(ANYA)

    with refused("ignored"):
        quiz.press(BORYA)
    quiz.host(Judge(correct=False))
    with refused("ignored"):
        quiz.press(BORYA)

    quiz.win_buzzer(BORYA)
    assert quiz.answering == BORYA


def test_right_answer_gains_the_price_and_the_turn_and_is_shown():
    quiz = Quiz(cells=[question(300)])
    quiz.open_buzzer()
    quiz.win_buzzer(BORYA)

    quiz.host(Judge(correct=True))

    assert quiz.scores == {ANYA: 0, BORYA: 300, VERA: 0}
    assert quiz.turn == BORYA
    assert (quiz.status.ending, quiz.stage.answer) == ("right", ANSWER)


def test_wrong_answer_loses_the_price_and_puts_the_player_out_of_the_question():
    quiz = Quiz(cells=[question(300)])
    quiz.open_buzzer()
    quiz.win_buzzer(BORYA)

    quiz.host(Judge(correct=False))
    quiz.wait_for_light()

    assert quiz.scores == {ANYA: 0, BORYA: -300, VERA: 0}
    assert quiz.turn == ANYA
    assert quiz.phone(BORYA).aside == "missed"
    assert quiz.controls.may_press == (ANYA, VERA)
    with refused("ignored"):
        quiz.press(BORYA)


@pytest.mark.parametrize(("pressed_ms", "left_ms"), [(1000, 7000), (5000, 3000), (7900, 3000)])
def test_buzzer_reopens_with_the_time_left_or_the_minimum_if_more(pressed_ms, left_ms):
    quiz = Quiz()
    quiz.open_buzzer()
    quiz.win_buzzer(BORYA, after_ms=pressed_ms)

    quiz.wait(60_000)
    quiz.host(Judge(correct=False))

    assert quiz.open_ms == left_ms


def test_question_ends_when_all_have_missed():
    quiz = Quiz(turn=BORYA)
    quiz.open_buzzer()

    for seat in (VERA, BORYA, ANYA):
        quiz.win_buzzer(seat)
        quiz.host(Judge(correct=False))

    assert (quiz.status.ending, quiz.stage.answer) == ("missed", ANSWER)
    assert quiz.turn == BORYA


def test_question_ends_when_the_open_buzzer_runs_out():
    quiz = Quiz()
    quiz.open_buzzer()

    quiz.wait(7999)
    quiz.send(None, Tick())
    assert quiz.phase is Open
    quiz.wait(1)

    assert (quiz.status.ending, quiz.stage.answer) == ("time_up", ANSWER)
    assert quiz.scores == {ANYA: 0, BORYA: 0, VERA: 0}


def test_next_never_judges():
    quiz = Quiz()
    quiz.host(OpenCell(0, 0), CallOn(BORYA))

    with refused("ignored"):
        quiz.host(Next())


def test_themes_may_differ_in_length_and_have_gaps():
    quiz = Quiz(rounds=[board([question(100), None, question(300)], [question(200)])])

    prices = [[cell and cell.price for cell in row.cells] for row in quiz.stage.rows]

    assert prices == [[100, None, 300], [200, None, None]]


def test_empty_board_ends_the_round():
    quiz = Quiz(rounds=[board([None, question()], [question()]), board([question()])])

    quiz.host(OpenCell(0, 1), ShowAnswer(), Next())
    assert quiz.phase is Picking
    quiz.host(OpenCell(1, 0), ShowAnswer())
    assert (quiz.phase, quiz.controls.next) == (AnswerShown, "to_next_round")
    quiz.host(Next())

    assert (quiz.phase, quiz.stage.number) == (RoundIntro, 2)


def test_without_a_final_results_follow_the_last_round():
    quiz = Quiz(rounds=[board([question(100)])])
    quiz.host(OpenCell(0, 0))
    quiz.answer(VERA, correct=True)
    assert quiz.result is None

    quiz.host(Next())

    assert quiz.phase is Results
    assert quiz.result.scores == {ANYA: 0, BORYA: 0, VERA: 100}
    assert quiz.result.winners == (VERA,)


@pytest.mark.parametrize(
    ("scores", "winners", "places"),
    [
        ({ANYA: 100, BORYA: 500, VERA: 500}, (BORYA, VERA), [3, 1, 1]),
        ({ANYA: 0, BORYA: -100, VERA: -200}, (), [1, 2, 3]),
    ],
)
def test_winners_are_all_who_share_the_best_score_if_it_is_above_zero(scores, winners, places):
    quiz = Quiz(scores=scores)

    quiz.host(JumpToResults())

    assert quiz.result.winners == winners
    assert [quiz.phone(seat).place for seat in scores] == places
