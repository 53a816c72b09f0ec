import re

import pytest
from django.contrib.auth.models import User
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils.html import strip_tags

from history.accounts.models import Account
from history.entries import Contestant
from history.game_pages.four.models import Participant, Player
from jeopardy.access import host_user
from tests.four.earning import DRAW, EASY, browser_of, finish, player

pytestmark = pytest.mark.django_db


def words(html):
    return " ".join(strip_tags(html).split())


def ladder(page, kind):
    section = page.text.partition(f'<h2 id="{kind}"')[2].partition("</section>")[0]
    return [words(row) for row in re.findall(r"<tr.*?</tr>", section, re.DOTALL)[1:]]


def games(page):
    return [words(row) for row in re.findall(r'<li class="played.*?</li>', page.text, re.DOTALL)]


def crowd(ratings):
    users = User.objects.bulk_create(User(username=f"p{rating}") for rating in ratings)
    accounts = Account.objects.bulk_create(
        Account(user=user, nickname=user.username, key=user.username) for user in users
    )
    Player.objects.bulk_create(
        Player(account=account, pve=rating, pve_games=1)
        for account, rating in zip(accounts, ratings, strict=True)
    )


def queries(browser, path):
    with CaptureQueriesContext(connection) as captured:
        assert browser.get(path).status_code == 200
    return len(captured)


def test_empty_boards_say_how_to_get_on_them():
    player("Idle")

    page = browser_of().get("/four/leaders")

    assert page.text.count("First place is still free.") == 2
    assert "Idle" not in page.text


def test_each_board_lists_those_who_played_its_kind_and_ties_share_a_place():
    anya = player("Anya", pve=48, pve_games=2, pvp=-12, pvp_games=1)
    player("Borya", pve=48, pve_games=3)
    player("Vera", pve=0, pve_games=1)

    page = browser_of(anya).get("/four/leaders")

    assert ladder(page, "pve") == ["1 Borya 3 48", "1 Anya you 2 48", "3 Vera 1 0"]
    assert ladder(page, "pvp") == ["1 Anya you 1 −12"]


def test_a_player_past_the_fiftieth_still_sees_their_place_in_few_queries():
    crowd(range(1, 61))
    browser = browser_of(player("Anya", pve=5, pve_games=1))

    rows = ladder(browser.get("/four/leaders"), "pve")

    assert (rows[0], rows[49:]) == ("1 p60 1 60", ["50 p11 1 11", "56 Anya you 1 5"])
    assert len(ladder(browser_of().get("/four/leaders"), "pve")) == 50
    assert queries(browser, "/four/leaders") < 12


def test_history_shows_own_games_newest_first_with_their_replays():
    anya, borya = player("Anya"), player("Borya")
    finish(anya, EASY, DRAW, key="a", mode="bot")
    finish(borya, anya, key="b")
    finish(anya, Contestant("<i>Zoe"), key="c")
    finish(borya, EASY, key="d")

    page = browser_of(anya).get("/four/games")

    won, lost, drawn = games(page)
    assert re.fullmatch(r"Win &lt;i&gt;Zoe .* 7 moves Unrated: .* signed in\. Replay", won)
    assert re.fullmatch(r"Loss Borya .* Rating −12 Replay", lost)
    assert re.fullmatch(r"Draw Easy bot .* Rating \+12 \+5 coins Replay", drawn)
    assert 'href="/four/review/1212121?game=b"' in page.text
    assert "Against bots 12 Place 2" in words(page.text)
    assert "Coins 5 " in words(page.text)


def test_a_deleted_account_leaves_its_games_to_the_opponent_but_not_its_nickname():
    anya, borya = player("Anya"), player("Borya")
    finish(anya, Contestant("Borya", borya.pk), key="a")
    finish(borya, EASY, key="b", mode="bot")

    browser_of(borya).post("/account/delete")

    browser = browser_of(anya)
    [won] = games(browser.get("/four/games"))
    assert re.fullmatch(r"Win A nameless player .* Rating \+12 \+10 coins Replay", won)
    assert "Borya" not in browser.get("/four/leaders").text
    assert not Participant.objects.exclude(name="").exists()


def test_history_never_shows_an_address_that_a_guest_gave_as_a_name():
    anya = player("Anya")
    finish(anya, Contestant("zoe@example.com"))

    [won] = games(browser_of(anya).get("/four/games"))

    assert won.startswith("Win A nameless player")


def test_a_game_with_oneself_is_listed_once_and_one_with_no_moves_has_no_replay():
    anya = player("Anya")
    finish(anya, anya, key="a", mode="local")
    finish(anya, EASY, "", key="b", winner="red")

    given_up, shared = games(browser_of(anya).get("/four/games"))

    assert shared.startswith("Played Two on one device")
    assert given_up.startswith("Loss")
    assert "Replay" not in given_up


def test_history_is_paged_and_costs_the_same_queries_at_any_length():
    anya, borya = player("Anya"), player("Borya")
    browser = browser_of(anya)
    finish(anya, borya)
    for_one_game = queries(browser, "/four/games")
    for number in range(22):
        finish(anya, borya, key=str(number))

    pages = [browser.get("/four/games", {"page": page}) for page in ("x", "2", "99")]

    assert [len(games(page)) for page in pages] == [20, 3, 3]
    assert queries(browser, "/four/games") == for_one_game


def test_history_asks_a_guest_to_sign_in():
    assert browser_of().get("/four/games").url.endswith("?next=%2Ffour%2Fgames")


def test_the_host_can_correct_coins_but_not_ratings_and_a_player_neither():
    anya = player("Anya", pve=24, pve_games=1)
    path, host = f"/admin/four/player/{anya.pk}/change/", browser_of()
    host.force_login(host_user())

    assert "Anya" in host.get("/admin/four/player/", {"q": "any"}).text
    assert host.post(path, {"coins": -1}).context["errors"]
    assert host.post(path, {"coins": 70, "pve": 999}).status_code == 302
    assert browser_of(anya).post(path, {"coins": 999}).status_code == 403
    anya.refresh_from_db()
    assert (anya.coins, anya.pve) == (70, 24)
