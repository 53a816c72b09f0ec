import json
import re
from html import unescape

import msgspec
import pytest
from django.core.cache import cache

from games.engine.four import exact
from games.engine.four.coach import Review, Verdict
from history.entries import Contestant
from history.game_pages.four import analysis, graph
from history.game_pages.four.finished_games import settle
from packs.workers import jobs
from tests.accounts.people import make_account

pytestmark = pytest.mark.django_db

REVIEW = Review(
    (
        Verdict(1, "yellow", 3, "inaccuracy", "win_to_draw", 4, (4,), 0, 1, 0),
        Verdict(2, "red", 3, "best", "keeps_draw", 3, (3,), 0, 0, 0),
    )
)
WON = "1122334"


class Workshop:
    """Stands in for the workers, so that a test decides when each job ends."""

    def __init__(self):
        self.jobs = {}
        self.started = []
        self.now = 0

    def start(self, key, _function, moves, lane):
        self.started.append(moves)
        self.latest = self.jobs[key] = jobs.Job()

    def finish(self):
        self.latest.result, self.latest.ended = json.loads(msgspec.json.encode(REVIEW)), True

    def fail(self):
        self.latest.refusal, self.latest.ended = "Out of memory", True


@pytest.fixture(autouse=True)
def workshop(monkeypatch):
    workshop = Workshop()
    monkeypatch.setattr(jobs, "start", workshop.start)
    monkeypatch.setattr(jobs, "find", workshop.jobs.get)
    monkeypatch.setattr(analysis, "_line", analysis.Line())
    monkeypatch.setattr(analysis, "monotonic", lambda: workshop.now)
    monkeypatch.setattr(exact, "available", lambda: True)
    yield workshop
    cache.clear()


def words(response):
    return " ".join(unescape(re.sub("<[^>]+>", " ", response.text)).split())


def poll(client, moves):
    return client.get(f"/four/review/{moves}/analysis")


def test_typed_game_may_have_spaces_and_commas(client):
    assert client.get("/four/review").status_code == 200
    assert client.get("/four/review", {"moves": " 44, 5 3"}).url == "/four/review/4453"


@pytest.mark.parametrize(
    ("moves", "error"),
    [
        ("448", "Move 3 is “8”, but the columns are 1 to 7."),
        ("4<b>", "Move 2 is “<”, but the columns are 1 to 7."),
        ("4444444", "Move 7 goes into column 4, which is already full."),
        (WON + "5", "Move 8, in column 5, comes after the end of the game."),
        (",", "Type at least one move."),
    ],
)
def test_illegal_game_is_told_its_move_and_cause_and_stays_typed(client, workshop, moves, error):
    typed, linked = client.get("/four/review", {"moves": moves}), f"/four/review/{moves}"

    for response in (typed, client.get(linked)):
        assert response.status_code == 400
        assert error in words(response)
        assert unescape(re.search(r'name="moves"\s+value="([^"<]*)"', response.text)[1]) == moves
    assert poll(client, moves).status_code == 400
    assert workshop.started == []


def test_without_the_extra_the_replay_works_and_says_how_to_add_it(client, workshop, monkeypatch):
    monkeypatch.setattr(exact, "available", lambda: False)

    page = client.get("/four/review/4453")

    assert re.findall(r'data-step="(\d+)"', page.text) == ["1", "2", "3", "4"]
    assert "scripts/play" in page.text
    assert 'pip install ".[coach]"' in words(page)
    assert "hx-get" not in page.text
    assert workshop.started == []


def test_bar_follows_the_analysis_until_the_verdicts_come(client, workshop):
    assert 'max="100" value="0"' in client.get("/four/review/33").text
    workshop.latest.progress = 0.5
    assert 'max="100" value="50"' in poll(client, "33").text

    workshop.finish()
    arrived = poll(client, "33")

    assert "<progress" not in arrived.text
    assert "Inaccuracy This lets a win slip to a draw: column 4 was winning." in words(arrived)
    assert "Accuracy 0% 100% ?! Inaccuracies 1 0 ? Mistakes 0 0 ?? Blunders 0 0" in words(arrived)
    assert re.findall(r'<template data-column="(\d)"', arrived.text) == ["4"]


