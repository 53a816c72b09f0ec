"""The same 300 with no TV, in teams, and after a restart 60 questions into a game."""

import asyncio
import time

from tests.benchmarks.bench_crowd import gather, one_question, serving
from tests.benchmarks.gauges import server_mb
from tests.benchmarks.load.crowd import PLAY_ON

SIZE = 300
TEAMS = 12
QUESTIONS = 60


def measure(folder):
    figures = {}
    for case in (no_tv, teams, late_game):
        with serving(folder / case.__name__) as crowd:
            figures[case.__name__] = asyncio.run(case(crowd))
    return figures


async def no_tv(crowd):
    await crowd.open_screens()
    await gather(crowd, SIZE, has_tv=False)
    return await one_question(crowd)


async def teams(crowd):
    """Each of a team's drafts goes to its 25 phones."""
    await crowd.open_screens()
    await crowd.host.ask(type="set_teams", count=TEAMS)
    await gather(crowd, SIZE)
    return await one_question(crowd, typists=crowd.first_of_each_team())


async def late_game(crowd):
    await crowd.open_screens()
    await gather(crowd, SIZE)
    crowd.close()
    crowd.server.stop()
    crowd.server.run("shell", "-c", PLAY_ON % (crowd.code, QUESTIONS))
    crowd.server.start()
    crowd.open_hosts_page()

    began = time.perf_counter()
    await asyncio.gather(crowd.open_screens(), *map(crowd.come_back, crowd.phones))
    reconnect_ms = round(1000 * (time.perf_counter() - began))
    await crowd.host.ask(type="pause", paused=False)
    figures = await one_question(crowd)
    return figures | {"reconnect_ms": reconnect_ms, "memory_mb": server_mb(crowd.server)}
