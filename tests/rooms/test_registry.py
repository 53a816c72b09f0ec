"""Rooms are loaded, let go and closed, and a failure in one is contained."""

import asyncio
from concurrent.futures import Future
from datetime import timedelta

from django.test import AsyncClient
from django.utils import timezone

from history.models import Record
from rooms.consumers import registry
from rooms.match.quiz import QuizMatch
from rooms.models import Room
from rooms.storage import store
from tests.rooms.evening import ANNA
from tests.rooms.party import Party
from tests.rooms.screens import TIMEOUT_SECONDS

CLOSED = {"type": "closed", "code": "no_room", "text": "This room is closed."}


def fail(*arguments):
    raise RuntimeError("a bug")


async def test_a_wrong_code_is_told_so(site):
    assert await (await site.connect("join", "0000")).last_words() == CLOSED
    for path in ("/join/0000", "/board/0000", "/join?code=owl"):
        response = await AsyncClient().get(path)
        assert response.status_code == 404
        assert "There is no room with that code." in response.text


async def test_a_typed_code_leads_to_its_room(site):
    code = await site.open()

    response = await AsyncClient().get("/join", {"code": f" {code[:2]} {code[2:]}"})

    assert response.url == f"/join/{code}"


async def test_screens_that_arrive_together_share_one_room(site):
    party = Party(site, await site.open())
    phones = [await party.connect("join") for _ in range(3)]

    joins = (phone.ask(type="join", name=f"Guest {n}") for n, phone in enumerate(phones))
    assert await asyncio.gather(*joins) == ["done"] * 3
    await party.gather()

    assert sorted(party.scores) == ["Guest 0", "Guest 1", "Guest 2"]


async def test_a_deserted_room_is_let_go_and_comes_back_paused(site, monkeypatch):
    monkeypatch.setattr(registry, "ROUND_S", 0.01)
    deserted, watched = await site.party_at("Picking"), await site.party_at("Picking")
    for screen in list(deserted.screens):
        await deserted.drop(screen)
    running = await registry.find(deserted.code)

    site.wall.ms += registry.EVICT_AFTER_MS + 1
    async with asyncio.timeout(TIMEOUT_SECONDS):
        while await registry.find(deserted.code) is running:
            await watched.catch_up()

    again = await Party(site, deserted.code).gather()
    assert (again.phase, again.paused, again.scores["Anna"]) == ("Picking", True, 1000)
    await watched.lead("open_cell", theme=0, index=0)
    assert not watched.paused


async def test_closing_a_room_tells_its_screens_and_keeps_its_history(site, host_pages):
    party = await site.party_at("Picking")
    await party.lead("jump_to_results")

    assert (await AsyncClient().post(f"/host/{party.code}/close")).status_code == 403
    await party.catch_up()
    assert (await host_pages.post(f"/host/{party.code}/close")).url == "/host"

    assert [await screen.last_words() for screen in party.screens] == [CLOSED] * 5
    assert await (await site.connect("board", party.code)).last_words() == CLOSED
    assert (await store.call(Record.objects.get)).title == "Zoo"


async def test_a_room_idle_for_a_month_makes_way_and_takes_no_more_moves(site):
    old, recent = await site.party("Anna"), await site.open()
    for code, days in ((old.code, 31), (recent, 29)):
        moment = timezone.now() - timedelta(days=days)
        await store.call(Room.objects.filter(code=code).update, updated_at=moment)

    new = await site.open()
    await old.host.start(type="rename", seat=ANNA, name="Anya")

    assert await store.call(set, Room.objects.values_list("code", flat=True)) == {recent, new}
    assert await old.tv.last_words() == CLOSED
    assert "Anya" not in "".join(old.tv.frames)


async def test_idle_rooms_may_be_kept_for_ever(site, settings):
    settings.IDLE_ROOM_DAYS = 999_999_999_999
    old = await site.open()
    await store.call(Room.objects.update, updated_at=timezone.now() - timedelta(days=9000))

    new = await site.open()

    assert await store.call(set, Room.objects.values_list("code", flat=True)) == {old, new}


async def test_a_bug_in_a_move_changes_nothing(site, monkeypatch, caplog):
    party = await site.party_at("Answering")

    with monkeypatch.context() as patch:
        patch.setattr(QuizMatch, "play", fail)
        assert await party.attempt(party.host, "judge", correct=True) == "failed"
    await party.lead("judge", correct=True)

    assert party.scores["Anna"] == 1100
    assert "a bug" in caplog.text
    caplog.clear()


async def test_a_room_that_dies_sends_every_screen_to_reconnect(site, monkeypatch, caplog):
    party, next_door = await site.party_at("Picking"), await site.party("Gleb")
    running = await registry.find(party.code)
    saving, save = asyncio.Event(), Future()

    with monkeypatch.context() as patch:
        patch.setattr(store, "start_saving", lambda *arguments: saving.set() or save)
        await party.host.start(type="rename", seat=ANNA, name="Anya")
        await saving.wait()
        await (await party.connect("board")).next_of("ping")
        save.set_exception(RuntimeError("a bug"))
        farewells = [await screen.last_words() for screen in party.screens]

    assert farewells == [{"type": "reconnect"}] * 6
    assert (await Party(site, party.code).gather()).scores["Anna"] == 1000
    assert await registry.find(party.code) is not running
    await next_door.lead("next")
    caplog.clear()
