import pytest

from games.engine.core import IGNORED
from games.engine.quiz import phases as p
from games.engine.quiz.actions import GiveCat, Next, OpenCell, ShowAnswer, ShowSlide
from games.engine.quiz.game import GAME
from games.engine.quiz.script import Cat, Item, Prices
from games.engine.quiz.slides import Slide, slides
from tests.engine.quiz.table import BORYA, MAP, Quiz, question, refused

ONE, TWO = Item("text", "First clue"), Item("text", "Second clue")
JOINED = Item("text", "First clue", with_next=True)
TIMED = Item("text", "First clue", duration_ms=3000)
BESIDE = Item("image", "/m/map", with_next=True)
TUNE, LINE = Item("audio", "/m/tune"), Item("say", "Spoken aside")


def asked(*content, **fields):
    quiz = Quiz(cells=[question(content=content, **fields)])
    quiz.host(OpenCell(0, 0))
    return quiz


@pytest.mark.parametrize(
    ("content", "made"),
    [
        ((), [Slide()]),
        ((LINE,), [Slide()]),
        ((ONE, TWO), [Slide((ONE.value,)), Slide((TWO.value,))]),
        ((JOINED, TWO), [Slide((ONE.value, TWO.value))]),
        ((JOINED,), [Slide((ONE.value,))]),
        ((JOINED, MAP), [Slide((ONE.value,), (MAP,))]),
        ((ONE, MAP), [Slide((ONE.value,)), Slide((ONE.value,), (MAP,))]),
        ((MAP, TUNE), [Slide((), (MAP,)), Slide((), (MAP, TUNE))]),
        ((JOINED, LINE, TWO), [Slide((ONE.value,)), Slide((TWO.value,))]),
        ((JOINED, TIMED), [Slide((ONE.value, ONE.value), (), 3000)]),
    ],
)
def test_fragments_make_slides(content, made):
    assert slides(content) == made


@pytest.mark.parametrize(
    ("content", "above", "below"),
    [
        ((JOINED, BESIDE, TWO), [ONE], [TWO]),
        ((BESIDE, JOINED, TWO), [], [ONE, TWO]),
        ((BESIDE, ONE, TUNE), [], [ONE]),
        ((ONE, MAP), [ONE], []),
        ((Item("audio", "/m/tune", with_next=True), ONE), [ONE], []),
    ],
)
def test_text_below_a_picture_stays_below(content, above, below):
    quiz = asked(*content, answer_content=content)
    placed = tuple(tuple(item.value for item in side) for side in (above, below))

    for show in (None, ShowAnswer()):
        if show:
            quiz.host(show)
        if quiz.controls.next == "next_slide":
            quiz.host(Next())
        assert (quiz.stage.texts_above, quiz.stage.texts_below) == placed


def test_next_turns_the_slides_and_then_opens_the_buzzer():
    quiz = asked(ONE, TWO)
    assert (quiz.controls.next, quiz.who_sees(TWO.value)) == ("next_slide", set())

    quiz.host(Next())
    assert (quiz.stage.texts, quiz.controls.next) == ((TWO.value,), "open_buzzer")
    quiz.host(Next())
    assert (quiz.phase, quiz.stage.texts) == (p.Open, (TWO.value,))


@pytest.mark.parametrize("kind", ["no_risk", "for_all"])
def test_special_questions_have_their_slides_too(kind):
    quiz = asked(ONE, TWO, kind=kind)
    if kind == "no_risk":
        quiz.host(Next())
    assert quiz.stage.texts == (ONE.value,)

    quiz.host(Next())

    assert (quiz.stage.texts, quiz.controls.next) == ((TWO.value,), None)


def test_a_timed_slide_gives_way_by_itself_but_never_opens_the_buzzer():
    quiz = asked(TIMED, MAP, TIMED)

    quiz.wait(2999)
    assert quiz.stage.slide == 0
    quiz.wait(60_000)
    assert quiz.stage.slide == 1
    quiz.host(Next())
    quiz.wait(60_000)
    assert (quiz.stage.slide, quiz.phase) == (2, p.Reading)


def test_a_late_next_cannot_act_on_a_slide_that_the_host_has_not_seen():
    quiz = asked(TIMED, TWO)
    scene = GAME.scene(quiz.state)

    quiz.wait(3000)

    assert GAME.scene(quiz.state) != scene


def test_the_host_may_go_back_to_any_slide_that_there_is():
    quiz = asked(ONE, TWO)

    quiz.host(Next(), ShowSlide(0))

    assert (quiz.stage.texts, quiz.controls.slides) == ((ONE.value,), (0, 1))
    for slide in (-1, 0, 2):
        with refused(IGNORED):
            quiz.host(ShowSlide(slide))


def test_the_hosts_lines_reach_the_host_alone():
    quiz = asked(LINE, ONE, answer_content=(LINE,))

    assert (quiz.controls.key.lines, quiz.who_sees(LINE.value)) == ((LINE.value,), {"host"})
    quiz.host(ShowAnswer())
    assert quiz.who_sees(LINE.value) == {"host"}


def test_an_answer_starts_at_its_first_slide_and_the_host_leads_through_it():
    quiz = asked(ONE, TWO, answer_content=(MAP, Item("text", "Founded by Pizarro")))

    quiz.host(Next(), ShowAnswer())
    quiz.wait(60_000)
    assert (quiz.stage.media, quiz.who_sees("Pizarro")) == ((MAP,), {"host"})
    quiz.host(Next())
    assert (quiz.stage.texts, quiz.controls.next) == (("Founded by Pizarro",), "to_board")


@pytest.mark.parametrize(("item", "phase"), [(MAP, p.Picking), (TUNE, p.AnswerShown)])
def test_the_timer_ends_a_still_answer_but_never_cuts_a_clip_short(item, phase):
    quiz = asked(ONE, answer_content=(item,))

    quiz.host(ShowAnswer())
    quiz.wait(10_000)

    assert quiz.phase is phase


def test_a_cat_with_no_question_plays_no_answer_either():
    gift = Cat("Luck", Prices(500, 500), told="no_question")
    quiz = asked(ONE, kind="cat", cat=gift, answer_content=(TUNE, TWO))

    quiz.player(quiz.turn, GiveCat(BORYA))

    assert (quiz.playback, quiz.controls.next) == (None, "to_board")
    assert GAME.deadline(quiz.state) == quiz.now + 10_000
