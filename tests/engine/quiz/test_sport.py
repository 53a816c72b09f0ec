"""«Своя игра» as clubs play it."""

import pytest

from games.engine.quiz import actions as a
from games.engine.quiz import phases as p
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
    with_options,
)
from tests.engine.quiz.unhosted import Unhosted

LONG = "This city, founded by Pizarro on the Rimac river, is the capital of Peru"


def theme(*prices):
    return [question(price) for price in prices]


def being_read(cell=None):
    quiz = Quiz(way="sport", cells=[cell or question()])
    quiz.host(a.Next())
    quiz.wait_for_light()
    return quiz


def test_space_plays_the_themes_in_order_from_cheapest_to_dearest():
    quiz = Quiz(
        way="sport",
        rounds=[
            board(
                theme(30, 10, 20), [cat(cell_price=10), auction(20), question(30, kind="no_risk")]
            )
        ],
    )
    played = []

    while not quiz.result:
        quiz.host(a.Next())
        if quiz.phase is p.Open:
            played.append((quiz.state.phase.play.cell.theme, quiz.stage.price))
            quiz.host(a.ShowAnswer())

    assert played == [(0, 10), (0, 20), (0, 30), (1, 10), (1, 20), (1, 30)]


def test_the_host_can_skip_a_theme_and_there_is_no_final():
    quiz = Quiz(way="sport", rounds=[board(theme(10), theme(20)), final("Art")])

    quiz.host(a.SkipTheme())
    assert (quiz.status.theme, quiz.view("host")["tools"].may_jump_to_final) == ("Theme 1", False)
    quiz.host(a.SkipTheme())

    assert quiz.phase is p.Results


@pytest.mark.parametrize("cell", [question(), with_options()])
def test_the_buzzer_is_open_while_only_the_host_has_the_text(cell):
    quiz = being_read(cell)
    quiz.wait(600_000)
    assert quiz.phone(ANYA).opens_at is not None
    assert quiz.who_sees(TEXT) == {"host"}
    assert quiz.who_sees("Quito") <= {"host"}
    assert quiz.view("host")["stage"].texts == (TEXT,)
    opening = quiz.phone(ANYA).opening

    quiz.host(a.Next())

    assert (quiz.stage.texts, quiz.open_ms, quiz.phone(ANYA).opening) == ((TEXT,), 8000, opening)


def test_a_press_stops_the_reading_and_after_a_miss_it_goes_on_for_the_others():
    quiz = being_read()
    quiz.win_buzzer(ANYA, after_ms=3000)

    quiz.host(a.Judge(False))
    quiz.wait(600_000)

    assert (quiz.phase, quiz.controls.next, quiz.who_sees(TEXT)) == (
        p.Open,
        "end_reading",
        {"host"},
    )
    quiz.press(BORYA)
    quiz.wait_for_deadline()
    quiz.host(a.Judge(True))
    assert quiz.scores == {ANYA: -100, BORYA: 100, VERA: 0}


def test_with_no_host_the_text_comes_phrase_by_phrase_until_a_press():
    quiz = Unhosted(way="sport", cells=[question(text=LONG)])
    quiz.wait_for(p.Open)
    assert (quiz.stage.texts, quiz.who_sees("Pizarro")) == (("This city,",), set())
    quiz.wait_for_deadline()
    assert quiz.view("tv")["speech"].texts == ("founded by Pizarro on the",)

    quiz.press(ANYA)
    quiz.wait_for(p.Answering)
    quiz.player(ANYA, a.Choose("Quito"))
    quiz.wait_for(p.Open)

    assert quiz.who_sees("capital") == set()
    quiz.wait(10_000)
    assert quiz.stage.texts == (LONG,)
    quiz.press(BORYA)
    quiz.wait_for(p.Answering)
    quiz.player(BORYA, a.Choose(ANSWER))
    quiz.wait_for(p.AnswerShown)
    assert quiz.scores == {ANYA: -100, BORYA: 100, VERA: 0}


def played(*answers):
    """Each answer is a seat and its points."""
    quiz = Quiz(
        way="sport", rounds=[board(*(theme(abs(points)) for _, points in answers)), final("Art")]
    )
    for seat, points in answers:
        quiz.host(a.Next())
        quiz.answer(seat, correct=points > 0)
        quiz.host(*([] if points > 0 else [a.ShowAnswer()]), a.Next())
    return quiz


@pytest.mark.parametrize(
    "answers",
    [
        [(ANYA, 30), (BORYA, 50), (BORYA, -20)],
        [(ANYA, 40), (ANYA, 20), (BORYA, 50), (BORYA, 10)],
        [(ANYA, 50), (ANYA, 30), (ANYA, 20), (BORYA, 50), (BORYA, 40), (BORYA, 10)],
    ],
)
def test_a_tie_goes_to_the_sum_of_right_answers_and_then_to_the_dearer_ones(answers):
    quiz = played(*answers)

    assert quiz.scores[ANYA] == quiz.scores[BORYA]
    assert (quiz.result.winners, quiz.result.places) == ((BORYA,), {BORYA: 1, ANYA: 2, VERA: 3})
    assert quiz.stage.won_by == "right_answers"


def test_a_tie_that_nothing_parts_goes_to_a_shootout_on_the_finals_questions():
    quiz = played((ANYA, 30), (BORYA, 30))

    quiz.host(a.Next())

    assert (quiz.stage.theme, quiz.controls.may_press) == ("Art", (ANYA, BORYA))


def test_the_result_is_a_sheet_of_each_plus_and_minus():
    quiz = played((ANYA, 30), (BORYA, -20))

    marks = {row.seat: row.marks for row in quiz.stage.sheet.rows}

    assert marks == {ANYA: ((30,), ()), VERA: ((), ()), BORYA: ((), (-20,))}


def test_a_cat_stands_in_the_sheet_under_the_theme_that_it_was_played_in():
    quiz = being_read(cat(cell_price=20))

    quiz.answer(ANYA, correct=True)
    quiz.host(a.JumpToResults())

    assert [column.theme for column in quiz.stage.sheet.columns] == ["Theme 0"]
