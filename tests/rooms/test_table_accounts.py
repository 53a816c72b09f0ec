"""Whose account a seat plays for, who may open it, and what is at stake."""

from datetime import timedelta

import pytest
from django.test import Client

from history.game_pages.four.models import Game, Player
from rooms.access import keys
from rooms.storage import store
from tests.accounts.people import make_account
from tests.rooms.markup import parse
from tests.rooms.table import Table

YELLOW_WINS = "1212121"


def signed_in(account):
    browser = Client()
    browser.force_login(account.user)
    return browser


async def open_page(table, browser, account, token="", code=None):
    """A new socket with the browser's cookies, the seat's token and the page's account key."""
    cookie = "; ".join(f"{one.key}={one.value}" for one in browser.cookies.values())
    shown = keys.account_key(code or table.code, account.pk) if account else ""
    phone = await table.connect("join", cookie=cookie)
    assert await table.do(phone, type="hello", token=token, account=shown) == "done"
    phone.token = token
    return phone


async def reload(table, name, account, code=None):
    browser = table.browsers[name] = await store.call(signed_in, account) if account else Client()
    await table.drop(table[name])
    table.phones[name] = await open_page(table, browser, account, table[name].token, code)


async def seated_accounts(site, game, *names):
    table = await Table.open(site, game, *names)
    table.accounts = {name: await store.call(make_account, name) for name in names}
    table.browsers = {}
    for name, account in table.accounts.items():
        await reload(table, name, account)
    return table


async def page(table, name, path):
    return parse((await store.call(table.browsers[name].get, path)).text).text


async def play(table, moves):
    for number, column in enumerate(moves):
        await table.move(table[("Anna", "Boris")[number % 2]], "drop", column=int(column))


async def earnings():
    rows = Player.objects.values_list("account__nickname", "pvp", "coins")
    return {name: (pvp, coins) for name, pvp, coins in await store.call(list, rows) if pvp or coins}


@pytest.fixture
async def table(site):
    return await seated_accounts(site, "four", "Anna", "Boris")


async def test_two_accounts_are_rated_and_paid_once(table):
    await table.deal()
    await play(table, YELLOW_WINS)
    await table.ask("Boris", "say", text="Well played")
    await table.ask("Boris", "leave")

    assert await earnings() == {"Anna": (12, 10), "Boris": (-12, 0)}
    assert (await store.call(Game.objects.get)).moves == YELLOW_WINS


async def test_signing_out_in_mid_game_does_not_dodge_the_loss_and_the_page_says_so(table):
    await table.deal()
    await play(table, "121")
    assert "counts as a loss (rating −12)" in await page(table, "Boris", "/account/sign-out")

    await reload(table, "Boris", None)
    await table.wait(120_000)

    assert await earnings() == {"Anna": (12, 10), "Boris": (-12, 0)}


async def test_a_phone_that_has_signed_out_cannot_play_or_give_up_the_accounts_game(table):
    await table.deal()
    await play(table, "121")

    await reload(table, "Boris", None)

    assert table["Boris"].find("locked-out")
    assert await table.attempt(table["Boris"], "drop", column=1) == "not_allowed"
    assert await table.do(table["Boris"], type="leave") == "not_allowed"
    await reload(table, "Boris", await store.call(make_account, "Vera"))
    assert "Sign out" in table["Boris"].find("door").text
    await reload(table, "Boris", table.accounts["Boris"])
    await table.move(table["Boris"], "drop", column=1)


async def test_the_next_person_to_sign_in_gets_neither_the_hand_nor_the_way_to_it(site):
    table = await seated_accounts(site, "preferans", "Anna")
    await table.ask("Anna", "start", fill="novice")
    token, vera = table["Anna"].token, await store.call(make_account, "Vera")

    await reload(table, "Anna", vera)
    new_tab = await table.visit(others=[token])
    await table.do(new_tab, type="return", seat=table.seat("Anna"))

    assert "pf-cards" not in "".join(table["Anna"].frames + new_tab.frames)
    table.browsers["Anna"].cookies["table"] = f"{table.code}.{token}"
    assert "Open a table" in await page(table, "Anna", "/tables/preferans/new")
    assert "Back to your game" not in await page(table, "Anna", "/")


def sign_out(browser, account):
    browser.post("/account/sign-out")


