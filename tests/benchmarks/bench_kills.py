"""Three busy rooms through 50 SIGKILLs: how often one comes back without a move that was shown."""

import asyncio

from tests.faults.killing import kill_repeatedly

KILLS = 50


def measure(folder):
    return asyncio.run(kill_repeatedly(folder, KILLS, seed=0))
