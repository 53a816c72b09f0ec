"""The share of races that the fastest of six fingers wins, on two kinds of network."""

import asyncio
import gc
from statistics import mean

from tests.benchmarks.load.ours import server_with_rooms
from tests.benchmarks.load.racing import RacingRoom

ONE_WAY_MS = {"home": (4, 5, 6, 8, 12, 20), "mixed": (4, 6, 12, 40, 80, 150)}
ROOMS, RACES = 20, 40
DEFAULT_GRACE_MS = 150


def measure(folder):
    shares = {}
    for name, delays_ms in ONE_WAY_MS.items():
        with server_with_rooms(folder, ROOMS, DEFAULT_GRACE_MS) as (server, codes, cookie):
            races = asyncio.run(race_in(server, codes, cookie, delays_ms))
        shares[name] = {rule: mean(race[rule] for race in races) for rule in races[0]}
        shares[name]["races"] = len(races)
    return shares


async def race_in(server, codes, cookie, delays_ms):
    async def play(code):
        room = RacingRoom(server, code, cookie, delays_ms)
        await room.gather()
        races = [await room.race() for _ in range(RACES)]
        await room.close()
        return races

    gc.freeze()
    return [race for races in await asyncio.gather(*map(play, codes)) for race in races]
