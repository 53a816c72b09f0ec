"""In a cluster, the time from killing a room's process until its screens are back."""

import asyncio
import time

from tests.cluster.rig import cluster, come_back
from tests.rooms import remote
from tests.rooms.party import Party

KILLS = 3


def measure(folder):
    with cluster(folder) as rig:
        return {"takeover_ms": [asyncio.run(take_over(rig)) for _ in range(KILLS)]}


async def take_over(rig):
    async with remote.Site(rig.first) as owner, remote.Site(rig.second) as heir:
        heir.host.fetch(rig.second.host_key_path)
        code = owner.open()
        await (await owner.connect("board", code)).catch_up()
        party = await Party(heir, code).gather("Anna", "Boris")

        began = time.perf_counter()
        rig.first.kill()
        await party.tv.last_words()
        await come_back(party, heir)
        seconds = time.perf_counter() - began
    rig.first.start()
    return round(1000 * seconds)
