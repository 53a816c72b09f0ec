"""Make a pack, open quick games and search the host's page, with 500 packs in the library."""

import statistics
import time
from pathlib import Path

from tests.benchmarks.bench_history import figures
from tests.rooms.markup import parse
from tests.rooms.remote import Browser, filled_in
from tests.server import Server

PACKS = 500
GAMES = 5
ROOT = Path(__file__).parents[2]
FILL = f"""
from msgspec.structs import replace
from packs import demo, importing
pack = demo.read_demo("en")
for number in range({PACKS}):
    importing.store(replace(pack, title=f"Pack {{number}}"))
"""
PAGES = {
    "host": "/host",
    "search": "/host/packs?q=pack+17",
    "search_for_nothing": "/host/packs?q=xyzzy",
    "last_page": f"/host/packs?skip={PACKS - 10}",
}


def measure(folder):
    server = Server(folder / "data", env={"PYTHONPATH": str(ROOT)})
    made = [make_pack_ms(server, seed) for seed in range(GAMES + 1)]
    server.run("shell", "--command", FILL)
    with server:
        browser = Browser(server)
        form = filled_in(parse(browser.fetch(server.host_key_path).body))
        pages = {name: figures(browser, path) for name, path in PAGES.items()}
        opened = [quick_game_ms(browser, form) for _game in range(GAMES + 1)]
    return {"packs": PACKS, **pages, "make_pack": runs(made), "quick_game": runs(opened)}


def make_pack_ms(server, seed):
    started = time.perf_counter()
    server.run("make_pack", "--language", "ru", "--seed", seed, "--rounds", 3)
    return 1000 * (time.perf_counter() - started)


def quick_game_ms(browser, form):
    started = time.perf_counter()
    response = browser.fetch("/host", form | {"quick": "on", "minutes": 90})
    assert response.url[-4:].isdecimal(), "no room opened"
    return 1000 * (time.perf_counter() - started)


def runs(times):
    """The first also creates the data folder, or starts the workers."""
    first, *later = map(round, times)
    return {"first_ms": first, "median_ms": statistics.median(later), "worst_ms": max(later)}