def test_game_is_analysed_once_and_outlives_its_job(client, workshop):
    client.get("/four/review/33")
    poll(client, "33")
    workshop.finish()
    poll(client, "33")
    workshop.jobs.clear()

    page = client.get("/four/review/33", headers={"Accept-Language": "ru"})

    assert "Вместо победы теперь ничья" in page.text
    assert 'cx="50.00%"' in page.text
    assert workshop.started == ["33"]


def test_other_games_wait_their_turn_in_order(client, workshop):
    poll(client, "33")
    assert "1 game is ahead of yours" in words(poll(client, "1"))
    assert "2 games are ahead of yours" in words(poll(client, "2"))

    workshop.finish()

    assert "1 game is ahead of yours" in words(poll(client, "2"))
    poll(client, "1")
    assert workshop.started == ["33", "1"]


def test_whoever_stops_waiting_holds_nobody_up(client, workshop):
    for moves in ("33", "1", "2"):
        poll(client, moves)
    workshop.finish()
    workshop.now += analysis.PLACE_HELD_SECONDS + 1

    poll(client, "2")

    assert workshop.started == ["33", "2"]


def test_failed_analysis_is_tried_again_only_when_asked(client, workshop):
    poll(client, "33")
    workshop.fail()
    assert "could not finish this game. Try again" in words(poll(client, "33"))
    assert workshop.started == ["33"]

    for _tap in range(2):
        assert "<progress" in client.post("/four/review/33/analysis").text
    workshop.finish()

    assert "Accuracy" in words(poll(client, "33"))
    assert workshop.started == ["33", "33"]


def test_names_come_from_the_game_only_if_its_moves_match(client):
    anya = Contestant(account=make_account("Anya").pk)
    settle("g1", "bot", WON, "yellow", anya, Contestant(level="hard"), rated=True)

    def names(moves, game):
        return re.findall(
            "<bdi>(.+?)</bdi>", client.get(f"/four/review/{moves}", {"game": game}).text
        )

    assert names(WON, "g1") == ["Anya", "Hard bot"]
    assert names("11", "g1") == names(WON, "g2") == names(WON, "\0") == []


def test_guests_name_stays_text_and_is_never_an_address(client):
    guests = Contestant("<i>Zoe"), Contestant("zoe@example.com")
    settle("g1", "online", WON, "yellow", *guests, rated=False)

    page = client.get(f"/four/review/{WON}?game=g1").text

    assert "<bdi>&lt;i&gt;Zoe</bdi>" in page
    assert "example.com" not in page
    assert f'hx-get="/four/review/{WON}/analysis?game=g1"' in page


def test_player_of_red_sees_red_as_their_own_discs(client):
    anya = make_account("Anya")
    settle("g1", "bot", WON, "yellow", Contestant(level="easy"), Contestant(account=anya.pk), True)
    assert "as-yellow" in client.get(f"/four/review/{WON}?game=g1").text

    client.force_login(anya.user)

    assert "as-red" in client.get(f"/four/review/{WON}?game=g1").text


def test_graph_keeps_the_slowest_win_well_clear_of_a_draw():
    heights = [graph.height(score) for score in range(18, -19, -1)]

    assert heights == sorted(set(heights))
    assert 0 < heights[0] < heights[-1] < 100
    assert graph.height(0) - graph.height(1) == graph.height(-1) - graph.height(0) > 10


def test_broken_extra_is_named_with_its_remedy(client, workshop, monkeypatch):
    def broken():
        raise exact.Unavailable("numba does not fit numpy")

    monkeypatch.setattr(exact, "load", broken)
    poll(client, "33")
    workshop.latest.result = analysis.analyse("33", lambda fraction: None)
    workshop.latest.ended = True

    assert "pip install --force-reinstall" in poll(client, "33").text
    assert "<progress" in client.post("/four/review/33/analysis").text
