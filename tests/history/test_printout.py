import pytest

from tests.history import crowd
from tests.history.evenings import play, play_out, rows, visit
from tests.history.test_teams_and_bots import play_in_teams

pytestmark = pytest.mark.django_db

PAGE = "/history/games/Friday/print"


def test_a_small_game_prints_as_a_sheet_that_adds_up_and_tells_no_answer(host):
    play_out("Friday")

    html = visit(host, PAGE)

    assert rows(html, "data-theme") == [
        "Rivers +200 +2000 −200",
        "Cats −1200",
        "Other points +100",
    ]
    assert rows(html, "data-total") == ["Score 1000 −100", "Sum of pluses 2200 0", "Place 1 2"]
    assert "Volga" not in html


def test_a_larger_game_prints_its_places_and_offers_the_sheet(client):
    crowd.play_all_at_once("Friday", players=12, questions=2)

    assert rows(visit(client, PAGE), "data-result")[0] == "1 Pupil 0 ★ 2 300"
    assert rows(visit(client, PAGE, show="sheet"), "data-result")[0] == (
        "1 Pupil 0 ★ +100 +200 300 300"
    )


def test_a_team_is_printed_with_its_members(client):
    play_in_teams()

    assert rows(visit(client, PAGE, show="places"), "data-result") == [
        "1 Owls ★ Аня , Вера 1000",
        "2 Foxes Боря , Robo −100",
    ]


def test_a_game_with_no_log_prints_its_places(client):
    play("Friday", Аня=100, Боря=100, Вера=0)

    html = visit(client, PAGE, show="sheet")

    assert rows(html, "data-result") == ["1 Аня ★ 100", "1 Боря ★ 100", "3 Вера 0"]
