"""The front page and games on one device, through their addresses."""

from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from games.engine.four import exact
from history.entries import Contestant
from history.game_pages.four import solo_games
from history.game_pages.four.finished_games import settle
from history.game_pages.four.models import Game, Player, Solo
from packs.workers import pool
from tests.accounts.people import make_account

pytestmark = pytest.mark.django_db

HTMX = {"HX-Request": "true"}


class Sitting:
    def __init__(self, client, moves="", **choices):
        self.client = client
        self.address = client.post("/four/play", choices).url
        self.rows = Solo.objects.filter(pk=self.address.rsplit("/", 1)[1])
        self.rows.update(moves=moves)

    @property
    def row(self):
        return self.rows.get()

    def press(self, **data):
        return self.client.post(self.address, {"revision": self.row.revision, **data}, headers=HTMX)


@pytest.fixture(autouse=True)
def searches_in_this_process(monkeypatch):
    monkeypatch.setattr(pool.FOUR_LANE, "run", lambda function, *args: function(*args))


@pytest.fixture
def anna(client):
    account = make_account("Anna")
    client.force_login(account.user)
    return account


def earnings(account):
    return Player.objects.filter(account=account).values_list("pve", "coins").first() or (0, 0)


def test_front_page_offers_a_table_only_to_those_who_may_open_one(client, settings):
    assert "/tables/four/new" in client.get("/four").text

    settings.HOST_OPENS_TABLES = True

    assert "/tables/four/new" not in client.get("/four").text


def test_without_the_extra_only_the_perfect_bot_is_refused(client, monkeypatch):
    monkeypatch.setattr(exact, "PACKAGES", ("not_installed",))

    assert 'pip install ".[coach]"' in client.get("/four").text
    assert client.post("/four/play", {"level": "perfect"}).status_code == 400
    assert client.post("/four/play", {"level": "hard"}).status_code == 302


@pytest.mark.parametrize("choices", [{"level": "genius"}, {"side": "blue"}, {"level": "\0"}])
def test_odd_choice_starts_nothing(client, choices):
    assert client.post("/four/play", choices).status_code == 400
    assert not Solo.objects.exists()


def test_game_survives_a_reload_and_the_front_page_leads_back_to_it(client):
    game = Sitting(client)
    game.press(column=4)

    assert "Red to move" in client.get(game.address).text
    assert game.address in client.get("/four").text
    assert game.address not in Client().get("/four").text


def test_guests_game_ends_with_a_review_and_is_not_stored(client):
    page = Sitting(client, "121212").press(column=1).text

    assert "Yellow wins!" in page
    assert 'href="/four/review/1212121"' in page
    assert not Game.objects.exists()


def test_players_disc_is_shown_before_the_bot_is_asked(client):
    game = Sitting(client, level="easy")

    assert "load delay:350ms" in game.press(column=4).text
    assert game.row.moves == "4"
    assert "load delay" not in game.press(do="answer").text
    assert len(game.row.moves) == 2


def test_repeated_request_counts_once(client):
    game = Sitting(client)

    statuses = [game.press(column=4, revision=0).status_code for _ in range(2)]

    assert (statuses, game.row.moves) == ([200, 409], "4")


def test_bots_answer_is_dropped_if_the_move_was_taken_back_meanwhile(client, monkeypatch):
    game = Sitting(client, "4", level="easy")

    def slow_search(function, *args):
        game.press(do="undo")
        return function(*args)

    monkeypatch.setattr(pool.FOUR_LANE, "run", slow_search)

    assert game.press(do="answer").status_code == 409
    assert game.row.moves == ""


@pytest.mark.parametrize(
    ("data", "words"),
    [
        ({"column": 4}, "That column is full."),
        ({"column": 0}, "Choose a column from 1 to 7."),
        ({"do": "answer"}, "not the bot"),
        ({"column": "x"}, "could not be read"),
        ({"column": 1, "do": "undo"}, "could not be read"),
        ({"column": 1, "revision": ""}, "could not be read"),
        ({}, "could not be read"),
    ],
)
def test_bad_request_is_explained_and_changes_nothing(client, data, words):
    game = Sitting(client, "444444", level="easy")

    assert words in game.press(**data).text
    assert (game.row.moves, game.row.revision) == ("444444", 0)


def test_failed_search_keeps_the_game_rated_and_offers_another_try(client, anna, monkeypatch):
    def broken(*args):
        raise RuntimeError

    monkeypatch.setattr(pool.FOUR_LANE, "run", broken)
    game = Sitting(client, level="easy")

    assert "could not finish thinking" in game.press(do="hint").text
    game.press(column=4)
    page = game.press(do="answer").text

    assert "Ask the bot again" in page
    assert "load delay" not in page
    assert game.row.rated


