"""The optional clocks of a hosted game."""

import pytest

from games.engine.core import Tick
from games.engine.quiz import actions as a
from games.engine.quiz import phases as p
from games.engine.quiz.clocks import AFTER_UNDO_MS, GRACE_MS
from games.engine.quiz.script import Item
from tests.engine.quiz.moments import reach
from tests.engine.quiz.table import ANYA, question

ALL_ON = {"answer_clock_ms": 5000, "write_clock_ms": 30_000, "bet_clock_ms": 15_000}
CLOCKED = {p.Answering: 5000, p.Writing: 30_000, p.Betting: 15_000}


def left_ms(quiz):
    [timer] = {quiz.view(role)["timer"] for role in ("host", "tv", ANYA)}
    return timer and timer.until - quiz.now


@pytest.mark.parametrize("phase", [*CLOCKED, p.Alone])
def test_classic_has_none(phase):
    quiz = reach(phase)

    quiz.wait(3_600_000)

    assert (quiz.phase, left_ms(quiz)) == (phase, None)


@pytest.mark.parametrize(("phase", "ms"), CLOCKED.items())
def test_every_screen_has_the_clock_and_the_host_can_add_to_it(phase, ms):
    quiz = reach(phase, **ALL_ON)
    assert left_ms(quiz) == ms
    quiz.wait(1000)

    quiz.host(a.AddTime(5000))

    assert left_ms(quiz) == ms + 4000


def test_after_a_press_it_only_rings_and_the_host_still_judges():
    quiz = reach(p.Answering, **ALL_ON)
    quiz.now += 5000

    assert [cue.name for cue in quiz.send(None, Tick()).cues] == ["time_up"]
    quiz.wait(60_000)
    quiz.host(a.AddTime(5000))
    assert left_ms(quiz) == 5000
    quiz.host(a.Judge(True))

    assert (quiz.scores[ANYA], left_ms(quiz)) == (1100, None)


def test_when_the_time_to_bet_is_up_what_was_typed_is_bet():
    quiz = reach(p.Betting, **ALL_ON)
    quiz.player(ANYA, a.DraftBet("70"))

    quiz.wait(15_000 + GRACE_MS)

    assert [slip.bet for slip in quiz.state.phase.slips] == [70, 1, 1]


@pytest.mark.parametrize("kind", ["simple", "for_all"])
def test_the_packs_own_time_is_used(kind):
    quiz = reach(p.Picking, cells=[question(kind=kind, answer_ms=42_000)], **ALL_ON)

    quiz.host(a.OpenCell(0, 0), *([a.CallOn(ANYA)] if kind == "simple" else []))

    assert left_ms(quiz) == 42_000


def test_the_time_to_write_comes_on_top_of_a_clip():
    tune = question(kind="for_all", content=(Item("audio", "/m/tune", length_ms=9000),))
    quiz = reach(p.Picking, cells=[tune], **ALL_ON)

    quiz.host(a.OpenCell(0, 0))

    assert left_ms(quiz) == 40_000


def test_undoing_the_end_of_the_time_leaves_a_moment_to_add_more():
    quiz = reach(p.Writing, **ALL_ON)
    before = quiz.state
    quiz.now += 30_000 + GRACE_MS
    assert quiz.send(None, Tick()).undo_point

    quiz.state = before
    quiz.resume()

    assert left_ms(quiz) == AFTER_UNDO_MS
