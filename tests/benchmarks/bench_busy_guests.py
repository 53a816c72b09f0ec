"""An import and a conversion, alone and beside guests who keep bots and the coach busy."""

import asyncio
import multiprocessing
import re
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from random import Random
from statistics import median
from types import SimpleNamespace

from tests.benchmarks.bench_conversion import film
from tests.benchmarks.bench_four import read
from tests.benchmarks.bench_import_scaling import MB, import_seconds
from tests.benchmarks.big_packs import write_pack
from tests.benchmarks.importer import Importer
from tests.rooms.party import Party
from tests.rooms.remote import LAX_LIMITS, Browser, Site
from tests.server import Server

RUNS = 3
TABLES, SOLO_PLAYERS, READERS = 4, 4, 2
SPARE_TABLES = 20
WARM_UP_SECONDS = 10
OPEN_TABLES = f"""
from rooms.tables.listing import open_table
for _ in range({TABLES * SPARE_TABLES}):
    print(*open_table("four", "Kitchen", "Anna", private=True, admin=False, bots="hard"))
"""
COLUMN = re.compile(r'name="column"\s+value="(\d)"')


def measure(folder):
    pack, clip = folder / "pack.siq", film(folder, (1280, 720), 3)
    write_pack(pack, rounds=50, media_bytes=20 * MB)
    spawn = multiprocessing.get_context("spawn")
    with Server(folder / "data", env=LAX_LIMITS) as server:
        lines = server.run("shell", "-c", OPEN_TABLES).stdout.splitlines()
        seats = [line.split() for line in lines[-TABLES * SPARE_TABLES :]]
        host = Importer(server)
        # This starts the host's workers.
        time_the_host(host, pack, clip, runs=1)
        alone = time_the_host(host, pack, clip)
        with spawn.Manager() as manager, ProcessPoolExecutor(1, spawn) as process:
            over, address = manager.Event(), SimpleNamespace(url=server.url, port=server.port)
            guests = process.submit(keep_busy, address, seats, over)
            try:
                time.sleep(WARM_UP_SECONDS)
                busy = time_the_host(host, pack, clip)
            finally:
                over.set()
            served = guests.result()
    ratios = {name.removesuffix("_s"): round(busy[name] / alone[name], 2) for name in alone}
    return {"alone": alone, "busy": busy, "ratio": ratios, "guests": served}


def time_the_host(host, pack, clip, runs=RUNS):
    imports = [import_seconds(host, pack) for _ in range(runs)]
    conversions = [conversion_seconds(host, clip) for _ in range(runs)]
    return {"import_s": round(median(imports), 2), "conversion_s": round(median(conversions), 2)}


def conversion_seconds(host, clip):
    upload_id = host.upload(clip, "media")
    began = time.perf_counter()
    host.convert(upload_id)
    return time.perf_counter() - began


def keep_busy(server, seats, over):
    """Says how much the guests were given."""

    async def run():
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(SOLO_PLAYERS + READERS))
        kinds = {
            "table_moves": [sit(server, seats[n::TABLES], over) for n in range(TABLES)],
            "hints": [asyncio.to_thread(take_hints, server, over) for _ in range(SOLO_PLAYERS)],
            "reviews": [asyncio.to_thread(review, server, n, over) for n in range(READERS)],
        }
        counts = await asyncio.gather(*(asyncio.gather(*guests) for guests in kinds.values()))
        return dict(zip(kinds, map(sum, counts), strict=True))

    return asyncio.run(run())


async def sit(server, seats, over):
    """Plays the Hard bot at one table after another."""
    moves, rng = 0, Random(1)
    async with Site(server) as site:
        for code, token in seats:
            phone = await Party(site, code).visit(token)
            while "winning" not in (stage := phone.parts["stage"]):
                if over.is_set():
                    return moves
                if columns := COLUMN.findall(stage):
                    action = {"type": "drop", "column": int(rng.choice(columns))}
                    moves += (
                        await phone.ask(type="move", scene=phone.scene, action=action) == "done"
                    )
                await asyncio.sleep(0.2)
                await phone.catch_up()
    raise AssertionError("The tables ran out")


def take_hints(server, over):
    guest = Browser(server)
    guest.fetch("/four")
    headers = {"X-CSRFToken": next(one.value for one in guest.cookies if one.name == "csrftoken")}
    game = guest.fetch("/four/play", {"level": "hard"}, headers).url.removeprefix(server.url)
    hints = 0
    while not over.is_set():
        reply = guest.fetch(game, {"revision": hints, "do": "hint"}, headers)
        assert reply.status == 200, reply.body
        hints += 1
    return hints


def review(server, reader, over):
    reviews = 0
    while not over.is_set():
        reviews += read(server, f"{reader}:{reviews}", time.monotonic() + 0.01)
    return reviews
