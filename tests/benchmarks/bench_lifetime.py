"""Time to start, memory at rest and over 1,000 games, and 100 phones reconnecting at once."""

import asyncio
import json
import statistics
import time
from urllib.request import ProxyHandler, build_opener

import psutil

from tests.benchmarks.load import ours
from tests.rooms import remote
from tests.rooms.markup import parse
from tests.server import Server

STARTS = 5
GAMES, MEASURED_AFTER = 1000, (100, 250, 500, 750, 1000)
QUESTIONS_A_GAME = 3
MB = 2**20


def measure(folder):
    server = Server(folder / "data", env=remote.PATIENT)
    first, *later = (start(server) for _ in range(STARTS + 1))
    with server:
        memory = asyncio.run(play_games(server))
    with ours.server_with_rooms(folder, 1) as (crowded, [code], cookie):
        reconnect_ms = asyncio.run(reconnect(ours.Room(crowded, code, cookie, phones=100)))
    return {
        "first_start_ms": first[0],
        "start_ms": statistics.median(ms for ms, _mb in later),
        "idle_mb": statistics.median(mb for _ms, mb in later),
        "mb_after_games": memory,
        "reconnect_100_ms": reconnect_ms,
    }


def start(server):
    began = time.perf_counter()
    with server:
        build_opener(ProxyHandler({})).open(f"{server.url}/healthz").close()
        return round(1000 * (time.perf_counter() - began)), resident_mb(server)


def resident_mb(server):
    return round(psutil.Process(server.process.pid).memory_info().rss / MB, 1)


async def play_games(server):
    """Each is opened on /host, joined, played to the results and closed."""
    browser, memory = remote.Browser(server), {}
    form = {**remote.filled_in(parse(browser.fetch(server.host_key_path).body)), **remote.UNHURRIED}
    for game in range(1, GAMES + 1):
        code = browser.fetch("/host", form).url.rpartition("/")[2]
        async with remote.Site(server) as site:
            site.host = browser
            await play_game(site, code)
            browser.fetch(f"/host/{code}/close", form, headers={"HX-Request": "true"})
        if game in MEASURED_AFTER:
            memory[game] = resident_mb(server)
    return memory


async def play_game(site, code):
    host, _tv = await site.connect("host", code), await site.connect("board", code)
    for name in ("Anna", "Boris", "Vera"):
        await (await site.connect("join", code)).ask(type="join", name=f"{name} {code}")
    actions = [{"type": "next"}] * 2
    for theme in range(QUESTIONS_A_GAME):
        actions += [
            {"type": "open_cell", "theme": theme, "index": 0},
            {"type": "call_on", "seat": theme},
            {"type": "judge", "correct": True},
            {"type": "next"},
        ]
    for action in [*actions, {"type": "jump_to_results"}]:
        await host.catch_up()
        assert await host.ask(type="move", scene=host.scene, action=action) == "done"


async def reconnect(room):
    """The old sockets are left open, as a router's restart leaves them."""
    await room.gather()
    seated = set()

    async def come_back(token):
        def take(message):
            if b'"me":' in message:
                seated.add(token)
                room.news.set()

        phone = await room.connect("join", take)
        await phone.send(json.dumps({"type": "hello", "token": token}))

    began = time.perf_counter()
    await asyncio.gather(*map(come_back, room.tokens))
    await room.until(lambda: len(seated) == len(room.tokens))
    seconds = time.perf_counter() - began
    await room.close()
    return round(1000 * seconds)
