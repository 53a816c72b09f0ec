import asyncio

import pytest
from django.contrib.auth.models import Permission, User
from django.test import AsyncClient

from history.models import Record
from rooms.consumers import registry, remote_control
from rooms.models import Room
from tests.rooms.markup import parse
from tests.rooms.table import Table

ROOMS = "/admin/rooms/room/"


@pytest.fixture
async def party(site):
    return await site.party_at("Reading")


async def address(party):
    return f"{ROOMS}{(await Room.objects.aget(code=party.code)).pk}/"


async def buttons(pages, party):
    page = parse((await pages.get(f"{await address(party)}change/")).text)
    return [button["formaction"] for button in page.having("formaction")]


async def said(pages, path, **form):
    page = parse((await pages.post(path, form, follow=True)).text)
    return next(one for one in page.having("class") if one["class"] == "messagelist").text


async def test_the_list_shows_each_room_s_stage_and_players(site, party, host_pages):
    lobby = await site.party("<b>Gleb</b>")
    damaged = await site.open()
    await Room.objects.filter(code=damaged).aupdate(snapshot="{")

    page = parse((await host_pages.get(ROOMS)).text)

    rows = {row.text[:4]: row.text for row in page.by_id("result_list") if row.tag == "tr"}
    assert "Being played Anna, Boris, Vera" in rows[party.code]
    assert "Gathering players <b>Gleb</b>" in rows[lobby.code]
    assert "cannot be read" in rows[damaged]


async def test_a_removed_player_leaves_every_screen_and_cannot_be_removed_twice(party, host_pages):
    remove_boris = (await buttons(host_pages, party))[1]

    assert "has been removed" in await said(host_pages, remove_boris)
    await party.catch_up()

    assert list(party.scores) == ["Anna", "Vera"]
    assert "Boris" not in "".join(party["Anna"].parts.values())
    assert "has left the room" in await said(host_pages, remove_boris)


async def test_a_player_removed_from_a_table_s_game_is_no_longer_listed(site, host_pages):
    table = await (await Table.open(site, "kittens", "Anna", "Boris", "Vera")).deal()
    remove_boris = (await buttons(host_pages, table))[1]

    assert "has been removed" in await said(host_pages, remove_boris)

    assert remove_boris not in await buttons(host_pages, table)
    assert "Anna, Vera" in (await host_pages.get(ROOMS)).text


@pytest.mark.parametrize("paused", [False, True])
async def test_an_ended_game_shows_its_results_and_the_host_can_undo_it(party, host_pages, paused):
    await party.order("pause", paused=paused)

    assert "has been ended" in await said(host_pages, (await buttons(host_pages, party))[-1])
    await party.catch_up()

    assert party.tv.find("results")
    assert not party.paused
    assert await Record.objects.acount() == 1
    assert "Game over" in (await host_pages.get(ROOMS)).text
    await party.undo()
    assert party.phase == "Reading"


async def test_a_room_with_no_screens_is_woken_to_be_ended(site, party, host_pages):
    await site.stop()

    await said(host_pages, f"{await address(party)}end/")

    assert (await Room.objects.aget()).finished


async def test_ending_several_games_reports_on_each(site, party, host_pages):
    lobby = await site.party("Gleb")
    chosen = [room.pk async for room in Room.objects.all()]

    report = await said(host_pages, ROOMS, action="end_games", _selected_action=chosen)

    assert f"{party.code}: The game has been ended." in report
    assert f"{lobby.code}: " in report
    assert [room.code async for room in Room.objects.filter(finished=True)] == [party.code]


@pytest.mark.parametrize("from_the_list", [False, True])
async def test_a_deleted_room_sends_its_screens_away(party, host_pages, from_the_list):
    room, page = await Room.objects.aget(), await address(party)
    assert party.code in (await host_pages.get(f"{page}delete/")).text

    path = ROOMS if from_the_list else f"{page}delete/"
    await said(host_pages, path, action="delete_selected", _selected_action=room.pk, post="yes")

    assert {(await screen.last_words())["code"] for screen in party.screens} == {"no_room"}
    assert not await Room.objects.aexists()
    assert "has been closed" in await said(host_pages, f"{page}end/")


async def test_a_room_that_does_not_answer_is_reported(party, host_pages, monkeypatch):
    monkeypatch.setattr(remote_control, "TIMEOUT_S", 0)
    monkeypatch.setattr(registry, "find", lambda code: asyncio.Event().wait())

    assert "did not answer" in await said(host_pages, f"{await address(party)}end/")


async def test_commands_need_a_post_and_the_right_to_change_rooms(party, host_pages):
    end = f"{await address(party)}end/"
    viewer = await User.objects.acreate(username="viewer", is_staff=True)
    await viewer.user_permissions.aadd(await Permission.objects.aget(codename="view_room"))
    viewers_pages = AsyncClient()
    await viewers_pages.aforce_login(viewer)

    assert await buttons(viewers_pages, party) == []
    assert (await viewers_pages.post(end)).status_code == 403
    assert (await AsyncClient().post(end)).status_code == 403
    assert (await host_pages.get(end)).status_code == 405
    assert not (await Room.objects.aget()).finished
