from games.engine.quiz.actions import EndRound, OpenCell, RestoreCell, Withdraw
from games.engine.quiz.script import Item
from tests.engine.quiz.table import ANYA, Quiz, auction, board, cat, question


def prices(quiz):
    themes = quiz.view("host")["crib"].themes
    return {theme.name: [line.price for line in theme.lines] for theme in themes}


def test_crib_sheet_has_questions_with_answers_comments_and_special_types():
    plain = question(100, "Largest ocean?", "Pacific", comment="By far", host_comment="Easy")
    quiz = Quiz(cells=[plain, None, cat(), auction()])

    first, bagged, sold = quiz.view("host")["crib"].themes[0].lines

    assert first.content == (Item("text", "Largest ocean?"),)
    assert first.key.answer == "Pacific"
    assert (first.key.comment, first.key.host_comment) == ("By far", "Easy")
    assert (first.kind, bagged.kind, sold.kind) == ("simple", "cat", "auction")
    assert bagged.key.cat.theme == "Cities"


def test_crib_sheet_lists_only_the_rounds_unopened_questions():
    first = board([question(100)], [question(200), question(300)])
    quiz = Quiz(rounds=[first, board([question(900)])])
    assert prices(quiz) == {"Theme 0": [100], "Theme 1": [200, 300]}

    quiz.host(OpenCell(0, 0), Withdraw(), OpenCell(1, 1))
    assert prices(quiz) == {"Theme 1": [200]}

    quiz.host(RestoreCell(0, 0))
    assert prices(quiz) == {"Theme 0": [100], "Theme 1": [200]}

    quiz.host(EndRound())
    assert prices(quiz) == {"Theme 0": [900]}


def test_crib_sheet_is_the_hosts_alone():
    quiz = Quiz()

    assert "crib" not in quiz.view("tv")
    assert "crib" not in quiz.view(ANYA)
