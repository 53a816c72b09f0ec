from games.engine.quiz.actions import Bet, DontWait, Mark, Next, OpenCell
from games.engine.quiz.phases import Picking
from tests.engine.quiz.table import ANSWER, ANYA, BORYA, TEXT, VERA, Quiz, question, refused


def opened(kind, **setup):
    quiz = Quiz(cells=[question(300, kind=kind)], **setup)
    quiz.host(OpenCell(0, 0))
    return quiz


def test_all_answer_on_their_phones_for_plus_or_minus_the_price():
    quiz = opened("for_all", turn=BORYA)
    assert quiz.phone(VERA).question.texts == (TEXT,)

    quiz.hand_in({ANYA: "Lima", BORYA: "Quito", VERA: "lima"})
    quiz.host(Next())

    assert quiz.scores == {ANYA: 300, BORYA: -300, VERA: 300}
    assert quiz.stage.answer == ANSWER
    quiz.host(Next())
    assert (quiz.phase, quiz.turn) == (Picking, BORYA)


def test_answers_reach_the_host_when_all_are_in_and_the_tv_when_confirmed():
    quiz = opened("for_all")

    quiz.hand_in({ANYA: "Cusco", BORYA: "Quito"})
    assert quiz.who_sees("Cusco") == {ANYA}
    quiz.hand_in({VERA: "Bogota"})
    assert quiz.who_sees("Cusco") == {ANYA, "host"}
    quiz.host(Next())

    assert "tv" in quiz.who_sees("Cusco")


def test_among_a_few_each_empty_slip_is_judged_by_itself_since_it_may_be_on_paper():
    quiz = opened("for_all")

    quiz.host(DontWait(), Mark(BORYA, correct=True), Next())

    assert quiz.scores == {ANYA: -300, BORYA: 300, VERA: -300}


def test_question_for_the_price_takes_no_stakes():
    with refused("not_now"):
        opened("for_all").player(ANYA, Bet(1))


def test_secret_stakes_come_before_the_question_and_replace_the_price():
    quiz = opened("stake_all", scores={ANYA: -100, BORYA: 500, VERA: 900})
    assert quiz.who_sees(TEXT) <= {"host"}

    quiz.bet({ANYA: 1, BORYA: 437, VERA: 900})
    quiz.hand_in({ANYA: "Lima", BORYA: "Quito", VERA: "Lima"})
    assert quiz.who_sees(437) <= {BORYA}
    quiz.host(Next())

    assert quiz.scores == {ANYA: -99, BORYA: 63, VERA: 1800}
