"""Stand-ins, stepping away, ending early and expiry at a table, shown with Preferans."""

import time
from datetime import timedelta
from random import Random
from types import SimpleNamespace

import pytest
from django.utils import timezone

from games.engine.core import WHOLE_SEAT
from history.game_pages.hooks import Hooks
from history.models import Record
from rooms.live import sleep
from rooms.models import Room
from rooms.storage import store
from rooms.tables import listing, log, upkeep
from tests.rooms.table import Table

DAY_MS = 24 * 60 * 60 * 1000
NAMES = ("Anna", "Boris", "Vera")


@pytest.fixture
async def table(site):
    table = await Table.open(site, "preferans", *NAMES)
    await table.ask("Vera", "start")
    return table


@pytest.fixture
def kept(monkeypatch):
    """What the game's statistics are told: the ending, and whose seats bots held."""
    told = []

    def keep(match_id, entries, transcript):
        ending = next(word for word in ("closed", "early", "lapsed") if word in transcript)
        told.append((ending, [entry.name for entry in entries if entry.covered]))

    monkeypatch.setattr("history.game_pages.preferans.hooks.HOOKS", Hooks(keep_result=keep))
    return told


def to_speak(table):
    match = table.match
    views = {name: match.game.view(match.state, table.seat(name), WHOLE_SEAT) for name in NAMES}
    return next(name for name, view in views.items() if match.game.bots["novice"](view, Random(0)))


def a_day_later(monkeypatch):
    later = log.calendar_ms() + DAY_MS
    monkeypatch.setattr(upkeep, "calendar_ms", lambda: later)


async def test_any_player_arranges_bots_and_starts_once_the_seats_are_full(site):
    table = await Table.open(site, "preferans", "Anna", "Boris")
    assert await table.do(table["Boris"], type="start") == "seats_free"
    assert await table.do(table["Boris"], type="remove", seat=table.seat("Anna")) == "owner_only"

    await table.ask("Boris", "add_bot", level="master")
    await table.ask("Boris", "remove", seat=table.match.roster.seats[-1])
    await table.ask("Boris", "start", fill="novice")

    assert table.match.underway
    assert [person.bot for person in table.match.roster.people] == ["", "", "novice"]


async def test_a_table_with_a_ready_check_cannot_be_started_past_it(site):
    table = await Table.open(site, "stack-tac-toe", "Anna", "Boris")

    assert await table.do(table["Anna"], type="start") == "not_allowed"


async def test_a_bot_plays_for_one_who_steps_away_until_they_take_the_seat_back(table):
    name, dealt = to_speak(table), table.match.state
    await table.ask(name, "cover")
    move = {"type": "move", "action": {"type": "pass"}, "scene": table.match.scene}
    assert await table.do(table[name], **move) == "stepped_away"
    assert table[name].find("pf-cards")
    assert "data-move" not in table[name].parts["hand"]

    await table.until_a_bot_has_moved(lambda: table.match.state != dealt)
    assert table[name].find("take-back")
    await table.ask(name, "take_back")

    assert not table[name].find("take-back")
    assert table.match.roster.at(table.seat(name)).stand_in == ""


async def test_a_bot_may_be_put_in_after_20_seconds_offline_and_never_comes_by_itself(table):
    boris = table.seat("Boris")
    await table.drop(table["Boris"])
    await table.wait(0)
    await table.wait(19_000)
    assert await table.do(table["Anna"], type="cover", seat=boris) == "not_absent"
    assert not table["Anna"].find("cover")

    await table.wait(1000)
    assert table["Vera"].find(f"cover-{boris}")
    await table.wait(3_600_000)
    assert table.match.underway
    assert table.match.roster.at(boris).stand_in == ""

    await table.ask("Anna", "cover", seat=boris)
    assert table.match.roster.at(boris).stand_in == "pro"
    table.phones["Boris"] = await table.visit(table["Boris"].token)
    assert table["Boris"].find("take-back")


async def test_a_spectator_puts_no_bot_in(table):
    await table.watch("Gleb")

    assert await table.do(table["Gleb"], type="cover") == "watching"


async def test_only_the_last_person_ends_a_pool_early(table, kept):
    await table.ask("Boris", "cover")
    await table.ask("Vera", "leave")
    assert await table.do(table["Anna"], type="end_early") == "not_alone"

    await table.ask("Boris", "leave")
    assert table.match.underway
    await table.ask("Anna", "end_early")

    assert table["Anna"].find("outcome")
    assert kept == [("early", ["Boris", "Vera"])]


