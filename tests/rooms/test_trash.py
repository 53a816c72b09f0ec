"""However an unfinished game is closed, the host can bring it back."""

from datetime import timedelta

import pytest
from django.utils import timezone

from jeopardy.backups.making import back_up
from jeopardy.backups.restoring import restore
from rooms.models import Room, SavedUndoPoint, TelegramChat
from rooms.storage import store
from rooms.tables import listing, upkeep
from rooms.telegram import bindings
from tests.rooms.party import Party
from tests.rooms.table import Table
from tests.rooms.test_play_again import again, fetch, gather, stored_pack

LONG_AGO = timezone.now() - timedelta(days=40)


async def close(site, pages, party):
    await pages.post(f"/host/{party.code}/close")


async def delete_in_the_admin(site, pages, party):
    room = await store.call(Room.objects.get)
    await pages.post(f"/admin/rooms/room/{room.pk}/delete/", {"post": "yes"})


async def abandon(site, pages, party):
    await again(pages, party, abandon="on")


async def leave_idle(site, pages, party):
    await site.stop()
    await store.call(Room.objects.update, updated_at=LONG_AGO)
    await site.open()


async def bring_back(pages):
    closed = await store.call(Room.including_closed.exclude(closed_at=None).get)
    address = f"/host/trash/rooms/{closed.pk}/restore"
    assert address in (await pages.get("/host/trash")).text
    return await pages.post(address)


async def open_codes():
    return await store.call(set, Room.objects.values_list("code", flat=True))


@pytest.mark.parametrize("lose", [close, delete_in_the_admin, abandon, leave_idle])
async def test_a_game_comes_back_with_its_seats_undo_points_and_media(site, host_pages, lose):
    party = await gather(site, await store.call(stored_pack))
    await party.lead("open_cell", theme=0, index=0)
    await party.lead("set_score", seat=0, score=700)
    [image] = party.tv.find("question").having("src")

    await lose(site, host_pages, party)
    assert "Trash · 1" in (await host_pages.get("/host")).text
    is_taken = party.code in await open_codes()
    code = (await bring_back(host_pages)).url.removeprefix("/host/")
    await site.open()

    assert (code != party.code) == is_taken
    back = await Party(site, code).gather()
    assert (await back.visit(party["Anna"].token)).find("me").text == "Anna 700"
    assert await fetch(image["src"])
    await back.undo()
    assert back.scores["Anna"] == 0


async def test_at_the_limit_on_rooms_it_stays_in_the_trash_and_says_why(site, host_pages, settings):
    await close(site, host_pages, await site.party("Anna"))
    await site.open()
    settings.MAX_ROOMS = 1

    assert "The limit on open rooms is 1" in (await bring_back(host_pages)).text
    assert await store.call(Room.including_closed.count) == 2


async def test_after_a_month_it_is_erased_with_all_that_it_kept(site, host_pages, media_root):
    await close(site, host_pages, await gather(site, await store.call(stored_pack)))
    await store.call(Room.including_closed.update, closed_at=LONG_AGO)

    await site.open()

    assert await store.call(Room.including_closed.count) == 1
    assert await store.call(SavedUndoPoint.objects.count) == 0
    assert list(media_root.glob("rooms/*")) == []


async def test_a_backups_rooms_are_not_closed_for_their_old_idle_days(
    site, settings, tmp_path, monkeypatch
):
    settings.DATA_DIR = tmp_path
    quiz = await site.party_at("Picking")
    with monkeypatch.context() as patch:
        patch.setattr("rooms.tables.log.calendar_ms", lambda: 1)
        patch.setattr(upkeep, "calendar_ms", lambda: 1)
        pool = await (await Table.open(site, "preferans", "Anna", "Boris", "Vera")).deal()
        await site.stop()
    await store.call(Room.objects.update, updated_at=LONG_AGO)
    await store.call(back_up, tmp_path / "old.zip")

    await store.call(restore, tmp_path / "old.zip")
    await site.open()
    await store.call(listing.close_idle_tables)

    assert {quiz.code, pool.code} < await open_codes()
    assert (await Table(site, pool.code).gather()).match.underway


async def test_a_groups_table_comes_back_to_its_chat(site, host_pages):
    chat = await store.call(TelegramChat.objects.create, number=-1)
    bound = await store.call(bindings.open_table, chat, "four", 7, 1)

    await close(site, host_pages, bound.binding)
    assert await store.call(bindings.by_key, bound.binding.key) is None
    await bring_back(host_pages)

    assert (await store.call(bindings.by_key, bound.binding.key)).binding.thread == 7


async def test_the_host_closes_every_table_that_nobody_is_at_in_one_go(site, host_pages):
    quiz, busy = await site.open(), await Table.open(site, "four", "Anna")
    for _ in range(3):
        await store.call(
            listing.open_table, "preferans", "Mine", "Eve", private=True, admin=False, bots="novice"
        )
    assert "Close the empty tables (3)" in (await host_pages.get("/host")).text

    await host_pages.post("/host/tables/close")

    assert await open_codes() == {quiz, busy.code}
    assert "Trash · 3" in (await host_pages.get("/host")).text
