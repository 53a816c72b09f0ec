"""Rooms played flat out on a real server, which is killed at random moments."""

import asyncio
import threading
from contextlib import suppress
from random import Random

from websockets.exceptions import ConnectionClosed

from tests.benchmarks.load import ours
from tests.cluster.rig import come_back
from tests.rooms import remote
from tests.rooms.evening import NAMES
from tests.rooms.party import Party
from tests.rooms.screens import HungUp
from tests.server import Server

ROOMS = 3
LIFE_SECONDS = (0.03, 0.25)


async def kill_repeatedly(folder, kills, seed):
    """Counts the moves that were confirmed, and the times that a room came back short of one."""
    rng, moves, losses = Random(seed), 0, 0
    with Server(folder, env=remote.LAX_LIMITS) as server:
        async with remote.Site(server) as site:
            site.host.fetch(server.host_key_path)
            codes = ours.add_rooms(server, ROOMS)
            parties = [await Party(site, code).gather(*NAMES) for code in codes]
            for _ in range(kills):
                # From a thread, so that the moment does not depend on what the players are doing.
                killer = threading.Timer(rng.uniform(*LIFE_SECONDS), server.kill)
                killer.start()
                moves += sum(await asyncio.gather(*map(play, parties)))
                killer.join()
                shown = [await last_shown(party) for party in parties]
                server.start()
                parties = [await come_back(party, site) for party in parties]
                losses += sum(map(has_lost, parties, shown))
    assert "Traceback" not in server.output, server.output
    return {"kills": kills, "moves": moves, "lost": losses}


async def play(party):
    """One cell over and over, always answered right, so that scenes and scores only grow."""
    host, moves = party.host, 0
    with suppress(HungUp, ConnectionClosed):
        assert await host.ask(type="pause", paused=False) == "done"
        while True:
            await host.catch_up()
            action = next_action(host, moves)
            outcome = await host.ask(type="move", scene=host.scene, action=action)
            if outcome != "done" and action["type"] == "open_cell":
                action = {**action, "type": "restore_cell"}
                outcome = await host.ask(type="move", scene=host.scene, action=action)
            assert outcome == "done", (action, outcome)
            moves += 1
    return moves


def next_action(host, moves):
    actions = {
        "Picking": {"type": "open_cell", "theme": 0, "index": 0},
        "Reading": {"type": "call_on", "seat": moves % len(NAMES)},
        "Answering": {"type": "judge", "correct": True},
    }
    return actions.get(ours.PHASE.search(host.parts["controls"])[1], {"type": "next"})


async def last_shown(party):
    """The latest scene on any screen, and the scores on the host's."""
    for screen in party.screens:
        await screen.last_words()
    return max(screen.scene for screen in party.screens), party.scores


def has_lost(party, shown):
    scene, scores = shown
    kept = party.scores
    return party.host.scene < scene or any(kept[name] < score for name, score in scores.items())
