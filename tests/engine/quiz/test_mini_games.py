import pytest

from games.engine.core import IGNORED
from games.engine.quiz import phases as p
from games.engine.quiz.actions import CallOn, Choose, DontWait, Draft, HandIn, Judge, Next, OpenCell
from games.engine.quiz.foregone import VERDICT_MS
from games.engine.quiz.replies import LOST, WON
from games.engine.quiz.script import Item
from games.engine.quiz.views.prompts import GamePrompt, PlayedGame
from tests.engine.quiz.table import ANSWER, ANYA, BORYA, MAZE, TEXT, VERA, Quiz, refused, with_game
from tests.engine.quiz.unhosted import Unhosted


def playing():
    quiz = Quiz(cells=[with_game()])
    quiz.host(OpenCell(0, 0), CallOn(ANYA))
    return quiz


def test_only_the_player_who_answers_gets_the_page_to_play():
    quiz = Quiz(cells=[with_game()])
    quiz.open_buzzer()
    assert quiz.who_sees(MAZE.value) == {"host", "tv"}

    quiz.win_buzzer(BORYA)

    assert quiz.who_sees(MAZE.value) == {"host", "tv", BORYA}
    assert isinstance(quiz.phone(BORYA), GamePrompt)


@pytest.mark.parametrize(
    ("verdict", "sign", "score", "then"),
    [(WON, "✓", 100, p.AnswerShown), (LOST, "✗", -100, p.Open)],
)
def test_the_pages_verdict_counts_without_the_host(verdict, sign, score, then):
    quiz = playing()

    quiz.player(ANYA, Choose(verdict))
    assert quiz.phone(ANYA) == PlayedGame(ANYA, MAZE.value, 0, sign)
    quiz.wait(VERDICT_MS)

    assert (quiz.scores[ANYA], quiz.phase) == (score, then)


def test_a_verdict_comes_only_from_the_one_who_answers_and_only_once():
    early = Quiz(cells=[with_game()])
    early.open_buzzer()
    with refused("not_now"):
        early.player(ANYA, Choose(WON))

    quiz = playing()
    with refused("not_your_move"):
        quiz.player(BORYA, Choose(WON))
    quiz.player(ANYA, Choose(LOST))
    with refused(IGNORED):
        quiz.player(ANYA, Choose(WON))


def test_no_other_question_takes_a_verdict():
    quiz = Quiz(cells=[with_game(form="words", target="", answer=ANSWER, kind="for_all")])
    quiz.host(OpenCell(0, 0))
    quiz.player(ANYA, HandIn(WON))

    quiz.host(DontWait())
    quiz.wait(60_000)

    assert (quiz.scores[ANYA], quiz.controls.groups.groups[0].ruling) == (0, "wrong")


def test_the_host_may_overrule_it():
    quiz = playing()
    quiz.player(ANYA, Choose(WON))

    quiz.host(Judge(False), CallOn(BORYA))
    quiz.wait(60_000)

    assert (quiz.scores, quiz.answering) == ({ANYA: -100, BORYA: 0, VERA: 0}, BORYA)


def test_after_an_undo_it_waits_for_the_host():
    quiz = playing()
    quiz.player(ANYA, Choose(WON))

    quiz.resume()
    quiz.wait(60_000)

    assert (quiz.answering, quiz.controls.verdict.hint) == (ANYA, "right")


def test_everyone_plays_a_game_for_everyone_once_its_last_slide_is_up():
    quiz = Quiz(cells=[with_game(kind="for_all", content=(Item("text", TEXT), MAZE))])
    quiz.host(OpenCell(0, 0))
    assert quiz.who_sees(MAZE.value) == set()
    quiz.host(Next())
    assert {quiz.phone(seat).page for seat in quiz.scores} == {MAZE.value}

    quiz.hand_in({ANYA: WON, BORYA: LOST})
    assert quiz.who_sees("✓") == {ANYA}
    quiz.host(DontWait())
    quiz.wait_for_deadline()

    assert quiz.scores == {ANYA: 100, BORYA: -100, VERA: -100}


@pytest.mark.parametrize(("verdict", "score"), [(WON, 100), (LOST, -100)])
def test_with_no_host_the_verdict_needs_no_vote_and_allows_no_appeal(verdict, score):
    quiz = Unhosted(cells=[with_game()])

    quiz.reply(ANYA, verdict)
    quiz.wait_for(p.AnswerShown)

    assert (quiz.scores[ANYA], quiz.phone(ANYA).may_appeal) == (score, False)


def test_with_no_host_a_game_has_more_time_than_typing_and_is_lost_when_that_is_up():
    quiz = Unhosted(cells=[with_game()])
    quiz.buzz(ANYA)
    assert (quiz.left_ms, quiz.phone(ANYA).draft) == (75_000, None)

    quiz.wait_for(p.Open)

    assert quiz.scores[ANYA] == -100


def test_a_page_that_gives_no_verdict_is_answered_in_words_if_the_pack_has_them():
    quiz = Unhosted(cells=[with_game(answer=ANSWER, takes_words=True)])
    quiz.buzz(ANYA)
    assert quiz.phone(ANYA).draft is not None

    quiz.player(ANYA, Choose("lima"))
    quiz.wait_for_deadline()

    assert quiz.scores[ANYA] == 100


def test_with_no_host_everyone_plays_a_game_for_everyone():
    quiz = Unhosted(cells=[with_game(kind="for_all")])
    quiz.pick()
    assert isinstance(quiz.phone(ANYA), GamePrompt)

    quiz.hand_in({ANYA: WON, BORYA: LOST})
    quiz.wait_for(p.AnswerShown)

    assert quiz.scores == {ANYA: 100, BORYA: -100, VERA: -100}


@pytest.mark.parametrize("typing", [Choose(WON, typed=True), Draft(WON), Draft(f" {WON} ")])
def test_typed_words_are_never_a_verdict(typing):
    quiz = Unhosted(cells=[with_game(answer=ANSWER, takes_words=True)])
    quiz.buzz(ANYA)

    quiz.player(ANYA, typing)
    quiz.wait_for(p.AnswerShown)

    assert quiz.scores[ANYA] == -100


@pytest.mark.parametrize("typing", [HandIn(WON, typed=True), Draft(WON)])
def test_written_words_are_never_a_verdict(typing):
    quiz = Quiz(cells=[with_game(answer=ANSWER, takes_words=True, kind="for_all")])
    quiz.host(OpenCell(0, 0))

    quiz.player(ANYA, typing)
    quiz.host(DontWait())
    quiz.wait(60_000)

    assert (quiz.scores[ANYA], quiz.controls.groups.groups[0].ruling) == (0, "wrong")
