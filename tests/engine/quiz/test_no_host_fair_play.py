"""With no host, neither the opener nor a second tab can tilt the game unseen."""

import pytest

from games.engine.quiz import actions as a
from games.engine.quiz.script import Item
from tests.engine.quiz.table import ANYA, BORYA, GOSHA, VERA, question, refused
from tests.engine.quiz.unhosted import Unhosted


def banana_then_right():
    quiz = Unhosted(cells=[question(300)])
    quiz.reply(ANYA, "banana")
    quiz.reply(BORYA, "Lima")
    return quiz


def test_an_appeal_that_nobody_votes_on_takes_nothing_from_a_rival():
    quiz = banana_then_right()

    quiz.player(ANYA, a.Appeal())
    quiz.vote({})

    assert quiz.scores == {ANYA: -300, BORYA: 300, VERA: 0}


def test_silence_accepts_no_reply_to_a_question_with_no_answer_in_words():
    quiz = Unhosted(cells=[question(answer="", answer_content=(Item("image", "/m/llama"),))])
    quiz.reply(ANYA, "banana")
    quiz.wait_for_vote()

    quiz.vote({})

    assert quiz.scores[ANYA] == -100


@pytest.mark.parametrize("haste", [a.Next(), a.Withdraw(), a.EndRound(), a.JumpToResults()])
def test_the_opener_cannot_skip_a_rivals_appeal(haste):
    quiz = banana_then_right()

    assert not quiz.controls.may_skip
    with refused("wait_for_appeals"):
        quiz.host(haste)
    quiz.player(ANYA, a.Appeal())
    with refused("wait_for_appeals"):
        quiz.host(haste)


def test_someone_who_joins_during_a_question_votes_from_the_next():
    quiz = banana_then_right()
    quiz.player(ANYA, a.Appeal())

    quiz.join(GOSHA)

    with refused("ignored"):
        quiz.player(GOSHA, a.Vote(True))
    quiz.vote({})
    quiz.pick(1, 0)
    quiz.reply(ANYA, "It is Lima city")
    quiz.wait_for_vote()
    quiz.vote({GOSHA: True})
    assert quiz.scores[ANYA] == -100


def test_everyone_is_told_of_the_openers_corrections_and_none_hides_another():
    quiz = Unhosted(scores={ANYA: 300})
    quiz.pick()

    quiz.host(a.SetScore(ANYA, 900), a.SetScore(ANYA, 901), a.Withdraw())

    for role in ("tv", ANYA, BORYA):
        told = [(one.cue.name, one.scores) for one in quiz.view(role)["notices"].notices]
        assert told == [("score_set", (300, 901)), ("withdrawn", ())]