def test_rated_win_pays_once_and_its_replay_can_still_be_reviewed(client, anna):
    game = Sitting(client, "121212", level="easy")

    assert "Rating +24" in game.press(column=1).text
    assert "Rating +24" in client.get(game.address).text
    game.press(do="undo")
    replayed = game.press(column=1).text

    assert "Rating +24" not in replayed
    assert "/four/review/1212121?game=" in replayed
    assert earnings(anna) == (24, 10)


def test_bots_winning_answer_settles_the_game(client, anna):
    game = Sitting(client, "121212", level="hard", side="red")

    assert "The bot wins" in game.press(do="answer").text
    assert Game.objects.get().participants.get(account=anna).side == "red"
    assert earnings(anna) == (0, 0)


@pytest.mark.parametrize("help_taken", [{"do": "hint"}, {"level": "medium"}])
def test_helped_win_pays_nothing_and_the_rematch_is_rated_again(client, anna, help_taken):
    game = Sitting(client, "121212", level="easy")

    assert "There was a hint, an undo or a change of level." in game.press(**help_taken).text
    game.press(column=1)
    game.press(do="new")

    assert earnings(anna) == (0, 0)
    assert (game.row.moves, game.row.rated) == ("", True)


def test_hint_lights_and_names_its_column(client):
    page = Sitting(client, "12121").press(do="hint").text

    assert "Try column 1" in page
    assert page.count("mark-hint") == 1


def test_nobody_else_plays_an_accounts_game(client, anna):
    game = Sitting(client, "121212", level="easy")

    client.force_login(make_account("Boris").user)
    assert game.press(column=1).status_code == 403
    client.logout()
    assert game.press(column=1).status_code == 403
    assert game.row.moves == "121212"


def test_signing_in_halfway_earns_nothing(client):
    game, late = Sitting(client, "121212", level="easy"), make_account("Late")
    client.force_login(late.user)

    assert "It began before you signed in." in game.press(column=1).text
    assert earnings(late) == (0, 0)


def test_old_and_surplus_games_make_way_for_new_ones(client, anna, monkeypatch):
    monkeypatch.setattr(solo_games, "MOST_OF_GUESTS", 2)
    old, owned = Sitting(client), Sitting(client)
    old.rows.update(updated_at=timezone.now() - timedelta(days=31))

    guests = [Sitting(Client()) for _ in range(3)]

    kept = [game.rows.exists() for game in (old, owned, *guests)]
    assert kept == [False, True, False, True, True]
    assert "This game is not here" in client.get(old.address).text


def test_tables_ending_shows_each_viewer_only_their_own_payout(client, anna):
    boris = make_account("Boris")
    pair = Contestant("Anna & co", anna.pk), Contestant("Boris", boris.pk)
    settle("ours", "online", "1212121", "yellow", *pair, rated=True)
    settle("theirs", "online", "1212121", "yellow", Contestant("Boris"), Contestant("Zoe"), True)

    own, watched = (one.get("/four/games/ours/ending").text for one in (client, Client()))

    assert "Rating +12" in own
    assert "Rating" not in watched
    assert "/four/review/1212121?game=ours" in watched
    assert client.get("/four/games/nobodys/ending").status_code == 404


def test_front_page_leads_to_the_review_of_any_game(client):
    assert 'href="/four/review"' in client.get("/four").text


def test_broken_extra_stops_the_perfect_bot_and_another_level_plays_on(client, monkeypatch):
    def broken():
        raise exact.Unavailable("numba does not fit numpy")

    monkeypatch.setattr(exact, "load", broken)
    game = Sitting(client, "4", level="perfect")

    assert "The coach extra does not work on this server." in game.press(do="answer").text
    game.press(level="easy")
    game.press(do="answer")

    assert len(game.row.moves) == 2


def test_undo_after_a_rated_ending_says_that_the_result_stands(client, anna):
    game = Sitting(client, "121212", level="easy")
    game.press(column=1)

    assert "that result stands" in game.press(do="undo").text
    assert "that result stands" in game.press(column=1).text
    game.press(do="new")
    assert "that result stands" not in game.press(do="hint").text


@pytest.mark.parametrize("choices", [{"level": "easy"}, {}])
def test_game_taken_back_and_won_again_is_recorded_once(client, anna, choices):
    game = Sitting(client, "121212", **choices)
    for _ in range(3):
        page = game.press(column=1)
        game.press(do="undo")

    assert list(Game.objects.values_list("moves", flat=True)) == ["1212121"]
    assert "Rating +" not in page.text

    game.press(do="new")
    game.rows.update(moves="343434")
    game.press(column=3)
    assert Game.objects.count() == 2


def test_only_a_persons_win_sounds_as_a_victory(client):
    won = Sitting(client, "121212", level="hard").press(column=1)
    lost = Sitting(client, "121212", level="hard", side="red").press(do="answer")

    assert 'data-sound="victory"' in won.text
    assert 'data-sound="place"' in lost.text
    assert "data-sound" not in Sitting(client, "12").press(do="undo").text
