"""A puzzle gets the time that it needs, in every way to play."""

import pytest

from games.engine.quiz import actions as a
from games.engine.quiz import phases as p
from games.engine.quiz.script import Item
from tests.engine.quiz.table import ANYA, Quiz, question

MAZE = question(think_ms=25_000)


def left_ms(quiz):
    return quiz.view("tv")["timer"].until - quiz.now


@pytest.mark.parametrize(("setting", "expected"), [(8000, 25_000), (60_000, 60_000)])
@pytest.mark.parametrize("while_reading", [False, True])
def test_the_buzzer_stays_open_for_it(while_reading, setting, expected):
    quiz = Quiz(cells=[MAZE], buzz_open_ms=setting, open_while_reading=while_reading)

    quiz.host(a.OpenCell(0, 0), a.Next())

    assert quiz.open_ms == expected


def test_everyone_writes_for_that_long():
    quiz = Quiz(cells=[MAZE], way="everyone")
    while quiz.phase is not p.Writing:
        quiz.host(a.Next())

    assert left_ms(quiz) == 25_000


def test_whoever_has_pressed_gets_no_more_than_usual():
    quiz = Quiz(cells=[MAZE], answer_clock_ms=5000)
    quiz.open_buzzer()

    quiz.win_buzzer(ANYA)

    assert 4000 < left_ms(quiz) <= 5000


@pytest.mark.parametrize(("duration_ms", "stays"), [(3000, False), (0, True)])
def test_an_early_press_gains_no_longer_look_at_a_glimpse(duration_ms, stays):
    dots = Item("image", "/m/dots", duration_ms=duration_ms)
    quiz = Quiz(way="sport", cells=[question(content=(dots, Item("text", "How many?")))])
    quiz.host(a.Next())
    quiz.wait_for_light()

    quiz.win_buzzer(ANYA)
    assert (dots in quiz.stage.media) == stays

    quiz.host(a.Judge(correct=False))
    assert quiz.stage.media == (dots,)
