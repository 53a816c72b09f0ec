import pytest

from games.engine.quiz.actions import Judge, Next, OpenCell
from games.engine.quiz.phases import AnswerShown
from games.engine.quiz.views.phone import YourAnswer
from tests.engine.quiz.table import ANYA, BORYA, VERA, Quiz, question


@pytest.mark.parametrize(("correct", "score"), [(True, 600), (False, 0)])
def test_opener_answers_alone_for_twice_the_price_or_nothing(correct, score):
    quiz = Quiz(cells=[question(300, kind="no_risk")], turn=BORYA)

    quiz.host(OpenCell(0, 0), Next())
    assert quiz.phone(BORYA) == YourAnswer(gain=600, loss=0)
    quiz.host(Judge(correct))

    assert quiz.scores == {ANYA: 0, BORYA: score, VERA: 0}
    assert (quiz.turn, quiz.phase) == (BORYA, AnswerShown)
