"""Rooms of all four ways through 1,000 SIGKILLs: how often one comes back without a move shown."""

import asyncio
import os
from concurrent.futures import ProcessPoolExecutor

from games.engine.quiz.settings import WAYS
from tests.faults.killing import FIGURES, kill_repeatedly

KILLS = 1000
# Nearly all the time goes on starting again, which two servers can do side by side.
SERVERS = 2


def measure(folder, kills=KILLS):
    with ProcessPoolExecutor(SERVERS) as pool:
        runs = [pool.submit(kill_one, folder, kills // SERVERS, seed) for seed in range(SERVERS)]
        shares = [run.result() for run in runs]
    ways = {
        way: {name: sum(share[way][name] for share in shares) for name in FIGURES} for way in WAYS
    }
    totals = {name: sum(way[name] for way in ways.values()) for name in ("moves", "lost")}
    return {"kills": kills, **totals, **ways}


def kill_one(folder, kills, seed):
    # An installed copy has its bytecode, and a checkout may be forbidden to keep any.
    os.environ |= {"PYTHONPYCACHEPREFIX": str(folder / "bytecode"), "PYTHONDONTWRITEBYTECODE": ""}
    return asyncio.run(kill_repeatedly(folder / str(seed), kills, seed))
