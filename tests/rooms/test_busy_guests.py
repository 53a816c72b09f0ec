"""Guests' bots, hints and reviews beside the host's own work."""

import asyncio
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from django import db
from django.core.cache import cache
from django.test import Client

from games.engine.four import bots as four_bots
from games.engine.four import exact
from history.game_pages.four import analysis
from packs.workers import pool
from rooms.live import bots
from tests.media.making import sound, video
from tests.packs.faulty_jobs import wait_at_the_gate
from tests.packs.sample_packs import package_xml, question_xml, write_siq
from tests.packs.uploading import TIMEOUT_SECONDS, bring_in, send
from tests.rooms.table import Table

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="reads POSIX priorities")

# Of each kind, which is more than there are workers for it.
GUESTS = 3


@pytest.fixture
def gate(settings, tmp_path, monkeypatch):
    """All that guests ask of a worker stands still until the gate's file is made."""
    settings.DATA_DIR = tmp_path / "data"
    settings.DATA_DIR.mkdir()
    settings.MAX_STALL_SECONDS = 10 * TIMEOUT_SECONDS
    monkeypatch.setattr(bots, "decide", wait_at_the_gate)
    monkeypatch.setattr(four_bots, "hint", wait_at_the_gate)
    monkeypatch.setattr(analysis, "analyse", wait_at_the_gate)
    monkeypatch.setattr(analysis, "_line", analysis.Line())
    monkeypatch.setattr(exact, "available", lambda: True)
    yield settings.DATA_DIR / "open"
    cache.clear()


def ask_for_a_review_and_a_hint(column):
    guest = Client()
    guest.get(f"/four/review/{column}")
    game = guest.post("/four/play", {"level": "easy"}).url
    guest.post(game, {"revision": 0, "do": "hint"})
    db.connection.close()


def import_and_convert(host, folder):
    pack = write_siq(folder, package_xml(question_xml()))
    assert "url" in bring_in(host, send(host, pack.name, pack.read_bytes()))
    for path in (sound(folder / "song.mp3"), video(folder / "film.mov", "libx265")):
        url = f"/editor/uploads/{send(host, path.name, path.read_bytes(), 'media')}/convert"
        while state := host.post(url).json():
            assert "progress" in state
    db.connection.close()


def priorities(gate):
    return [int(note.name.split(".")[1]) for note in gate.parent.glob("*.waiting")]


async def test_host_imports_and_converts_while_guests_hold_every_worker_they_can(
    gate, site, host_client, tmp_path
):
    loop, slots = asyncio.get_running_loop(), pool.TABLE_LANE.size + pool.FOUR_LANE.size
    tables = [await Table.open(site, "stack-tac-toe", "Anna") for _ in range(GUESTS)]
    with ThreadPoolExecutor(GUESTS + 1) as threads:
        try:
            for table in tables:
                await table.ask("Anna", "add_bot", level="easy")
                await table.deal()
            asking = [
                loop.run_in_executor(threads, ask_for_a_review_and_a_hint, column + 1)
                for column in range(GUESTS)
            ]
            async with asyncio.timeout(2 * TIMEOUT_SECONDS):
                while len(priorities(gate)) < slots:  # noqa: ASYNC110 (other processes write them)
                    await asyncio.sleep(0.05)

                await loop.run_in_executor(threads, import_and_convert, host_client, tmp_path)

            assert priorities(gate) == [pool.LOWEST] * slots
            assert all(table.running.bots.thinking for table in tables)
            assert not any(guest.done() for guest in asking)
        finally:
            gate.touch()
        await asyncio.gather(*asking)
    for table in tables:
        await table.until_a_bot_has_moved(lambda table=table: not table.running.bots.thinking)
