"""100 and 300 phones join from one address, type four drafts a second, and get their verdicts."""

import asyncio
import gc
from contextlib import contextmanager
from itertools import chain

import psutil

from jeopardy import socket_limits
from tests.benchmarks.gauges import latencies
from tests.benchmarks.load.crowd import OPEN_ROOM, Crowd
from tests.benchmarks.load.ours import sign_in
from tests.server import Server

SIZES = (100, 300)
JOINING_SECONDS = 3
# Lets a new socket's quick first pings pass.
SETTLE_SECONDS = 1


def measure(folder):
    figures = {}
    for size in SIZES:
        with serving(folder / str(size)) as crowd:
            figures[str(size)] = asyncio.run(play(crowd, size))
    return figures


@contextmanager
def serving(data):
    """With the default limits."""
    socket_limits.lift()
    with Server(data) as server:
        code = server.run("shell", "-c", OPEN_ROOM).stdout.split()[-1]
        crowd = Crowd(server, code, sign_in(server))
        crowd.open_hosts_page()
        yield crowd
        assert "Traceback" not in server.output, server.output


async def play(crowd, size):
    await crowd.open_screens()
    joining = await cost_of(crowd, gather(crowd, size))
    figures = await one_question(crowd)
    return figures | {f"joining_{key}": value for key, value in joining.items()}


async def gather(crowd, size, has_tv=True):
    async def arrive(number):
        await asyncio.sleep(JOINING_SECONDS * number / size)
        await crowd.join(number, has_tv)

    await asyncio.gather(*map(arrive, range(size)))
    await asyncio.sleep(SETTLE_SECONDS)


async def one_question(crowd, typists=None):
    await crowd.lead_to("Picking")
    cost = await cost_of(crowd, crowd.play_question(typists or crowd.phones))
    crowd.close()
    times = latencies(chain.from_iterable(crowd.seconds.values()))
    by_kind = {f"{kind}_p99_ms": latencies(one)["p99_ms"] for kind, one in crowd.seconds.items()}
    return {"p50_ms": times["p50_ms"], "p99_ms": times["p99_ms"], **cost, **by_kind}


async def cost_of(crowd, work):
    server = psutil.Process(crowd.server.process.pid)
    crowd.reset()
    # A collection in the client would pass for a slow server.
    gc.disable()
    cpu_before = sum(server.cpu_times()[:2])
    await work
    cpu_seconds = sum(server.cpu_times()[:2]) - cpu_before
    gc.enable()
    return {"cpu_ms": round(1000 * cpu_seconds), "bytes": crowd.bytes}
