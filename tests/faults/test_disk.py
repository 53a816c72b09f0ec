"""Real trouble with the database: the room pauses with a message, and recovers."""

import asyncio
import json
import resource
import sqlite3
from contextlib import closing, contextmanager

import psycopg
import pytest
from django.db import connection
from django.db.models import Value
from django.db.models.functions import Replace

from rooms.models import Room
from rooms.screens import frames
from rooms.storage import lock_timeout, store
from tests.cluster.rig import come_back
from tests.rooms import remote
from tests.rooms.evening import ANNA


@contextmanager
def unwritable(server):
    """No file of the server's may pass one byte, so the system fails its every write."""
    if not hasattr(resource, "prlimit"):
        pytest.skip("needs Linux")
    pid, kind = server.process.pid, resource.RLIMIT_FSIZE
    limits = resource.prlimit(pid, kind, (1, resource.getrlimit(kind)[1]))
    yield
    resource.prlimit(pid, kind, limits)


@contextmanager
def locked_postgresql(server):
    with psycopg.connect(server.env["DATABASE_URL"]) as other:
        other.execute("LOCK TABLE rooms_room IN EXCLUSIVE MODE")
        yield


@contextmanager
def locked_sqlite():
    with closing(sqlite3.connect(connection.settings_dict["NAME"])) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


def is_warned(party):
    notice = party.host.find("paused")
    return bool(notice) and "cannot be saved" in notice.text


def are_guests_warned(party):
    notices = [screen.find("paused") for screen in (party.tv, *party.phones.values())]
    return all(notice and "cannot be saved" in notice.text for notice in notices)


@pytest.mark.parametrize("trouble", [unwritable, locked_postgresql])
async def test_a_real_server_pauses_notices_the_end_of_the_trouble_and_goes_on(
    server, request, trouble
):
    if trouble is locked_postgresql:
        server.env["DATABASE_URL"] = request.getfixturevalue("new_database_url")()
    async with remote.Site(server.start()) as site:
        party = await site.party("Anna", "Boris")
        await party.lead("next")

        with trouble(server):
            assert await party.attempt(party.host, "set_score", seat=ANNA, score=5) == "not_saved"
            assert (party.paused, is_warned(party), party.scores["Anna"]) == (True, True, 0)
            assert site.host.fetch("/healthz").status == 200
        await party.host.until(lambda _: not is_warned(party))
        await party.order("pause", paused=False)
        await party.lead("set_score", seat=ANNA, score=700)

        server.kill()
        server.start()
        assert (await come_back(party, site)).scores["Anna"] == 700
    assert "Traceback" not in server.output


def wait_ms():
    return connection.cursor().execute("PRAGMA busy_timeout").fetchone()[0]


@pytest.mark.skipif(connection.vendor != "sqlite", reason="locks SQLite")
async def test_a_locked_database_pauses_each_room_after_one_wait_for_them_all(
    site, monkeypatch, caplog
):
    monkeypatch.setattr(lock_timeout, "WAIT_MS", 200)
    parties = [await site.party_at("Answering") for _ in range(2)]

    with locked_sqlite():
        for party in parties:
            assert await party.attempt(party.host, "judge", correct=True) == "not_saved"
            assert "database is locked" in party.host.find("paused").text
            assert are_guests_warned(party)
            assert await store.call(wait_ms) == lock_timeout.HURRIED_WAIT_MS
        assert (await parties[0].reload("Anna")).find("me").text == "Anna 1000"

    for party in parties:
        await party.order("pause", paused=False)
        await party.lead("judge", correct=True)
        assert (party.scores["Anna"], party.paused) == (1100, False)
    assert await store.call(wait_ms) == 200
    assert "database is locked" in caplog.text
    caplog.clear()


@pytest.mark.skipif(connection.vendor != "sqlite", reason="fills SQLite")
async def test_a_full_database_keeps_no_half_of_a_move(site, caplog):
    party = await site.party_at("Picking")
    await store.call(lambda: connection.cursor().execute("VACUUM"))
    await store.call(lambda: connection.cursor().execute("PRAGMA max_page_count = 1").fetchall())

    outcomes = [await party.attempt(party.host, "set_score", seat=ANNA, score=n) for n in range(30)]
    shown = party.scores
    assert outcomes[-1] == "not_saved"
    assert "database or disk is full" in caplog.text

    store.flush()
    party = await site.restart(party)
    assert party.scores == shown
    await party.lead("set_score", seat=ANNA, score=700)
    caplog.clear()


async def test_a_save_that_reads_but_makes_no_sense_says_so_and_stays(site, caplog):
    party = await site.party_at("Picking")
    await site.stop()
    nonsense = Replace("snapshot", Value('"round_index":0'), Value('"round_index":9'))
    await store.call(Room.objects.update, snapshot=nonsense)

    farewell = await (await site.connect("board", party.code)).last_words()

    assert farewell["code"] == "unreadable"
    assert json.loads((await store.call(Room.objects.get)).snapshot)["state"]["round_index"] == 9
    caplog.clear()


async def test_a_room_that_cannot_be_drawn_harms_no_other(site, monkeypatch, caplog):
    broken, sound = await site.party_at("Answering"), await site.party_at("Answering")
    draw = frames.Renderer.frames

    def fail_in_one_room(renderer):
        if renderer.room.code == broken.code:
            raise ZeroDivisionError
        return draw(renderer)

    with monkeypatch.context() as patch:
        patch.setattr(frames.Renderer, "frames", fail_in_one_room)
        await broken.host.start(type="rename", seat=ANNA, name="Anya")
        farewell, _ = await asyncio.gather(
            broken.tv.last_words(), sound.lead("judge", correct=True)
        )

    assert farewell == {"type": "reconnect"}
    assert (sound.scores["Anna"], sound.paused) == (1100, False)
    assert (await site.restart(broken)).scores["Anya"] == 1000
    caplog.clear()
