"""The Four in a row solver, whole-game reviews, and a quiz room's pings during reviews."""

import asyncio
import time
from statistics import mean
from urllib.request import urlopen

from games.engine.four import coach, exact
from games.engine.four.position import Position, parse
from tests.benchmarks.gauges import MemoryWatch, latencies
from tests.engine.four.samples import random_game
from tests.rooms.remote import LAX_LIMITS, Site
from tests.server import Server

GAMES = 20
BUSY_SECONDS = 8
TIMEOUT_SECONDS = 60
PING_SECONDS = 0.01
POLL_SECONDS = 0.3
READERS = 3
# Play on the edges leaves the longest searches.
STYLES = ((1, 2, 3, 4, 3, 2, 1), (1, 1, 1, 1, 1, 1, 1), (4, 2, 1, 1, 1, 2, 4))


def measure(folder):
    began = time.perf_counter()
    solver = exact.load()
    figures = {"load_s": round(time.perf_counter() - began, 2), **reviews(solver)}
    with Server(folder / "data", env=LAX_LIMITS) as server:
        return {**figures, "meanwhile": asyncio.run(evening(server))}


def game(seed):
    """Every fourth is played perfectly after its opening; the rest are casual."""
    moves = random_game(seed, weights=STYLES[seed % len(STYLES)])
    if seed % 4:
        return moves
    position = parse(moves[:4])
    while not position.over:
        position = position.after(exact.best(position))
    return position.moves


def reviews(solver):
    games = [game(seed) for seed in range(GAMES)]
    seconds, nodes = [], solver.nodes
    for moves in games:
        solver.forget()
        began = time.perf_counter()
        coach.review(moves)
        seconds.append(time.perf_counter() - began)
    nodes = solver.nodes - nodes
    solver.forget()
    began = time.perf_counter()
    exact.scores(Position())
    return {
        "first_moves_s": round(time.perf_counter() - began, 2),
        "nodes_per_second": round(nodes / sum(seconds)),
        "game": {
            "count": GAMES,
            "mean_moves": round(mean(map(len, games))),
            "mean_s": round(mean(seconds), 2),
            "worst_s": round(max(seconds), 2),
        },
    }


async def evening(server):
    async with Site(server) as site:
        party = await site.party("Anna", "Boris")
        screen = await site.connect("board", party.code)
        await screen.catch_up()
        pings, commands = [], []
        with MemoryWatch(server.process.pid) as memory:
            until = time.monotonic() + BUSY_SECONDS
            readers = asyncio.gather(
                *(asyncio.to_thread(read, server, reader, until) for reader in range(READERS))
            )
            while not readers.done():
                pings.append(await (await screen.wire.socket.ping()))
                began = time.perf_counter()
                await screen.catch_up()
                commands.append(time.perf_counter() - began)
                await asyncio.sleep(PING_SECONDS)
    return {
        "reviews": sum(readers.result()),
        "worker_peak_mb": round(memory.child_peak_mb),
        "ping": latencies(pings),
        "command": latencies(commands),
    }


def read(server, reader, until):
    """Opens one new game's review after another, and says how many."""
    finished = 0
    while time.monotonic() < until:
        url = f"{server.url}/four/review/{random_game(f'{reader}:{finished}', care=1)}"
        fetch(url)
        while "<progress" in (answer := fetch(f"{url}/analysis")):
            assert time.monotonic() < until + TIMEOUT_SECONDS, f"{url} is still thinking"
            time.sleep(POLL_SECONDS)
        assert "#verdicts" in answer, answer
        finished += 1
    return finished


def fetch(url):
    with urlopen(url, timeout=TIMEOUT_SECONDS) as page:
        return page.read().decode()
