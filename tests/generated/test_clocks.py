"""Clocks are read from their hands, and times are typed as guests type them."""

import cmath
import math
import re

import pytest

from games.engine.quiz.typed import compare
from tests.generated.asking import puzzles
from tests.generated.looking import find, middle, points


def minutes_on(svg, *, mirrored=False):
    centre, *marks, _pin = map(middle, find(svg, "circle"))
    top = marks[0] - centre if marks else -1j
    hands = (points(one) for one in find(svg, "polyline") if points(one)[0] == centre)
    tips = sorted((tip - centre for _centre, tip in hands), key=abs)
    hour, minute = (cmath.phase(tip / top) / math.tau * (-1 if mirrored else 1) for tip in tips)
    assert round(hour * 720) % 60 == round(minute * 60) % 60
    return round(hour * 720) % 720


def test_the_hands_show_the_answer():
    for *_where, puzzle in puzzles("clocks", ["en"]):
        wait = sum(map(int, re.findall(r"in (\d+) minutes", puzzle.text)))
        hour, minute = map(int, puzzle.right[0].split(":"))

        shown = minutes_on(puzzle.picture, mirrored="mirror" in puzzle.text)
        assert (shown + wait) % 720 == hour % 12 * 60 + minute == minutes_on(puzzle.answer_picture)


TYPED = {
    ("en", "3:00"): "3; three; 3 o'clock; three o’clock; 3pm; 15:00; 3.00; 03:00",
    ("en", "12:30"): "half past twelve; half twelve; 00:30; 0.30; twelve thirty; 1230",
    ("en", "3:15"): "quarter past three; a quarter past 3; 3 15; 15.15; 3:15pm; three fifteen",
    ("en", "2:05"): "five past two; 5 minutes past 2; five after two; 02.05; 2-05; 14:05; 205",
    ("en", "6:50"): "ten to seven; ten till seven; 10 to 7; six fifty; 18 50; 6,50",
    ("ru", "1:00"): "час; 1 час; 13:00; 13.00; 1",
    ("ru", "1:30"): "полвторого; час тридцать; час 30 минут; 13:30",
    ("ru", "11:00"): "одиннадцать; одиннадцать часов; 23-00",
    ("ru", "12:30"): "полпервого; пол первого; половина первого; 00:30; двенадцать тридцать",
    ("ru", "3:15"): "четверть четвертого; пятнадцать минут четвёртого; три пятнадцать; 15 15",
    ("ru", "8:45"): "без четверти девять; без пятнадцати девять; без 15 девять; без пятнадцати 9",
    ("ru", "6:50"): "без десяти семь; без 10 7; 6 часов 50 минут; шесть пятьдесят; 18.50",
}


@pytest.mark.parametrize(("language", "time"), TYPED)
def test_a_time_is_right_however_it_is_typed_and_right_for_no_other_clock(language, time):
    by_time = {puzzle.right[0]: puzzle for *_where, puzzle in puzzles("clocks", [language])}
    replies = TYPED[language, time].split("; ")

    passed = {
        (reply, its_time)
        for its_time, puzzle in by_time.items()
        for reply in replies
        if compare(reply, puzzle.right, puzzle.wrong) == "right"
    }
    assert passed == {(reply, time) for reply in replies}
