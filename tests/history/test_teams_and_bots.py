import re

import pytest

from history.careers import career_of
from history.merging import CannotMerge, merge
from history.recording import Entry, record
from tests.history.evenings import ANYA, BORYA, LOG, people, play, play_out, rows, text_of, visit
from tests.history.test_export import download, table

pytestmark = pytest.mark.django_db

OWLS, FOXES = ANYA, BORYA


def play_in_teams(title="Friday"):
    entries = [
        Entry(OWLS, "Аня", 1000, True, team="Owls"),
        Entry(OWLS, "Вера", 1000, True, team="Owls"),
        Entry(FOXES, "Боря", -100, False, team="Foxes"),
        Entry(FOXES, "Robo", -100, False, team="Foxes", bot=True),
    ]
    record(title, "quiz", title, entries, LOG)


def play_with_bot():
    entries = [Entry(ANYA, "Robo", 1000, True, bot=True), Entry(BORYA, "Боря", -100, False)]
    record("Practice", "quiz", "Practice", entries, LOG)


def places(html):
    results = re.search(r'<ol class="plain-list results.*?</ol>', html, re.DOTALL)[0]
    return [text_of("<" + place) for place in results.split("<li data-result")[1:]]


def test_every_member_gets_the_game_the_score_and_the_win(client):
    play_in_teams()

    assert people(visit(client)) == ["Аня 1 1 1000", "Вера 1 1 1000", "Боря 0 1 −100"]
    [game] = rows(visit(client, "/history/person", name="Вера"), "data-result")
    assert game.endswith("In the team “Owls” ★ 1000")


@pytest.mark.parametrize("path", ["/history", "/history/games/Friday"])
def test_a_team_takes_one_place_with_its_people_linked(client, path):
    play_in_teams()

    page = visit(client, path)

    assert places(page) == ["Owls ★ 1000 Аня Вера", "Foxes −100 Боря Robo Bot"]
    links = set(re.findall(r'href="(/history/person[^"]*)"', page))
    assert [client.get(link).status_code for link in links] == [200] * 3


def test_the_chart_and_the_log_show_a_team_once(client):
    play_in_teams()

    page = visit(client, "/history/games/Friday")

    assert page.count('<polyline class="curve') == 2
    assert re.findall("Owls|Foxes|Аня|Боря", rows(page, "data-line")[0]) == ["Foxes", "Owls"]


def test_a_card_shows_the_best_six_teams(client):
    entries = [Entry(n % 7, f"Pupil {n}", n % 7, False, team=f"Team {n % 7}") for n in range(28)]
    record("Class", "quiz", "Class", entries)

    page = visit(client)

    assert len(places(page)) == 6
    assert "7 teams · 28 players" in text_of(page)
    assert "and 1 more team" in page


def test_big_teams_are_cut_short_on_a_card_and_whole_on_the_games_page(client):
    entries = [Entry(n % 2, f"Pupil {n}", n % 2, False, team=f"Team {n % 2}") for n in range(60)]
    record("Class", "quiz", "Class", entries)

    card, page = places(visit(client))[0], visit(client, "/history/games/Class")

    assert (card.count("Pupil"), card[-1]) == (8, "…")
    assert (page.count("<bdi>Pupil"), page.count("<img")) == (60, 2)


def test_a_teams_answers_and_presses_are_not_a_members_own():
    play_out("Alone")
    play_in_teams()

    career = career_of("аня")

    assert (career.quiz.games, career.answers, career.presses) == (2, 2, 1)


def test_a_bot_is_marked_in_its_game_and_is_no_person(host):
    play_with_bot()

    page = visit(host, "/history/games/Practice")

    assert places(page) == ["Robo Bot ★ 1000", "Боря −100"]
    assert "Robo Bot" in rows(page, "data-line")[0]
    assert people(visit(host)) == []
    assert "Robo" not in visit(host, "/host/history/names")
    for name in ("Robo", ""):
        assert host.get("/history/person", {"name": name}).status_code == 404
        with pytest.raises(CannotMerge, match="from the lists"):
            merge(name, "Боря")


@pytest.mark.parametrize(("game", "ranked"), [("quiz", 0), ("kittens", 2)])
def test_one_bot_among_friends_keeps_a_quiz_out_of_the_hall_of_fame(client, game, ranked):
    friends = [Entry(0, "Аня", 1, True), Entry(1, "Боря", 0, False)]
    record("Friday", game, "Friday", [*friends, Entry(2, "Robo", 0, False, bot=True)])

    assert len(people(visit(client, game=game))) == ranked


def test_a_bots_namesake_gets_none_of_its_results_even_through_a_merge(client):
    play("Friday", Robo=100)
    play("Saturday", Robert=200)
    merge("Robo", "Robert")
    play_with_bot()

    assert people(visit(client)) == ["Robert 2 2 200"]


def test_the_files_name_teams_and_bots(client):
    play_in_teams()

    results = table(b"".join(download(client)))
    log = table(client.get("/history/games/Friday/log.csv").content)

    assert results[1][2:] == ["Аня", "Аня", "1000", "1", "", "", "Owls", "0", "Quiz", "", "1"]
    assert results[4][2:] == ["Robo", "Robo", "-100", "0", "", "", "Foxes", "1", "Quiz", "", "2"]
    assert log[1][5:] == ["", "0", "-200", "-200", "250", "Foxes", "0", "50"]


def test_teams_cost_no_more_queries(client, django_assert_num_queries):
    for title in ("Friday", "Saturday"):
        play_in_teams(title)

    with django_assert_num_queries(8):
        visit(client)
    with django_assert_num_queries(5):
        visit(client, "/history/games/Friday")
