"""Time to start beside the release, memory at rest, and 100 phones arriving or reconnecting."""

import asyncio
import json
import re
import statistics
import time

from tests.benchmarks import release
from tests.benchmarks.gauges import server_mb
from tests.benchmarks.load import first_visits, ours
from tests.benchmarks.load.first_visits import cpu_seconds
from tests.rooms.remote import Browser

STARTS = 5
WARM_UP_SECONDS = 2
DEMO_PACK = "The Kitchen Table Cup"
# Until /healthz answers, and until the host's page and /join have come too.
LATER = ("start_ms", "start_cpu_ms", "pages_ms", "pages_cpu_ms")
TIMES = (*(f"first_{key}" for key in LATER), *LATER)


def measure(folder):
    versions = {"ours": release.CHECKOUT}
    if released := release.unpack(folder):
        versions["release"] = released

    def server(version, data):
        return release.server_of(versions[version], folder / version / data, folder / "bytecode")

    for version in versions:
        # Compiles the bytecode and the translations.
        start(server(version, "spare"))
    samples = {version: [] for version in versions}
    for number in range(STARTS):
        for version in versions:
            new = server(version, f"data{number}")
            samples[version].append([*start(new), *start(new)])
    figures = {
        version: medians(samples[version]) | at_rest_and_visited(server(version, "spare"))
        for version in versions
    }
    own, theirs = figures["ours"], figures.get("release")
    ratios = theirs and {key.removesuffix("_ms"): round(own[key] / theirs[key], 2) for key in TIMES}
    with ours.server_with_rooms(folder, 1) as (crowded, [code], cookie):
        reconnect_ms = asyncio.run(reconnect(ours.Room(crowded, code, cookie, phones=100)))
    return {**own, "reconnect_100_ms": reconnect_ms, "release": theirs, "ratios": ratios}


def start(server):
    began = time.perf_counter()
    with server:
        assert Browser(server).fetch("/healthz").status == 200
        ready = time.perf_counter() - began, cpu_seconds(server)
        assert DEMO_PACK in Browser(server).fetch(server.host_key_path).body
        assert Browser(server).fetch("/join").status == 200
        return *ready, time.perf_counter() - began, cpu_seconds(server)


def medians(samples):
    columns = zip(TIMES, zip(*samples, strict=True), strict=True)
    return {key: round(1000 * statistics.median(seconds)) for key, seconds in columns}


def at_rest_and_visited(server):
    page = re.search(r"/join/\d+", server.run("demo_room").stdout)[0]
    with server:
        time.sleep(WARM_UP_SECONDS)
        return {
            "idle_mb": server_mb(server),
            "files_100": asyncio.run(first_visits.measure(server, page)),
        }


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
