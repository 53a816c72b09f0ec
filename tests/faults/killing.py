"""A room of each way to play, flat out on a real server, which is killed at random moments."""

import asyncio
import threading
from collections import Counter
from random import Random

from games.engine.quiz.settings import WAYS
from tests.cluster.rig import come_back
from tests.faults.four_ways import Game, add_rooms
from tests.rooms import remote
from tests.rooms.party import Party
from tests.rooms.screens import TIMEOUT_SECONDS
from tests.server import Server

NAMES = ("Anna", "Boris", "Vera")
# A life is counted in moves, so that a slow machine plays as much. The kill comes a moment later.
LIFE_MOVES = (8, 40)
MOMENT_SECONDS = 0.03
FIGURES = ("games", "moves", "presses_won", "typed_answers", "bets", "lost")
ROOMS_AT_ONCE = 5


async def kill_repeatedly(folder, kills, seed, enough=lambda tallies: False):
    """For each way, what was played, and the times that its room came back short of a move."""
    rng = Random(seed)
    tallies = {way: Counter(dict.fromkeys(FIGURES, 0)) for way in WAYS}
    with Server(folder, env=remote.LAX_LIMITS | {"JEOPARDY_MAX_ROOMS": "10000"}) as server:
        async with remote.Site(server) as site:
            site.host.fetch(server.host_key_path)
            codes, games = dict.fromkeys(WAYS, ()), {}
            for _ in range(kills):
                for way in WAYS:
                    if way not in games or games[way].phase == "Results":
                        if not codes[way]:
                            codes = add_rooms(server, ROOMS_AT_ONCE)
                        games[way] = await begin(site, codes[way].pop(), tallies[way])
                await kill_once(server, site, games.values(), rng)
                if enough(tallies):
                    break
    assert "Traceback" not in server.output, server.output
    return tallies


async def begin(site, code, tally):
    tally["games"] += 1
    return Game(await Party(site, code).gather(*NAMES), tally)


async def kill_once(server, site, games, rng):
    def moves():
        return sum(game.tally["moves"] for game in games)

    last_move = moves() + rng.randint(*LIFE_MOVES)
    playing = asyncio.gather(*(game.play() for game in games))
    async with asyncio.timeout(TIMEOUT_SECONDS):
        while moves() < last_move and not playing.done():
            await asyncio.wait([playing], timeout=MOMENT_SECONDS)
    # From a thread, so that the moment does not depend on what the players are doing.
    killer = threading.Timer(rng.uniform(0, MOMENT_SECONDS), server.kill)
    killer.start()
    await playing
    await asyncio.to_thread(killer.join)
    shown = [await game.last_shown() for game in games]
    site.wires.clear()
    server.start()
    parties = await asyncio.gather(*(come_back(game.party, site) for game in games))
    await asyncio.gather(*map(Game.resume, games, parties, shown))
