import re

import pytest
from msgspec.structs import replace

from history import recording, trash
from history.accounts.models import Account
from history.entries import Entry
from history.merging import merge
from history.models import Record, Season
from tests.history.evenings import people, play, text_of, visit
from tests.history.test_export import table
from tests.history.test_preferans_statistics import account
from tests.history.test_teams_and_bots import play_in_teams, play_with_bot

pytestmark = pytest.mark.django_db

NEW = "/host/history/seasons/new"
USUAL = {"name": "Autumn", "points": "10, 7, 5, 3, 2, 1"}


def start(host, *games, **rules):
    """Gives the season's public address. The host's is the same under /host."""
    page = host.post(NEW, USUAL | rules).url
    host.post(f"/host{page}/games", {"put": games})
    return page


def standings(client, page):
    """Each row is a place, a name, points, games, wins and the total score."""
    return people(visit(client, page))


def test_places_give_points_and_a_tie_shares_the_mean(host, client):
    play("First", A=700, B=600, C=600, D=400, E=300, F=200, G=200, H=-100)
    play("Second", A=100, B=100, C=100)
    play("Not in it", H=9000)

    page = start(host, "First", "Second")

    assert standings(client, page) == [
        "1 A 17.33 2 2 800",
        "2 B 13.33 2 1 700",
        "2 C 13.33 2 1 700",
        "4 D 3 1 0 400",
        "5 E 2 1 0 300",
        "6 F 0.5 1 0 200",
        "6 G 0.5 1 0 200",
        "8 H 0 1 0 −100",
    ]
    assert f'href="{page}"' in visit(client)


def test_the_rules_places_outrank_equal_scores_everywhere(host, client):
    entries = [Entry(0, "Аня", 50, False, place=3), Entry(1, "Боря", 50, False, place=2)]
    recording.record("Club", "quiz", "Club", [*entries, Entry(2, "Вера", 50, True, place=1)])

    page = start(host, "Club")

    assert standings(client, page) == ["1 Вера 10 1 1 50", "2 Боря 7 1 0 50", "3 Аня 5 1 0 50"]
    for path in ("/history/games/Club", "/history/games/Club/print"):
        assert re.findall("Аня|Боря|Вера", text_of(visit(client, path))) == ["Вера", "Боря", "Аня"]


def test_the_host_renames_it_changes_the_points_and_counts_the_best_games(host, client):
    play("First", Аня=100, Боря=200)
    play("Second", Аня=300, Боря=200)
    play("Third", Аня=150, Боря=200)
    page = start(host, "First", "Second", "Third")
    assert 'value="10, 7, 5, 3, 2, 1"' in visit(host, NEW)

    host.post(f"/host{page}", {"name": "Winter", "points": " 3;1 ", "best_games": 2})

    assert standings(client, page) == ["1 Боря 6 2 of 3 2 400", "2 Аня 4 2 of 3 1 450"]
    assert "<h1>Winter</h1>" in visit(client, page)
    assert 'value="3, 1"' in visit(host, f"/host{page}")


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ({"name": "\u200b"}, "required"),
        ({"name": "x" * 61}, "at most 60"),
        ({"name": " AUTUMN"}, "Another season"),
        ({"points": "10, seven"}, "whole numbers"),
        ({"points": "10, 7.5"}, "whole numbers"),
        ({"points": ","}, "whole numbers"),
        ({"points": "1 " * 301}, "up to 300"),
        ({"points": "10, 70"}, "lower place"),
        ({"best_games": "0"}, "greater than or equal to 1"),
    ],
)
def test_bad_input_is_explained_and_kept_in_the_form(host, typed, reason):
    start(host)
    page = start(host, name="Spring")

    response = host.post(f"/host{page}", USUAL | {"name": "Summer"} | typed)

    assert response.status_code == 400
    assert reason in response.text
    assert all(f'value="{value}"' in response.text for value in typed.values())
    assert [season.name for season in Season.objects.all()] == ["Spring", "Autumn"]


def test_a_game_is_put_in_and_taken_out_from_its_own_page(host):
    play("Friday", Аня=100)
    page = host.post(f"{NEW}?game=Friday", USUAL).url
    assert "This game counts" in visit(host, "/history/games/Friday")
    assert 'value="Friday"' not in visit(host, f"/host{page}/games")

    back = host.post(f"/host{page}/games", {"take": "Friday", "from": "Friday"}).url

    assert (back, standings(host, page)) == ("/history/games/Friday#seasons", [])
    assert 'value="Friday"' in visit(host, f"/host{page}/games")
    for _twice in range(2):
        host.post(f"/host{page}/games", {"put": ["Friday", "unknown"]})
    assert standings(host, page) == ["1 Аня 10 1 1 100"]


