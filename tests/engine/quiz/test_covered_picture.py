import pytest

from games.engine.quiz import phases as p
from games.engine.quiz.actions import AddTime, DontWait, GiveCat, Judge, Next, OpenCell, SetScore
from games.engine.quiz.script import Cat, Item, Prices
from games.engine.quiz.views.cards import Uncovering
from tests.engine.quiz.table import ANYA, BORYA, MAP, TEXT, Quiz, final, question, with_point
from tests.engine.quiz.unhosted import Unhosted

COVERED = Item("image", "/m/covered", reveal="tiles")
WORDS = Item("text", TEXT)


def covered(*content, **fields):
    quiz = Quiz(cells=[question(content=content or (COVERED,), **fields)], buzz_open_ms=10_000)
    quiz.host(OpenCell(0, 0))
    return quiz


def from_now(quiz, ms, shown=0):
    return Uncovering(shown, quiz.now, quiz.now + ms)


def test_it_stays_covered_through_the_reading_and_is_whole_before_the_buzzer_closes():
    quiz = covered()
    quiz.wait(60_000)
    assert quiz.stage.uncovering == Uncovering(0)

    quiz.host(Next())
    quiz.wait_for_light()

    assert quiz.stage.uncovering == from_now(quiz, 8500)


@pytest.mark.parametrize("mode", ["reaction", "arrival"])
def test_a_press_stops_it_and_a_miss_lets_it_run_on(mode):
    quiz = Quiz(cells=[question(content=(COVERED,))], buzz_open_ms=10_000, buzz_mode=mode)
    quiz.open_buzzer()
    quiz.wait(1700)

    quiz.press(BORYA)
    quiz.wait(20_000)
    assert quiz.stage.uncovering == Uncovering(200)
    quiz.host(Judge(False))
    quiz.wait_for_light()

    assert quiz.stage.uncovering == from_now(quiz, 8300 * 85 // 100, shown=200)


def test_more_time_and_a_pause_never_cover_it_again():
    quiz = covered()
    quiz.host(Next())
    quiz.wait_for_light()
    quiz.wait(4250)

    quiz.host(AddTime(4250))
    assert quiz.stage.uncovering == from_now(quiz, 8500, shown=500)
    quiz.host(SetScore(ANYA, 5))
    quiz.resume()
    quiz.wait_for_light()

    assert quiz.stage.uncovering == from_now(quiz, 8500, shown=500)


def test_the_answer_shows_it_whole_and_the_next_question_starts_covered():
    quiz = Quiz(cells=[question(content=(COVERED,))] * 2)
    quiz.open_buzzer()
    quiz.wait_for_deadline()
    assert quiz.stage.media == (COVERED,)
    assert not hasattr(quiz.stage, "uncovering")

    quiz.host(Next(), OpenCell(0, 1))

    assert quiz.stage.uncovering == Uncovering(0)


def test_with_no_buzzer_it_starts_as_the_question_appears():
    cat = covered(kind="cat", cat=Cat("Pets", Prices(500, 500)))
    cat.player(ANYA, GiveCat(BORYA))
    cat.wait(5000)
    cat.host(Next())
    last = Quiz(rounds=[final("Art", content=(COVERED,))], scores={ANYA: 5}, buzz_open_ms=10_000)
    last.bet({ANYA: 1})

    for quiz in (cat, last, covered(kind="for_all")):
        assert quiz.stage.uncovering == from_now(quiz, 8500)


def test_it_stands_still_while_written_replies_are_checked():
    quiz = covered(kind="for_all")
    quiz.wait(850)

    quiz.host(DontWait())

    assert (quiz.stage.media, quiz.stage.uncovering) == ((COVERED,), Uncovering(100))


def test_it_waits_for_the_buzzer_under_words_that_follow_it():
    quiz = covered(COVERED, WORDS)
    quiz.wait(5000)

    quiz.host(Next())

    assert (quiz.stage.media, quiz.stage.texts_below) == ((COVERED,), (TEXT,))
    assert quiz.stage.uncovering == Uncovering(0)


def test_one_that_is_gone_before_the_buzzer_is_uncovered_in_its_own_time():
    timed = covered(Item("image", "/m/covered", duration_ms=4000, reveal="blur"), WORDS)
    replaced = Unhosted(cells=[question(content=(COVERED, MAP))])
    replaced.pick()

    assert timed.stage.uncovering == from_now(timed, 3400)
    assert (replaced.stage.uncovering, replaced.left_ms) == (from_now(replaced, 6800), 8000)


def test_a_phone_that_points_at_it_sees_no_more_than_the_tv():
    quiz = Quiz(cells=[with_point(content=(COVERED,))])
    quiz.open_buzzer()

    quiz.win_buzzer(ANYA, after_ms=680)

    assert quiz.phase is p.Answering
    assert quiz.phone(ANYA).uncovering == quiz.stage.uncovering == Uncovering(100)
