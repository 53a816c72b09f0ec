import pytest

from history.merging import merge
from history.recording import Entry, record
from tests.history.evenings import people, play, rows, text_of, visit
from tests.history.test_export import download, table
from tests.history.test_front_page import results, titles

pytestmark = pytest.mark.django_db

STACK = "stack-tac-toe"


def duel(title, *names, winner=None):
    entries = [
        Entry(seat, name, int(name == winner), name == winner, bot=name == "Bolt")
        for seat, name in enumerate(names)
    ]
    record(title, STACK, title, entries)


@pytest.fixture
def evening():
    play("Friday", Аня=-100, Боря=500)
    duel("Attic", "Аня", "Вера", winner="Аня")
    duel("Porch", "Аня", "Вера")
    duel("Cellar", "Аня", "Bolt", winner="Bolt")


def test_the_quiz_is_the_default_and_counts_only_its_own_games(client, evening):
    html = visit(client)

    assert people(html) == ["Боря 1 1 500", "Аня 0 1 −100"]
    assert titles(html) == ["Friday"]


def test_a_game_gets_its_tab_with_its_first_result(client):
    play("Friday", Аня=100)
    assert "?game=" not in visit(client)

    duel("Attic", "Аня", "Вера")
    assert visit(client).count("?game=") == 1


def test_the_tabs_are_there_before_the_first_quiz(client):
    duel("Attic", "Аня", "Вера")

    assert f'href="/history?game={STACK}">Stack-tac-toe</a>' in visit(client)


def test_a_tab_has_wins_draws_and_games_and_no_scores(client, evening):
    html = visit(client, game=STACK)

    assert people(html) == ["Аня 1 1 2", "Вера 0 1 2"]
    assert titles(html) == ["Cellar", "Porch", "Attic"]
    assert results(html) == ["Bolt Bot ★", "Аня", "Аня", "Вера", "Аня ★", "Вера"]
    assert text_of(html).split().count("Draw") == 1


def test_equal_wins_are_ordered_by_draws_and_then_by_fewest_games(client):
    duel("Attic", "Яна", "Юля")
    duel("Porch", "Аня", "Юля", "Bolt", winner="Bolt")
    duel("Cellar", "Аня", "Вера", "Bolt", winner="Bolt")

    assert people(visit(client, game=STACK)) == [
        "Яна 0 1 1",
        "Юля 0 1 2",
        "Вера 0 0 1",
        "Аня 0 0 2",
    ]


def test_a_game_not_yet_played_is_empty_and_an_unknown_one_is_not_found(client):
    assert "its winner will appear here" in visit(client, game=STACK)
    assert client.get("/history", {"game": "chess"}).status_code == 404


def test_a_games_page_has_its_kind_and_no_scores_chart_or_log(client, evening):
    html = visit(client, "/history/games/Attic")

    assert results(html) == ["Аня ★", "Вера"]
    assert "Attic Stack-tac-toe" in text_of(html)
    assert f'class="back" href="/history?game={STACK}"' in " ".join(html.split())
    assert "log.csv" not in html
    assert client.get("/history/games/Attic/log.csv").status_code == 404


def test_a_persons_page_tells_the_games_apart(client, evening):
    html = visit(client, "/history/person", name="Аня")

    assert "Quiz Wins 0 in 1 game Record −100" in text_of(html)
    assert rows(html, "data-kind") == ["Stack-tac-toe 1 1 3"]
    lines = [row.split() for row in rows(html, "data-result")]
    assert [(*words[:2], words[-1]) for words in lines] == [
        ("Cellar", "Stack-tac-toe", "Loss"),
        ("Porch", "Stack-tac-toe", "Draw"),
        ("Attic", "Stack-tac-toe", "Win"),
        ("Friday", "Quiz", "−100"),
    ]


def test_someone_who_never_played_the_quiz_has_no_record(client, evening):
    assert "Record" not in visit(client, "/history/person", name="Вера")


def test_a_merge_holds_in_every_game(client, evening):
    merge("Вера", "Боря")

    assert people(visit(client, game=STACK))[1] == "Боря 0 1 2"


def test_the_csv_names_the_kind_and_leaves_empty_what_it_lacks(client, evening):
    lines = [",".join(row[1:]) for row in table(b"".join(download(client))) if row[2] == "Аня"]

    assert lines == [
        "Cellar,Аня,Аня,,0,,,,0,Stack-tac-toe,0,2",
        "Porch,Аня,Аня,,0,,,,0,Stack-tac-toe,1,1",
        "Attic,Аня,Аня,,1,,,,0,Stack-tac-toe,0,1",
        "Friday,Аня,Аня,-100,0,0,0,,0,Quiz,,2",
    ]


def test_deleting_a_game_returns_to_its_tab(host, evening):
    assert host.post("/host/history/games/Attic/delete").url == f"/history?game={STACK}"


def test_a_tab_and_a_mixed_career_take_no_more_queries(client, evening, django_assert_num_queries):
    with django_assert_num_queries(8):
        visit(client, game=STACK)
    with django_assert_num_queries(6):
        visit(client, "/history/person", name="Аня")
