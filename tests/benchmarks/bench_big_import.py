"""Upload and import a 500 MB pack while a room plays."""

import asyncio
import multiprocessing
import time
from concurrent.futures import ProcessPoolExecutor
from types import SimpleNamespace

from tests.benchmarks.big_packs import write_pack
from tests.benchmarks.gauges import MemoryWatch, latencies
from tests.benchmarks.importer import Importer
from tests.rooms.remote import LAX_LIMITS, Site, win_the_race
from tests.server import Server

MB = 1024 * 1024
PACK_BYTES = 500 * MB
PLAYERS = ("Anna", "Boris", "Vera", "Gleb")
QUIET_SECONDS = 5
PING_SECONDS = 0.01
MOVE_SECONDS = 0.2


def measure(folder):
    path = folder / "big.siq"
    write_pack(path, rounds=5, media_bytes=PACK_BYTES)
    with Server(folder / "data", env=LAX_LIMITS) as server:
        figures = asyncio.run(evening(server, path, send))
    return {"pack_mb": round(path.stat().st_size / MB), **figures}


async def evening(server, path, send):
    # Uploading and pinging have processes of their own, so that neither times the other's work.
    address = SimpleNamespace(url=server.url, port=server.port, host_key_path=server.host_key_path)
    spawn = multiprocessing.get_context("spawn")
    loop = asyncio.get_running_loop()
    async with Site(server) as site:
        party = await site.party(*PLAYERS)
        await party.lead("next")
        await party.lead("next")
        played = []
        playing = asyncio.create_task(play(party, played))
        with spawn.Manager() as manager, ProcessPoolExecutor(2, spawn) as pool:
            ready, over = manager.Event(), manager.Event()
            pinging = loop.run_in_executor(pool, ping, address, party.code, ready, over)
            try:
                await asyncio.to_thread(ready.wait, 60)
                await asyncio.sleep(QUIET_SECONDS)
                played.clear()
                with MemoryWatch(server.process.pid) as memory:
                    began, uploaded, ended = await loop.run_in_executor(pool, send, address, path)
            finally:
                over.set()
            probes = await pinging
        if not playing.cancel():
            playing.result()
    return {
        "upload_s": round(uploaded - began, 1),
        "import_s": round(ended - uploaded, 1),
        "questions_played": len(played),
        "server_before_mb": round(memory.before_mb),
        "server_growth_mb": round(memory.peak_mb - memory.before_mb),
        "worker_peak_mb": round(memory.child_peak_mb),
        "before": round_trips(probes, 0, began),
        "during": round_trips(probes, began, ended),
    }


def round_trips(probes, start, end):
    _ats, pings, commands = zip(
        *(probe for probe in probes if start <= probe[0] < end), strict=True
    )
    return {"ping": latencies(pings), "command": latencies(commands)}


async def play(party, played):
    """One cell over and over, so that the game outlasts any import."""
    while True:
        name = PLAYERS[len(played) % len(PLAYERS)]
        await lead(party, "open_cell", theme=0, index=0)
        await lead(party, "next")
        await win_the_race(party, name)
        await lead(party, "judge", correct=True)
        await lead(party, "next")
        await lead(party, "restore_cell", theme=0, index=0)
        played.append(name)


async def lead(party, kind, **fields):
    await asyncio.sleep(MOVE_SECONDS)
    await party.lead(kind, **fields)


def send(server, path):
    importer = Importer(server)
    began = time.time()
    upload_id = importer.upload(path)
    uploaded = time.time()
    importer.bring_in(upload_id)
    return began, uploaded, time.time()


def ping(server, code, ready, over):
    """When each probe left, and the seconds that a ping and then a command to the room took."""

    async def run():
        probes = []
        async with Site(server) as site:
            screen = await site.connect("board", code)
            await screen.catch_up()
            ready.set()
            while not over.is_set():
                at = time.time()
                ping_seconds = await (await screen.wire.socket.ping())
                started = time.perf_counter()
                await screen.catch_up()
                probes.append((at, ping_seconds, time.perf_counter() - started))
                await asyncio.sleep(PING_SECONDS)
        return probes

    return asyncio.run(run())
