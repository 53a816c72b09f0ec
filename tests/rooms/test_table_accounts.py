"""Whose account a seat plays for, shown by what Four in a row pays."""

from datetime import timedelta

import pytest

from history.four.models import Game, Player
from rooms import account_pass, store
from tests.accounts.people import make_account
from tests.rooms.markup import parse
from tests.rooms.table import Table

YELLOW_WINS = "1212121"


async def sign_in(table, name, account, code=None):
    """As a reload does: a new socket with the seat's token, and the page's pass."""
    token = table[name].token
    shown = account_pass.issue(code or table.code, account.pk) if account else ""
    table.phones[name] = await table.connect("join")
    await table.ask(name, "hello", token=token, account=shown)
    table[name].token = token


async def play(table, moves):
    for number, column in enumerate(moves):
        await table.move(table[("Anna", "Boris")[number % 2]], "drop", column=int(column))


async def earnings():
    rows = Player.objects.values_list("account__nickname", "pvp", "coins")
    return {name: (pvp, coins) for name, pvp, coins in await store.call(list, rows) if pvp or coins}


@pytest.fixture
async def table(site):
    table = await Table.open(site, "four", "Anna", "Boris")
    table.accounts = {name: await store.call(make_account, name) for name in table.phones}
    for name, account in table.accounts.items():
        await sign_in(table, name, account)
    return table


async def test_two_accounts_are_rated_and_paid_once(table):
    await table.deal()
    await play(table, YELLOW_WINS)
    await table.ask("Boris", "say", text="Well played")
    await table.ask("Boris", "leave")

    assert await earnings() == {"Anna": (12, 10), "Boris": (-12, 0)}
    assert (await store.call(Game.objects.get)).moves == YELLOW_WINS


async def test_leaving_or_signing_out_in_mid_game_does_not_dodge_the_loss(table):
    await table.deal()
    await play(table, "121")
    await sign_in(table, "Boris", None)
    await table.ask("Boris", "leave")

    assert await earnings() == {"Anna": (12, 10), "Boris": (-12, 0)}


@pytest.mark.parametrize("how", ["signed out", "another table's pass"])
async def test_a_seat_with_no_good_pass_plays_for_nobody(table, how):
    other_code = "1000" if table.code != "1000" else "1001"
    account = None if how == "signed out" else table.accounts["Boris"]
    await sign_in(table, "Boris", account, other_code)
    await table.deal()
    await play(table, YELLOW_WINS)

    assert await earnings() == {}


def test_a_pass_runs_out(monkeypatch):
    shown = account_pass.issue("1234", 7)
    assert account_pass.holder("1234", shown) == 7

    monkeypatch.setattr(account_pass, "LIFETIME", timedelta(seconds=-1))
    assert account_pass.holder("1234", shown) is None


def test_a_table_page_carries_the_pass_and_offers_the_nickname(client, db):
    account = make_account("Анна_7")
    client.force_login(account.user)
    form = parse(client.get("/tables/four/new").text)
    page = parse(client.post("/tables/four/new", {"name": "Anna"}, follow=True).text)

    shown = {tag["name"]: tag["content"] for tag in page.having("content")}
    assert form.having("autofocus")[0]["value"] == shown["nickname"] == "Анна_7"
    assert (
        account_pass.holder(page.having("data-code")[0]["data-code"], shown["account"])
        == account.pk
    )
