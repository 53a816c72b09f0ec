"""A server with every table taken, and the way back to one's own."""

from datetime import timedelta

import pytest
from django.utils import timezone
from msgspec.structs import replace

from rooms.models import Room
from rooms.storage import store, trash
from rooms.storage.codes import CannotOpen
from rooms.tables import listing, seats
from tests.rooms.markup import parse
from tests.rooms.table import Table


def open_table(game="kittens", title="Kitchen", **options):
    return listing.open_table(game, title, "Anna", private=False, admin=False, **options)


def open_pool(title):
    return open_table("preferans", title, bots="novice")


def titles():
    return set(Room.objects.values_list("title", flat=True))


def age(**span):
    Room.objects.update(updated_at=timezone.now() - timedelta(**span))


def play_on(code, *, with_a_friend):
    saved = store.load(code)
    roster = saved.roster
    if with_a_friend:
        roster = roster.alter(seats.seated(roster)[-1].number, bot="", digest="a friend's")
    store.save(replace(saved.with_roster(roster), scene=300), saved, saved.revision)


def test_abandoned_pools_make_way_the_oldest_first(db, settings):
    settings.MAX_TABLES = 3
    open_table(title="Lobby")
    for number in range(5):
        open_pool(f"Pool {number}")

    open_table(title="Party")

    assert titles() == {"Lobby", "Pool 4", "Party"}


async def test_a_pool_whose_player_is_there_does_not(site, settings):
    settings.MAX_TABLES = 1
    table = await Table.open(site, "preferans", "Anna")
    await table.ask("Anna", "start", fill="novice")

    with pytest.raises(CannotOpen):
        await store.call(open_table)


def test_a_companys_evening_never_makes_way_and_one_persons_does_last(db, settings):
    settings.MAX_TABLES = 3
    play_on(open_pool("Company")[0], with_a_friend=True)
    play_on(open_pool("Alone")[0], with_a_friend=False)
    open_pool("Unplayed")
    age(hours=20)

    open_table(title="First")
    assert titles() == {"Company", "Alone", "First"}
    open_table(title="Second")
    assert titles() == {"Company", "First", "Second"}
    assert [room.title for room in trash.trashed()] == ["Alone"]
    with pytest.raises(CannotOpen):
        open_table()


def test_an_empty_lobby_makes_way_only_after_time_to_send_its_link(db, settings):
    settings.MAX_TABLES = 1
    open_table(title="First")
    age(minutes=9)
    with pytest.raises(CannotOpen):
        open_table()

    age(minutes=11)
    open_table(title="Second")

    assert titles() == {"Second"}


def test_pages_lead_back_to_every_table_and_a_games_page_to_its_own(client, db):
    pool, four, cards = open_pool("Pool"), open_table("four"), open_table()
    client.cookies["table"] = "~".join(map(".".join, (cards, four, pool, ("1", "x"), ("", ""))))

    def ways_back(path):
        return [link["href"][-4:] for link in parse(client.get(path).text).having("data-way-back")]

    assert ways_back("/") == ways_back("/tables") == [pool[0], cards[0], four[0]]
    assert ways_back("/four") == ways_back("/tables/four/new") == [four[0]]
    assert client.get("/tables/preferans/new").url == f"/join/{pool[0]}"
