"""What is shown is on disk, whatever becomes of the disk or the process."""

import asyncio
import json
import threading

import pytest
from django.db import OperationalError
from django.test import AsyncClient

from rooms.consumers import registry
from rooms.models import Room, RoomOptions, SavedUndoPoint
from rooms.storage import store
from tests.rooms import evening
from tests.rooms.evening import ANNA, FINAL_SCORES, NAMES, SCRIPT, wait, win_the_race
from tests.rooms.screens import TIMEOUT_SECONDS


class Disk:
    """Stands between the rooms and `store.save`, to be held up or filled up."""

    def __init__(self, save):
        self.save = save
        self.full = False
        self.asked, self.free = threading.Event(), threading.Event()
        self.free.set()

    def __call__(self, *arguments):
        self.asked.set()
        self.free.wait(TIMEOUT_SECONDS)
        if self.full:
            raise OperationalError("database or disk is full")
        self.save(*arguments)

    def hold(self):
        self.asked.clear()
        self.free.clear()


@pytest.fixture
def disk(site, monkeypatch):
    disk = Disk(store.save)
    monkeypatch.setattr(store, "save", disk)
    yield disk
    disk.free.set()


async def test_nothing_of_a_verdict_is_sent_before_it_is_saved(site, disk):
    party = await site.party_at("Answering")
    disk.hold()

    verdict = {"type": "judge", "correct": True}
    sent = await party.host.start(type="move", scene=party.host.scene, action=verdict)
    assert await asyncio.to_thread(disk.asked.wait, TIMEOUT_SECONDS)
    for screen in party.screens:
        read = len(screen.messages)
        # The socket refuses this by itself, after anything that the room has already sent.
        await screen.send(type="nonsense")
        await screen.next_of("refused")
        assert {message["type"] for message in screen.messages[read:-1]} <= {"ping"}

    disk.free.set()
    assert await party.host.reply(sent) == "done"
    await party.tv.until_shown("answer")


async def test_the_buzzer_lights_without_waiting_for_the_disk(site, disk):
    party = await site.party_at("Reading")
    disk.hold()

    await party.host.start(type="move", scene=party.host.scene, action={"type": "next"})

    await party["Anna"].next_of("update")
    assert "data-opens-at" in party["Anna"].find("buzzer").attributes


async def test_a_move_that_cannot_be_saved_does_not_count_and_the_game_recovers(site, disk, caplog):
    party = await site.party_at("Answering")
    disk.full = True

    assert await party.attempt(party.host, "judge", correct=True) == "not_saved"
    assert (party.phase, party.scores["Anna"], party.paused) == ("Answering", 1000, True)
    assert "cannot be saved" in party.host.find("paused").text
    assert "Owl" not in "".join(party.tv.frames)
    assert "right" not in [cue["name"] for cue in party.tv.cues]
    assert await party.do(party.host, type="pause", paused=False) == "not_saved"

    disk.full = False
    await party.order("pause", paused=False)
    await party.lead("judge", correct=True)
    assert not party.paused
    party = await site.restart(party)
    assert party.scores["Anna"] == 1100
    await party.undo()
    assert party.scores["Anna"] == 1000
    assert "could not be saved" in caplog.text
    caplog.clear()


async def test_screens_are_drawn_during_the_save_and_thrown_away_if_it_fails(site, disk, caplog):
    party = await site.party_at("Answering")
    drawings = (await registry.find(party.code)).renderer.caches["tv"]
    disk.hold()

    verdict = {"type": "judge", "correct": True}
    sent = await party.host.start(type="move", scene=party.host.scene, action=verdict)
    assert await asyncio.to_thread(disk.asked.wait, TIMEOUT_SECONDS)
    assert any(b"Owl" in kept.html for kept in drawings._kept.values())
    disk.full = True
    disk.free.set()

    assert await party.host.reply(sent) == "not_saved"
    await party.catch_up()
    assert "Owl" not in "".join(party.tv.frames)
    new_tv = await party.connect("board")
    await party.catch_up()
    assert party.tv.parts | {"evening": ""} == new_tv.parts | {"evening": ""}
    caplog.clear()


async def test_a_buzzer_that_lit_but_was_not_saved_goes_dark_again(site, disk, caplog):
    party = await site.party_at("Reading")
    disk.full = True

    await party.attempt(party.host, "next")
    assert (party.phase, party.paused) == ("Reading", True)

    disk.full = False
    await party.order("pause", paused=False)
    await party.lead("next")
    await win_the_race(party, "Boris")
    caplog.clear()


