import pytest

from games.engine.quiz import phases as p
from games.engine.quiz.actions import JumpToResults, Next, OpenCell, ShowAnswer, Withdraw
from games.engine.quiz.script import Item, Round, Theme
from tests.engine.quiz.moments import MOMENTS, reach
from tests.engine.quiz.table import ANSWER, ANYA, TEXT, Quiz, auction, cat, question

ANNOTATED = question(
    content=(Item("text", TEXT), Item("say", "Think of the coast"), Item("image", "/m/map")),
    accepted=("City of Kings",),
    wrong=("Cusco",),
    answer_content=(Item("image", "/m/plaza"),),
    comment="Founded by Pizarro",
    host_comment="Be lenient",
)


@pytest.mark.parametrize("moment", MOMENTS)
def test_title_and_authors_stay_off_the_tv_and_phones_until_the_results(moment):
    quiz = reach(moment)
    assert quiz.who_sees("Andes") | quiz.who_sees("Paddington") <= {"host"}

    quiz.host(JumpToResults())

    assert (quiz.stage.title, quiz.stage.authors) == ("Andes by night", ("Paddington",))


@pytest.mark.parametrize("moment", [phase for phase in MOMENTS if phase is not p.AnswerShown])
def test_only_the_host_has_the_answer_until_it_is_shown(moment):
    assert reach(moment).who_sees(ANSWER) == {"host"}


@pytest.mark.parametrize("special", [cat(), auction(100), question(kind="no_risk")])
def test_board_does_not_tell_a_special_cell(special):
    plain, other = Quiz(cells=[question()]), Quiz(cells=[special])

    assert plain.view("tv") == other.view("tv")
    assert plain.view(ANYA) == other.view(ANYA)


def test_questions_media_is_sent_only_once_it_is_opened():
    quiz = Quiz(cells=[ANNOTATED])
    assert quiz.who_sees("/m/map") == {"host"}

    quiz.host(OpenCell(0, 0), Next())

    assert quiz.stage.media == (Item("image", "/m/map"),)


@pytest.mark.parametrize("secret", ["/m/plaza", "Founded by Pizarro"])
def test_answers_media_and_comment_come_with_the_answer(secret):
    quiz = Quiz(cells=[ANNOTATED])

    quiz.host(OpenCell(0, 0), Next())
    assert quiz.who_sees(secret) == {"host"}
    quiz.host(ShowAnswer())
    assert "tv" in quiz.who_sees(secret)


@pytest.mark.parametrize("secret", ["Think of the coast", "City of Kings", "Cusco", "Be lenient"])
def test_hosts_lines_variants_and_notes_never_leave_the_hosts_screen(secret):
    quiz = Quiz(cells=[ANNOTATED])

    for move in (OpenCell(0, 0), Next(), ShowAnswer()):
        quiz.host(move)
        assert quiz.who_sees(secret) == {"host"}


def test_notes_on_a_round_and_a_theme_reach_the_host_alone():
    theme = Theme("Cities", (question(),), host_comment="Read slowly")
    quiz = Quiz(rounds=[Round("One", (theme,), host_comment="Warm them up")], lobby=True)

    quiz.host(Next())
    assert quiz.who_sees("Warm them up") == {"host"}
    quiz.host(Next(), OpenCell(0, 0))
    assert quiz.who_sees("Read slowly") == {"host"}


def test_withdrawn_question_keeps_its_answer():
    quiz = Quiz()

    quiz.host(OpenCell(0, 0), Withdraw())

    assert quiz.who_sees(ANSWER) <= {"host"}
