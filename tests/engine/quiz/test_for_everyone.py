from games.engine.quiz.actions import Bet, Judge, Next, OpenCell
from games.engine.quiz.phases import Picking
from tests.engine.quiz.table import ANSWER, ANYA, BORYA, TEXT, VERA, Quiz, question, refused

RIGHT, WRONG = Judge(correct=True), Judge(correct=False)


def opened(kind, **setup):
    quiz = Quiz(cells=[question(300, kind=kind)], **setup)
    quiz.host(OpenCell(0, 0))
    return quiz


def test_all_answer_on_their_phones_for_plus_or_minus_the_price():
    quiz = opened("for_all", turn=BORYA)
    assert quiz.phone(VERA).question.texts == (TEXT,)

    quiz.hand_in({ANYA: "Lima", BORYA: "Quito", VERA: "lima"})
    quiz.host(Next(), RIGHT, Next(), WRONG, Next(), RIGHT, Next())

    assert quiz.scores == {ANYA: 300, BORYA: -300, VERA: 300}
    assert quiz.stage.answer == ANSWER
    quiz.host(Next())
    assert (quiz.phase, quiz.turn) == (Picking, BORYA)


def test_answers_are_secret_until_revealed():
    quiz = opened("for_all")

    quiz.hand_in({ANYA: "Cusco", BORYA: "Quito", VERA: "Bogota"})
    quiz.host(Next())

    assert quiz.who_sees("Cusco") == {"host", "tv"}
    assert quiz.who_sees("Quito") <= {BORYA}


def test_question_for_the_price_takes_no_stakes():
    with refused("not_now"):
        opened("for_all").player(ANYA, Bet(1))


def test_secret_stakes_come_before_the_question_and_replace_the_price():
    quiz = opened("stake_all", scores={ANYA: -100, BORYA: 500, VERA: 900})
    assert quiz.who_sees(TEXT) <= {"host"}

    quiz.bet({ANYA: 1, BORYA: 437, VERA: 900})
    quiz.hand_in({ANYA: "Lima", BORYA: "Quito", VERA: "Lima"})
    assert quiz.who_sees(437) <= {BORYA}
    quiz.host(Next(), RIGHT, Next(), WRONG, Next(), RIGHT)

    assert quiz.scores == {ANYA: -99, BORYA: 63, VERA: 1800}
