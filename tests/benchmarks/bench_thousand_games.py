"""The server's memory as 1,000 short games are opened, played and closed."""

import asyncio

from tests.benchmarks.gauges import server_mb
from tests.rooms import remote
from tests.rooms.markup import parse
from tests.server import Server

GAMES, MEASURED_AFTER = 1000, (100, 250, 500, 750, 1000)
QUESTIONS_A_GAME = 3


def measure(folder):
    with Server(folder / "data", env=remote.LAX_LIMITS) as server:
        return {"mb_after_games": asyncio.run(play_games(server))}


async def play_games(server):
    """Each is opened on /host, joined, played to the results and closed."""
    browser, memory = remote.Browser(server), {}
    form = {**remote.filled_in(parse(browser.fetch(server.host_key_path).body)), **remote.UNHURRIED}
    for game in range(1, GAMES + 1):
        code = browser.fetch("/host", form).url.rpartition("/")[2]
        async with remote.Site(server) as site:
            site.host = browser
            await play_game(site, code)
            browser.fetch(f"/host/{code}/close", form, headers={"HX-Request": "true"})
        if game in MEASURED_AFTER:
            memory[game] = server_mb(server)
    return memory


async def play_game(site, code):
    host, _tv = await site.connect("host", code), await site.connect("board", code)
    for name in ("Anna", "Boris", "Vera"):
        await (await site.connect("join", code)).ask(type="join", name=f"{name} {code}")
    actions = [{"type": "next"}] * 2
    for theme in range(QUESTIONS_A_GAME):
        actions += [
            {"type": "open_cell", "theme": theme, "index": 0},
            {"type": "call_on", "seat": theme},
            {"type": "judge", "correct": True},
            {"type": "next"},
        ]
    for action in [*actions, {"type": "jump_to_results"}]:
        await host.catch_up()
        assert await host.ask(type="move", scene=host.scene, action=action) == "done"
