"""Runs one workload on each server in turn, and takes the median of each figure."""

import asyncio
import gc
import statistics
from functools import partial

import psutil

from jeopardy import socket_limits
from tests.benchmarks.gauges import latencies
from tests.benchmarks.load import baseline, ours

RUNS = 3
ROOMS_AT_ONCE = 4
# Lets a new socket's quick first pings pass.
SETTLE_SECONDS = 1.5
SERVERS = {
    "ours": ours.serving,
    "baseline": baseline.serving,
    "durable_baseline": partial(baseline.serving, durable=True),
}


def compare(folder, servers=SERVERS, *, rooms, phones, gap_seconds, actions):
    socket_limits.lift()
    runs = {name: [] for name in servers}
    for _ in range(RUNS):
        for name, serving in servers.items():
            with serving(folder, rooms, phones) as (pid, make_rooms):
                runs[name].append(asyncio.run(drive(pid, make_rooms, gap_seconds, actions)))
    return {name: medians(figures) for name, figures in runs.items()}


async def drive(pid, make_rooms, gap_seconds, actions):
    server, rooms = psutil.Process(pid), make_rooms()
    empty_bytes = server.memory_info().rss
    for first in range(0, len(rooms), ROOMS_AT_ONCE):
        await asyncio.gather(*(room.gather() for room in rooms[first : first + ROOMS_AT_ONCE]))
    await asyncio.sleep(SETTLE_SECONDS)
    for room in rooms:
        room.reset()

    # A collection in the client would pass for a slow server.
    gc.disable()
    cpu_before = sum(server.cpu_times()[:2])
    await asyncio.gather(*(room.run(gap_seconds, actions) for room in rooms))
    cpu_seconds = sum(server.cpu_times()[:2]) - cpu_before
    gc.enable()

    grown_bytes = server.memory_info().rss - empty_bytes
    for room in rooms:
        await room.close()
    times = latencies([seconds for room in rooms for seconds in room.seconds])
    sent_bytes = sum(room.bytes for room in rooms)
    return {
        "p50_ms": times["p50_ms"],
        "p99_ms": times["p99_ms"],
        "cpu_ms": 1000 * cpu_seconds / times["count"],
        "bytes": sent_bytes / sum(room.updates for room in rooms),
        "bytes_per_action": sent_bytes / times["count"],
        "memory_kb_per_socket": grown_bytes / 1024 / sum(len(room.sockets) for room in rooms),
    }


def medians(runs):
    return {key: round(statistics.median(run[key] for run in runs), 2) for key in runs[0]}
