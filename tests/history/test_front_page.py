import re

import pytest

from history.recording import Entry, record
from history.views.pages import PEOPLE_PER_PAGE, RECORDS_PER_PAGE
from tests.history.evenings import people, play, text_of, visit

pytestmark = pytest.mark.django_db


def titles(html):
    return re.findall(r"<h3><a .*?>(.*?)</a></h3>", html)


def results(html):
    return [text_of(row) for row in re.findall(r"<li data-result.*?</li>", html, re.DOTALL)]


def test_before_the_first_game_a_guest_is_invited_to_play(client):
    html = visit(client)

    assert "Play a game to the end" in html
    assert "<table" not in html


def test_each_person_has_wins_games_and_a_record(client):
    play("Friday", Аня=900, Боря=1500, Вера=-200)
    play("Saturday", Аня=700, Боря=100)
    play("Sunday", Аня=300, Вера=-100)

    assert people(visit(client)) == ["Аня 2 3 900", "Боря 1 2 1500", "Вера 0 2 −100"]


def test_spellings_of_a_name_are_one_person_shown_by_the_latest(client):
    play("Friday", ПЕТР=900)
    play("Saturday", Пётр=100)

    html = visit(client)

    assert people(html) == ["Пётр 2 2 900"]
    assert results(html) == ["Пётр ★ 100", "ПЕТР ★ 900"]


def test_games_come_newest_first_with_every_winner_marked(client):
    play("Friday", Аня=0, Боря=-100)
    play("Saturday", Вера=100, Аня=500, Боря=500)

    html = visit(client)

    assert titles(html) == ["Saturday", "Friday"]
    assert results(html) == ["Аня ★ 500", "Боря ★ 500", "Вера 100", "Аня 0", "Боря −100"]


def test_counts_agree_with_their_nouns(client):
    play("Friday", Аня=100)
    assert "1 game played" in visit(client)

    play("Saturday", Аня=100, Боря=0)
    text = text_of(visit(client))

    assert "2 games played" in text
    assert re.findall(r"\d+ players?", text) == ["2 players", "1 player"]


def test_names_and_titles_are_shown_as_text(client):
    record("one", "quiz", "<i>Friday", [Entry(0, '"><b>Аня', 100, winner=True)])

    html = visit(client)

    assert titles(html) == ["&lt;i&gt;Friday"]
    assert people(html) == ["&quot;&gt;&lt;b&gt;Аня 1 1 100"]


def test_games_and_people_are_paged_apart(client):
    for number in range(PEOPLE_PER_PAGE + 1):
        play(f"Game {number}", **{f"Guest{number}": 100 + number})

    html = visit(client, people=2)

    assert people(html) == ["Guest0 1 1 100"]
    assert len(titles(html)) == RECORDS_PER_PAGE
    assert 'href="?people=2&amp;page=2#games"' in html
    assert titles(visit(client, page=2))[-1] == "Game 0"


@pytest.mark.parametrize("page", ["", "0", "-1", "two", "9" * 40])
def test_a_page_that_does_not_exist_shows_one_that_does(client, page):
    play("Friday", Аня=100)

    assert titles(visit(client, page=page, people=page)) == ["Friday"]
