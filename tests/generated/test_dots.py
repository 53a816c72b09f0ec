"""Dots are counted in the picture, and the glimpse is played in each way to play."""

from itertools import combinations, groupby
from random import Random

import pytest
from msgspec.structs import replace

from games.engine.quiz.actions import Next, OpenCell
from games.quiz_setup.to_script import preview_round
from packs import draft
from packs.generated.catalogue import all_kinds
from packs.generated.themes import make_theme
from tests.engine.quiz.table import ANYA, Quiz
from tests.engine.quiz.unhosted import Unhosted
from tests.generated.asking import puzzles
from tests.generated.looking import find, middle


def test_the_answer_counts_whole_dots_that_do_not_touch_and_shows_them_again():
    for *_where, puzzle in puzzles("dots", ["en"]):
        dots = find(puzzle.picture, "circle")
        radius, centres = float(dots[0].get("r")), list(map(middle, dots))

        assert puzzle.right == (str(len(dots)),)
        assert all(abs(one - other) > 2 * radius for one, other in combinations(centres, 2))
        assert all(
            radius < at.real < 800 - radius and radius < at.imag < 600 - radius for at in centres
        )
        assert set(map(middle, find(puzzle.answer_picture, "circle"))) == set(centres)
        assert (f"off by {puzzle.deviation}." in puzzle.text) == bool(puzzle.deviation)


@pytest.mark.parametrize("hosted", [True, False])
@pytest.mark.parametrize("way", ["classic", "everyone", "american", "sport"])
def test_the_words_come_first_then_the_dots_for_three_seconds_and_never_again(way, hosted):
    theme = make_theme(all_kinds()["dots"], "en", ["4.0"], Random(0)).theme
    theme = replace(theme, questions=(replace(theme.questions[0], price=100),))
    rounds = [preview_round(draft.Round(themes=(theme,)), lambda file: f"/m/{file}")]
    picture = rounds[0].themes[0].questions[0].content[2].value
    quiz = (Quiz if hosted else Unhosted)(way=way, rounds=rounds)
    if hosted:
        quiz.host(Next() if quiz.state.settings.in_order else OpenCell(0, 0))
    elif quiz.state.settings.in_order:
        quiz.wait_for_deadline()
    else:
        quiz.pick()

    seen = []
    for _tenth in range(150):
        seen.append(bool(quiz.who_sees(picture) & {"tv", ANYA}))
        quiz.wait(100)

    assert [(shown, len(list(run))) for shown, run in groupby(seen)] == [
        (False, 50),
        (True, 30),
        (False, 70),
    ]
