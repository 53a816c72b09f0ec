import pytest
from msgspec.structs import replace

from games.engine.core import IGNORED
from games.engine.quiz import replies
from games.engine.quiz.actions import CallOn, Choose, DontWait, Draft, Judge, Next, OpenCell
from games.engine.quiz.script import Item, Round, Theme
from games.engine.quiz.views.cards import Spot
from tests.engine.quiz.table import (
    ANYA,
    BORYA,
    MAP,
    TEXT,
    VERA,
    Quiz,
    question,
    refused,
    with_number,
    with_options,
    with_point,
)

REPLIES = [
    (with_options(), "B", "B: Lima", "right"),
    (with_options(), "A", "A: Quito", "wrong"),
    (with_number(), "1540", "1540", "right"),
    (with_number(), "1541", "1541", "wrong"),
    (with_point(), "0.55,0.5", "●", "right"),
    (with_point(), "0.56,0.5", "●", "wrong"),
]


def answering(cell, kind="simple"):
    quiz = Quiz(cells=[replace(cell, kind=kind)])
    quiz.host(OpenCell(0, 0), CallOn(ANYA) if kind == "simple" else Next())
    return quiz


def writing(cell, kind="for_all"):
    if kind == "final":
        rounds = [Round("Final", (Theme("Art", (cell,)),), final=True)]
        quiz = Quiz(rounds=rounds, final_requires_positive=False)
    else:
        quiz = Quiz(cells=[replace(cell, kind=kind)])
        quiz.host(OpenCell(0, 0))
    if kind != "for_all":
        quiz.host(DontWait())
    return quiz


@pytest.mark.parametrize(("kind", "gain"), [("simple", 100), ("no_risk", 200)])
@pytest.mark.parametrize(("cell", "reply", "in_words", "hint"), REPLIES)
def test_whoever_answers_chooses_on_the_phone_and_the_host_still_decides(
    kind, gain, cell, reply, in_words, hint
):
    quiz = answering(cell, kind)
    assert (quiz.phone(ANYA).form, quiz.phone(ANYA).secret) == (cell.form, False)
    assert (quiz.asked, quiz.controls.verdict.hint) == ([ANYA], None)

    quiz.player(ANYA, Choose(reply))

    assert (quiz.controls.verdict.reply, quiz.controls.verdict.hint) == (in_words, hint)
    assert (quiz.asked, quiz.scores[ANYA]) == ([], 0)
    quiz.host(Judge(True))
    assert quiz.scores[ANYA] == gain


@pytest.mark.parametrize(("cell", "reply", "in_words", "hint"), REPLIES)
def test_a_secret_reply_is_hidden_until_it_is_revealed_with_a_hint(cell, reply, in_words, hint):
    quiz, silent = writing(cell, "final"), writing(cell, "final")
    assert (quiz.phone(ANYA).form, quiz.phone(ANYA).secret) == (cell.form, True)

    quiz.hand_in({ANYA: reply})
    silent.hand_in({ANYA: ""})
    for role in ("host", "tv", BORYA):
        assert quiz.view(role) == silent.view(role)
    quiz.host(DontWait(), Next())

    assert (quiz.controls.verdict.reply, quiz.controls.verdict.hint) == (in_words, hint)
    assert [row.text for row in quiz.stage.rows] == [in_words, None, None]


@pytest.mark.parametrize(
    ("cell", "reply", "hint"),
    [
        (with_options(), "lima", "right"),
        (with_options(), "", "wrong"),
        (with_options(accepted=("B", "C")), "C", "right"),
        (with_number(), "1 530", "right"),
        (with_number(), "1529,9", "wrong"),
        (with_number(), "−1535", "wrong"),
        (with_number(), "", "wrong"),
        (with_number(), "NaN", "wrong"),
        (with_number(accepted=("1535", "1821")), "1820", "right"),
        (with_number(target="-5", tolerance=0), "−5", "right"),
        (with_number(target="0.3", tolerance=0.1), "0,4", "right"),
        (with_point(), "0.5,0.6", "right"),
        (with_point(), "0.5,0.61", "wrong"),
        (with_point(), "", "wrong"),
        (with_point(), "there", "unsure"),
        (with_point(target="0.5,0.5", tolerance=0), "0.52,0.5", "right"),
        (with_point(target="0.5,0.5", tolerance=0), "0.53,0.5", "wrong"),
    ],
)
def test_the_hosts_hint(cell, reply, hint):
    assert replies.hint(cell, reply) == hint


