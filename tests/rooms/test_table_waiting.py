"""Time in which nobody was connected counts against nobody."""

import json
from datetime import timedelta

import pytest
from django.utils import timezone

from rooms.live.connection import Connection
from rooms.models import Room
from rooms.storage import store, trash
from rooms.tables import listing
from tests.rooms.table import Table
from tests.rooms.test_kittens_secrecy import SECRETS, stack_the_deck

PAIR = "stack-tac-toe"
GRACE_MS = 120_000


async def come_back(table, name):
    table.phones[name] = await table.visit(table[name].token)
    return table[name]


async def age(**span):
    await store.call(Room.objects.update, updated_at=timezone.now() - timedelta(**span))


async def test_lobby_waits_while_its_owner_sends_the_link(site):
    table = await Table.open(site, PAIR, "Anna")
    await table.drop(table["Anna"])

    await table.wait(10 * GRACE_MS)
    await table.join("Boris")
    await table.wait(GRACE_MS - 1)

    assert (await come_back(table, "Anna")).find("ready")


@pytest.mark.parametrize("readers", [["Boris"], ["Anna", "Boris"]])
async def test_finished_table_waits_while_its_players_read_the_review(site, readers):
    table = await (await Table.open(site, "four", "Anna", "Boris")).deal()
    for number, column in enumerate("1212121"):
        await table.move(table[("Anna", "Boris")[number % 2]], "drop", column=int(column))
    for name in readers:
        await table.drop(table[name])

    await table.wait(10 * GRACE_MS)

    assert (await come_back(table, "Boris")).find("rematch")


async def test_grace_stands_still_while_nobody_waits_and_then_runs_on(site):
    table = await (await Table.open(site, PAIR, "Anna", "Boris")).deal()
    await table.drop(table["Boris"])
    await table.wait(GRACE_MS - 1000)
    await table.drop(table["Anna"])
    await table.wait(100 * GRACE_MS)

    await come_back(table, "Anna")
    await table.wait(999)
    assert not table.tv.find("outcome")
    await table.wait(1)

    assert table.tv.find("outcome").text == "Anna wins"


@pytest.mark.parametrize("silently", [False, True])
async def test_games_own_timer_stands_still_while_no_player_is_connected(
    site, monkeypatch, silently
):
    stack_the_deck(monkeypatch, SECRETS[0])
    table = await Table.open(site, "kittens", "Anna", "Boris", "Vera")
    await table.ask("Anna", "set_options", options={"favour": "chosen"})
    await table.deal()
    await table.move(table["Anna"], "play", cards=["favour"], target=table.seat("Boris"))
    left_ms = table.match.due_at() - site.wall.ms

    if silently:
        monkeypatch.setattr(
            Connection, "is_quiet", lambda connection, wall: wall > connection.heard_at
        )
    else:
        for phone in table.phones.values():
            await table.drop(phone)
    await table.wait(60_000)
    await come_back(table, "Boris")

    assert table.match.due_at() - site.wall.ms == left_ms


@pytest.mark.parametrize("dealt", [False, True])
async def test_table_outlasts_a_night_in_which_the_server_stood_still(site, dealt):
    table = await Table.open(site, PAIR, "Anna", "Boris")
    if dealt:
        await table.deal()
    await site.stop()
    await age(hours=12)

    again = await site.restart(table)

    assert all(phone.find("me") for phone in again.phones.values())
    assert not again.tv.find("outcome")


@pytest.mark.parametrize(("dealt", "kept_minutes"), [(False, 30), (True, 24 * 60)])
async def test_table_that_everyone_has_dropped_out_of_goes_in_the_end(site, dealt, kept_minutes):
    table = await Table.open(site, PAIR, "Anna", "Boris")
    if dealt:
        await table.deal()
    for phone in table.phones.values():
        await table.drop(phone)
    await site.stop()

    for minutes, tables in ((kept_minutes - 1, 1), (kept_minutes + 1, 0)):
        await age(minutes=minutes)
        await store.call(listing.close_idle_tables)
        assert await store.call(Room.objects.count) == tables
    assert await store.call(trash.trashed().exists) == dealt


async def test_after_every_phone_fell_silent_the_first_move_counts(site, settings):
    table = await (await Table.open(site, "four", "Anna", "Boris")).deal()
    mover = next(one for one in table.phones.values() if one.slot("stage").having("data-move"))
    move = json.loads(mover.slot("stage").having("data-move")[0]["data-move"])
    site.wall.ms += settings.SILENCE_MS // 2
    table.running.post("tick")
    await table.tv.catch_up()
    assert table.match.paused

    assert await mover.ask(type="move", scene=mover.scene, action=move) == "done"