async def test_a_guest_who_cannot_be_saved_gets_no_token_and_may_try_again(site, disk, caplog):
    party = await site.party()
    guest = await party.visit()
    disk.full = True

    assert await party.do(guest, type="join", name="Anna") == "not_saved"
    assert (guest.token, party.scores) == ("", {})

    disk.full = False
    assert await party.do(guest, type="join", name="Anna") == "done"
    assert (party.scores, party.paused) == ({"Anna": 0}, False)
    caplog.clear()


async def test_a_restart_in_any_phase_comes_back_paused_with_nothing_lost(site):
    party = await site.party(*NAMES)

    for phase, mover, action in SCRIPT:
        before = (party.scores, party.tv.parts["stage"])
        party = await site.restart(party)
        assert (party.phase, party.paused) == (phase, phase != "Lobby")
        assert (party.scores, party.tv.parts["stage"]) == before

        await party.order("pause", paused=False)
        screen, command = await evening.prepare(party, mover, action)
        assert await party.do(screen, **command) == "done"
        await evening.finish(party, action)

    party = await site.restart(party)
    assert (party.phase, party.paused, party.scores) == ("Results", False, FINAL_SCORES)


async def test_an_open_buzzer_does_not_run_out_while_the_server_is_down(site):
    party = await site.restart(await site.party_at("Open"))
    await wait(party, 60_000)

    await party.order("pause", paused=False)

    assert evening.open_ms(party) == 8000


async def test_the_door_and_the_settings_outlive_a_restart(site):
    party = await site.party("Anna")
    await party.order("set_door", locked=True, confirm_returns=True)
    await party.lead("configure", settings={"buzz_open_ms": 2500})

    party = await site.restart(party)

    assert party.host.find("id_buzz_open_ms")["value"] == "2.5"
    assert await party.do(await party.visit(), type="join", name="Boris") == "room_locked"


async def test_the_save_holds_no_seat_token(site):
    party = await site.party("Anna")

    row = await store.call(Room.objects.get)

    assert "Anna" in row.snapshot
    assert party["Anna"].token not in row.snapshot


async def saved_party(site, table, damage):
    party = await site.party("Anna")
    await party.lead("set_score", seat=ANNA, score=100)
    await party.lead("set_score", seat=ANNA, score=200)
    await site.stop()
    await store.call(lambda: table.objects.filter(pk=table.objects.first().pk).update(**damage))
    return party


@pytest.mark.parametrize(
    ("table", "damage"), [(Room, {"snapshot": '{"id": "cut sho'}), (RoomOptions, {"data": "[]"})]
)
async def test_a_damaged_save_is_set_aside_and_other_rooms_go_on(
    site, settings, tmp_path, caplog, table, damage
):
    settings.DATA_DIR = tmp_path
    party = await saved_party(site, table, damage)

    farewell = await (await site.connect("board", party.code)).last_words()

    assert (farewell["type"], farewell["code"]) == ("closed", "unreadable")
    [kept] = tmp_path.glob("damaged/*.json")
    assert any(row["fields"].items() >= damage.items() for row in json.loads(kept.read_text()))
    assert not await store.call(store.exists, party.code)
    assert (await site.party("Boris")).scores == {"Boris": 0}
    caplog.clear()


@pytest.mark.parametrize("newer", [{"format": store.FORMAT + 1}, {"game": "chess"}])
async def test_a_newer_version_s_save_says_so_and_is_left_alone(site, host_pages, caplog, newer):
    party = await saved_party(site, Room, newer)

    farewell = await (await site.connect("board", party.code)).last_words()

    assert (farewell["type"], farewell["code"]) == ("closed", "unreadable")
    for page in ("join", "board"):
        assert (await AsyncClient().get(f"/{page}/{party.code}")).status_code in (200, 404)
    assert (await host_pages.get(f"/host/{party.code}")).status_code in (200, 404)
    assert party.code in (await host_pages.get("/host")).text
    assert (await host_pages.post(f"/host/{party.code}/close")).status_code == 302
    caplog.clear()


async def test_a_damaged_undo_point_costs_only_the_way_back_past_it(site):
    party = await site.restart(await saved_party(site, SavedUndoPoint, {"data": ""}))

    assert party.scores == {"Anna": 200}
    await party.undo()

    assert party.scores == {"Anna": 100}
    assert party.host.find("undo") is None


async def test_a_process_that_has_lost_its_room_saves_and_shows_nothing(site):
    party = await site.party("Anna")
    await store.call(store.take_over, party.code)

    await party.host.start(type="rename", seat=ANNA, name="Anya")

    assert await party.tv.last_words() == {"type": "reconnect"}
    assert "Anya" not in "".join(party.tv.frames)
    assert (await site.restart(party)).scores == {"Anna": 0}
