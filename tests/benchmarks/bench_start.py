"""Time to start, memory at rest, and 100 phones reconnecting at once."""

import asyncio
import json
import statistics
import time
from urllib.request import ProxyHandler, build_opener

from tests.benchmarks.gauges import server_mb
from tests.benchmarks.load import ours
from tests.rooms import remote
from tests.server import Server

STARTS = 5
WARM_UP_SECONDS = 1


def measure(folder):
    server = Server(folder / "data", env=remote.LAX_LIMITS)
    first, *later = (start(server) for _ in range(STARTS + 1))
    with ours.server_with_rooms(folder, 1) as (crowded, [code], cookie):
        reconnect_ms = asyncio.run(reconnect(ours.Room(crowded, code, cookie, phones=100)))
    return {
        "first_start_ms": first[0],
        "start_ms": statistics.median(ms for ms, _mb in later),
        "idle_mb": statistics.median(mb for _ms, mb in later),
        "reconnect_100_ms": reconnect_ms,
    }


def start(server):
    began = time.perf_counter()
    with server:
        build_opener(ProxyHandler({})).open(f"{server.url}/healthz").close()
        ready_ms = round(1000 * (time.perf_counter() - began))
        time.sleep(WARM_UP_SECONDS)
        return ready_ms, server_mb(server)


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