async def test_the_last_person_to_leave_settles_the_pool(site, kept):
    table = await Table.open(site, "preferans", "Anna")
    await table.watch("Gleb")
    await table.ask("Anna", "start", fill="novice")

    await table.ask("Anna", "leave")

    assert kept == [("early", [])]
    assert await store.call(Record.objects.count) == 1


async def test_a_running_pool_expires_after_a_day_without_a_move(table, kept, monkeypatch):
    a_day_later(monkeypatch)

    table.running.post("tick")
    assert (await table["Anna"].last_words())["type"] == "closed"

    assert kept == [("lapsed", [])]
    assert not await store.call(Room.objects.exists)
    assert not await store.call(Record.objects.exists)


async def test_a_pool_that_only_a_spectator_watches_expires_too(site, monkeypatch):
    table = await Table.open(site, "preferans", "Anna", "Boris", "Vera")
    await table.ask("Anna", "start")
    await table.watch("Gleb")
    for name in ("Anna", "Boris", "Vera"):
        await table.drop(table[name])
    a_day_later(monkeypatch)

    table.running.post("tick")

    assert (await table["Gleb"].last_words())["type"] == "closed"
    assert not await store.call(Room.objects.exists)


def test_a_saved_pool_outlasts_other_idle_tables_and_then_expires_once(db, kept, monkeypatch):
    listing.open_table("preferans", "Lobby", "Boris", private=False, admin=False)
    code, _token = listing.open_table(
        "preferans", "Pool", "Anna", private=False, admin=False, bots="novice"
    )
    Room.objects.update(updated_at=timezone.now() - timedelta(hours=23))
    listing.close_idle_tables()
    assert [room.code for room in Room.objects.all()] == [code]

    a_day_later(monkeypatch)
    listing.close_idle_tables()
    listing.close_idle_tables()

    assert kept == [("lapsed", [])]
    assert not Room.objects.exists()


async def test_a_pool_does_not_expire_while_the_laptop_sleeps(table, monkeypatch, settings):
    settings.SILENCE_MS = 60_000
    monkeypatch.setattr(upkeep, "uptime", sleep.Uptime())
    upkeep.uptime.begin()
    match = table.match
    on_waking = SimpleNamespace(monotonic=time.monotonic, time=lambda: time.time() + DAY_MS / 1000)

    a_day_later(monkeypatch)
    monkeypatch.setattr(sleep, "calendar_ms", upkeep.calendar_ms)
    monkeypatch.setattr(sleep, "time", on_waking)

    assert upkeep.expires_in_ms(match) == DAY_MS


async def test_the_chat_takes_500_characters_and_play_never_pushes_it_out(table):
    assert await table.do(table["Anna"], type="say", text="я" * 501) == "chat_too_long"
    assert "500" in table.said
    match, anna = table.match, table.match.roster.people[0]
    for number in range(251):
        match = log.with_words(match, anna, str(number))
        match = log.with_news(log.with_news(match, "came_back", anna), "stepped_away", anna)

    said = [line.text for line in match.table.lines if line.text]
    assert said[-200:] == [str(number) for number in range(51, 251)]
    assert len(match.table.lines) <= 400


def test_playing_at_once_deals_a_private_table_that_a_returning_player_lands_at(client, db):
    form = {"name": "Anna", "at_once": "on", "level": "master"}
    address, _mark, token = client.post("/tables/preferans/new", form).url.partition("#seat=")
    match = store.load(address[-4:])
    assert match.underway
    assert match.table.private
    assert [person.bot for person in match.roster.people] == ["", "master", "master"]

    client.cookies["table"] = f"{address[-4:]}.{token}"
    assert client.get("/tables/preferans/new").url == address
    assert all(address in client.get(page).text for page in ("/", "/tables"))

    client.cookies["table"] = f"{address[-4:]}.wrong"
    assert address not in client.get("/tables").text


def test_a_pool_that_has_expired_unseen_is_no_longer_the_way_back(client, db, monkeypatch):
    code, token = listing.open_table(
        "preferans", "Pool", "Anna", private=False, admin=False, bots="novice"
    )
    client.cookies["table"] = f"{code}.{token}"
    a_day_later(monkeypatch)

    assert client.get("/tables/preferans/new").status_code == 200
    assert f"/join/{code}" not in client.get("/tables").text


@pytest.mark.parametrize(("game", "level"), [("preferans", "best"), ("kittens", "easy")])
def test_playing_at_once_is_refused_for_an_unknown_level_or_another_game(client, db, game, level):
    page = client.post(f"/tables/{game}/new", {"name": "Anna", "at_once": "on", "level": level})

    assert "not a value" in page.text
    assert not Room.objects.exists()
