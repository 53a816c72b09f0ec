"""Two real servers on one Redis, PostgreSQL and data folder, and screens that reconnect."""

import asyncio
import sys
from contextlib import ExitStack, contextmanager, suppress

from websockets.exceptions import ConnectionClosed

from tests.rooms import remote
from tests.rooms.party import Party
from tests.rooms.screens import TIMEOUT_SECONDS, HungUp
from tests.server import Server
from tests.services import Postgres, Redis

# On one machine all processes share a monotonic clock; on two they would not.
WITH_ANOTHER_CLOCK = """
import time
real = time.perf_counter_ns
time.perf_counter_ns = lambda: real() + 3600 * 10**9
from jeopardy.cli import main
main()
"""


class Cluster:
    def __init__(self, exits, folder):
        self.redis = exits.enter_context(Redis())
        self.postgres = exits.enter_context(Postgres())
        env = {**remote.LAX_LIMITS, "REDIS_URL": self.redis.url, "DATABASE_URL": self.postgres.url}
        self.first = exits.enter_context(Server(folder, env=env))
        other_clock = [sys.executable, "-c", WITH_ANOTHER_CLOCK]
        self.second = exits.enter_context(Server(folder, other_clock, env=env))


@contextmanager
def cluster(folder):
    with ExitStack() as exits:
        yield Cluster(exits, folder)


class Balancer:
    """Sends each new socket to the next of its sites."""

    def __init__(self, *sites):
        self.sites = list(sites)
        self.turn = 0

    async def connect(self, page, code):
        site = self.sites[self.turn % len(self.sites)]
        self.turn += 1
        return await site.connect(page, code)


async def come_back(party, site):
    """Every screen connects anew, and tries again while it is told to, as the pages do."""
    for screen in party.screens:
        await screen.close()
    async with asyncio.timeout(TIMEOUT_SECONDS):
        while True:
            again = Party(site, party.code)
            with suppress(HungUp, ConnectionClosed):
                await again.gather()
                for name, phone in party.phones.items():
                    again.phones[name] = await again.visit(phone.token)
                return again
            for screen in again.screens:
                await screen.close()