def test_a_club_gets_each_new_quiz_but_not_one_that_the_host_took_out(host):
    play("Earlier", Аня=1)
    page = start(host, takes_new="on")
    play("Earlier", Аня=2)
    play("Trial", Аня=10)
    play("Friday", Аня=100)
    recording.record("Cards", "kittens", "Cards", [Entry(0, "Аня", 1, True)])
    host.post(f"/host{page}/games", {"take": "Trial"})

    recording.withdraw("Trial")
    play("Trial", Аня=20)

    assert standings(host, page) == ["1 Аня 10 1 1 100"]


def test_a_game_keeps_its_season_through_an_undo_and_the_trash(host):
    play("Friday", Аня=100, Боря=100)
    page = start(host, "Friday")

    recording.withdraw("Friday")
    assert standings(host, page) == []
    play("Friday", Аня=100, Боря=200)
    trash.throw_away(Record.objects.get())
    assert standings(host, page) == []
    trash.restore("Friday")

    assert standings(host, page) == ["1 Боря 10 1 1 200", "2 Аня 7 1 0 100"]


def test_a_game_against_bots_counts_in_no_season(host):
    page = start(host, takes_new="on")
    play_with_bot()
    friends = [Entry(0, "Аня", 9, True), Entry(1, "Боря", 5, False)]
    recording.record("Mixed", "quiz", "Mixed", [*friends, Entry(2, "Robo", 7, False, bot=True)])

    host.post(f"/host{page}/games", {"put": ["Practice", "Mixed"]})

    assert standings(host, page) == []
    assert "no more games" in visit(host, f"/host{page}/games")
    assert "count in no table" in visit(host, "/history/games/Mixed")


@pytest.mark.parametrize(
    ("rules", "rows"),
    [
        ({}, ["1 Аня 10 1 1 1000", "1 Вера 10 1 1 1000", "3 Боря 7 1 0 −100"]),
        ({"ranks_teams": "on"}, ["1 Owls 10 1 1 1000", "2 Foxes 7 1 0 −100"]),
    ],
)
def test_a_team_takes_one_place_for_its_members_or_for_itself(host, rules, rows):
    play_in_teams()

    assert standings(host, start(host, "Friday", **rules)) == rows


def test_merged_names_share_a_row_and_count_a_game_once(host):
    play("First", Annie=100)
    play("Second", Anna=200)
    merge("Annie", "Anna")
    play("Third", Anna=10, Annie=20)

    assert standings(host, start(host, "First", "Second", "Third")) == ["1 Anna 30 3 3 320"]


def test_a_deleted_account_loses_its_row_and_nobody_gains_its_points(host):
    account("Zelda")
    zelda = Account.objects.get()
    winner = Entry(0, "Zelda", 1, True, account=zelda.pk)
    loser = replace(winner, seat=1, name="Boris", score=0, winner=False, account=None)
    recording.record("Cards", "kittens", "Cards", [winner, loser])
    page = start(host, "Cards")

    zelda.delete()

    assert standings(host, page) == ["1 Boris 7 1 0 0"]
    assert "Zelda" not in visit(host, page)


def test_deleting_a_season_leaves_its_games(host):
    play("Friday", Аня=100)
    page = start(host, "Friday")

    assert "games stay" in visit(host, f"/host{page}/delete")
    assert host.post(f"/host{page}/delete").url == "/history"

    assert host.get(page).status_code == 404
    assert people(visit(host)) == ["Аня 1 1 100"]


def test_a_guest_only_reads(host, client):
    play("Friday", Аня=100)
    page = start(host, "Friday")

    for path in (NEW, f"/host{page}", f"/host{page}/games", f"/host{page}/delete"):
        assert client.post(path, USUAL | {"take": "Friday"}).status_code == 403
    for path in ("/history", "/history/games/Friday", page, f"{page}/print"):
        assert "/host/" not in visit(client, path)


@pytest.mark.parametrize(
    ("language", "delimiter", "half"), [("en", ",", "8.5"), ("ru", ";", "8,5")]
)
def test_the_file_has_each_games_points_as_excel_reads_them(host, language, delimiter, half):
    play("First", **{"=Аня": 100, "Боря": 100})
    play("Second", Боря=-5)
    page = start(host, "First", "Second", best_games=1)

    response = host.get(f"{page}/table.csv", headers={"Accept-Language": language})

    header, *rows = table(response.content, delimiter)
    assert [title.split()[-1] for title in header[7:]] == ["First", "Second"]
    assert rows == [
        ["1", "Боря", "10", "2", "1", "0", "-5", half, "10"],
        ["2", "'=Аня", half, "1", "1", "1", "100", half, ""],
    ]


def test_the_tv_shows_ten_at_a_time_and_goes_round(host, client):
    play("Friday", **{f"Guest {number}": number for number in range(12)})
    start(host, "Friday")
    tv = f"/season/{Season.objects.get().pk}"

    first, second = visit(client, tv), visit(client, tv, page=2)

    assert [len(people(html)) for html in (first, second)] == [10, 2]
    assert re.findall(r'hx-get="(.*?)"', first + second) == ["?page=2", "?page=1"]