@pytest.mark.parametrize(
    ("cell", "reply"),
    [
        (with_options(), "D"),
        (with_number(), "1e9"),
        (with_number(), ""),
        (with_point(), "1.5,0.5"),
        (with_point(), "0.5"),
        (question(), "Lima"),
    ],
)
def test_a_choice_must_fit_the_question(cell, reply):
    with refused("unreadable_reply"):
        answering(cell).player(ANYA, Choose(reply))


def test_only_the_one_who_answers_chooses_and_only_once():
    quiz = answering(with_options())

    with refused("not_your_move"):
        quiz.player(BORYA, Choose("B"))
    quiz.player(ANYA, Choose("A"))
    with refused(IGNORED):
        quiz.player(ANYA, Choose("B"))


def test_a_missed_option_stays_marked_and_the_right_one_shows_with_the_answer():
    def marks():
        return [(choice.picked_by, choice.wrong, choice.right) for choice in quiz.stage.options]

    quiz = answering(with_options())
    quiz.player(ANYA, Choose("A"))
    quiz.host(Judge(False), CallOn(VERA))
    quiz.player(VERA, Choose("B"))

    assert marks() == [((ANYA,), True, False), ((VERA,), False, False), ((), False, False)]
    quiz.host(Judge(True))
    assert marks() == [((ANYA,), True, False), ((VERA,), False, True), ((), False, False)]


def test_a_typed_label_counts_as_picked_whatever_spaces_surround_it():
    quiz = writing(with_options())
    quiz.player(ANYA, Draft("B "))

    quiz.host(DontWait(), Next())

    assert [bar.count for bar in quiz.stage.spread.bars] == [0, 1, 0]


def test_options_come_with_the_last_slide():
    quiz = writing(with_options(content=(MAP, Item("text", TEXT))))
    assert quiz.who_sees("Cusco") == set()

    quiz.host(Next())

    assert [choice.label for choice in quiz.phone(VERA).options] == ["A", "B", "C"]


def test_a_chosen_number_is_shown_to_the_room():
    quiz = answering(with_number())

    quiz.player(ANYA, Choose("1600"))

    assert quiz.status.number == "1600"


def test_a_point_shows_at_once_and_the_right_spot_with_the_answer():
    quiz = answering(with_point())
    assert (quiz.phone(ANYA).picture, quiz.stage.spots) == (MAP, ())
    assert quiz.controls.key.spots == (Spot(0.5, 0.5, radius=0.1),)

    quiz.player(ANYA, Choose("0.25,0.75"))
    assert quiz.stage.spots == (Spot(0.25, 0.75, ANYA),)
    quiz.host(Judge(True))

    assert quiz.stage.media == (MAP,)
    assert quiz.stage.spots == (Spot(0.5, 0.5, radius=0.1), Spot(0.25, 0.75, ANYA))


def test_the_picture_to_point_at_stays_up_under_words_that_follow_it():
    quiz = Quiz(cells=[with_point(content=(MAP, Item("text", TEXT)))])
    quiz.host(OpenCell(0, 0), Next(), CallOn(ANYA))

    quiz.player(ANYA, Choose("0.25,0.75"))

    assert (quiz.stage.texts, quiz.stage.media) == ((TEXT,), (MAP,))
    assert quiz.stage.spots == (Spot(0.25, 0.75, ANYA),)