def delete(browser, account):
    browser.post("/account/delete")


def replace_password(browser, account):
    account.user.set_unusable_password()
    account.user.save()


@pytest.mark.parametrize("end", [sign_out, delete, replace_password])
@pytest.mark.parametrize("message", [{"type": "leave"}, {"type": "pong", "n": 1}])
async def test_a_tab_that_is_still_open_loses_the_seat(table, end, message):
    await table.deal()
    tab, browser, account = table["Anna"], table.browsers["Anna"], table.accounts["Anna"]
    stale = Client()
    stale.cookies.load({one.key: one.value for one in browser.cookies.values()})
    await store.call(end, browser, account)

    await tab.send(**message)

    assert (await tab.last_words())["type"] == "reconnect"
    table.screens.remove(tab)
    assert (await open_page(table, stale, account, tab.token)).find("locked-out")
    assert table.match.underway


async def test_the_account_finds_its_seat_on_another_device(table):
    await table.deal()
    anna = table.accounts["Anna"]
    laptop = table.browsers["Anna"] = await store.call(signed_in, anna)

    assert "Back to your game: Four in a row" in await page(table, "Anna", "/four")
    await table.move(await open_page(table, laptop, anna), "drop", column=4)


async def test_another_tables_account_key_plays_for_nobody(site):
    table = await seated_accounts(site, "four", "Anna")
    await table.join("Boris")
    other_code = "1000" if table.code != "1000" else "1001"
    await reload(table, "Boris", await store.call(make_account, "Boris"), other_code)
    await table.deal()
    await play(table, YELLOW_WINS)

    assert await earnings() == {}


async def test_the_lobby_says_what_is_at_stake_and_a_change_is_confirmed_afresh(site):
    table = await seated_accounts(site, "four", "Anna")
    assert table["Anna"].find("stakes").text.startswith("Rated against a bot or")
    await table.join("Boris")
    await table.ask("Anna", "ready")
    assert table["Anna"].find("stakes").text == "Unrated Both players must be signed in."
    assert table["Boris"].find("sign-in")["href"] == f"/account/sign-in?next=/join/{table.code}"

    await reload(table, "Boris", await store.call(make_account, "Boris"))

    assert table["Anna"].find("stakes").text == "Rated Leaving in mid-game counts as a loss."
    assert table["Anna"].find("ready")
    await table.deal()
    assert table["Boris"].find("rated")


async def test_leaving_costs_what_it_said_it_would(table):
    await store.call(Player.objects.create, account=table.accounts["Boris"], pvp=200)
    await table.deal()
    path = f"/tables/{table.code}/leaving"
    await play(table, "1")
    assert "your rating stays as it is" in await page(table, "Boris", path)

    await table.move(table["Boris"], "drop", column=2)
    assert "rated game? It will count as a loss (rating −18)." in await page(table, "Boris", path)
    await table.ask("Boris", "leave")

    assert await earnings() == {"Anna": (18, 10), "Boris": (182, 0)}


async def test_players_who_lose_the_network_together_lose_no_rating(table):
    await table.deal()
    await play(table, "12")
    await table.watch("Vera")
    await table.drop(table["Anna"])
    await table.wait(2000)
    await table.drop(table["Boris"])

    await table.wait(10 * 60_000)
    for name, account in table.accounts.items():
        table.phones[name] = await open_page(table, table.browsers[name], account)
        await table.wait(60_000)

    assert await earnings() == {}
    await table.move(table["Anna"], "drop", column=1)


def test_an_account_key_expires(monkeypatch):
    shown = keys.account_key("1234", 7)
    assert keys.account_in("1234", shown) == 7

    monkeypatch.setattr(keys, "ACCOUNT_LIFETIME", timedelta(seconds=-1))
    assert keys.account_in("1234", shown) is None


def test_a_table_page_carries_the_account_key_and_offers_the_nickname(client, db):
    account = make_account("Анна_7")
    client.force_login(account.user)
    form = parse(client.get("/tables/four/new").text)
    page = parse(client.post("/tables/four/new", {"name": "Anna"}, follow=True).text)

    shown = {tag["name"]: tag["content"] for tag in page.having("content")}
    assert form.having("autofocus")[0]["value"] == shown["nickname"] == "Анна_7"
    assert keys.account_in(page.having("data-code")[0]["data-code"], shown["account"]) == account.pk
