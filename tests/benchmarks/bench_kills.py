"""Busy rooms through 50 SIGKILLs: how often one comes back without a move that was shown."""

import asyncio
from concurrent.futures import ProcessPoolExecutor

from tests.faults.killing import kill_repeatedly

KILLS = 50
# Nearly all the time goes on starting again, which two servers can do side by side.
SERVERS = 2


def measure(folder):
    with ProcessPoolExecutor(SERVERS) as pool:
        shares = list(pool.map(kill_one, [folder] * SERVERS, range(SERVERS)))
    return {name: sum(share[name] for share in shares) for name in shares[0]}


def kill_one(folder, seed):
    return asyncio.run(kill_repeatedly(folder / str(seed), KILLS // SERVERS, seed))
