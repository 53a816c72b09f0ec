"""Open the history's pages, and export it, with 10,000 games on record."""

import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tests.rooms.remote import Browser
from tests.server import Server

GAMES = 10_000
RUNS = 15
ROOT = Path(__file__).parents[2]
FILL = f"from tests.history.crowd import *; fill({GAMES}, long_log(PLAYERS))"
PAGES = {
    "history": "/history",
    "last_page": "/history?page=9999&people=9999",
    "game": "/history/games/0",
    "person": "/history/person?name=Guest+7",
    "person_in_every_game": "/history/person?name=Regular",
}


def measure(folder):
    with Server(folder / "data", env={"PYTHONPATH": str(ROOT)}) as server:
        server.run("shell", "--command", FILL)
        browser = Browser(server)
        pages = {name: figures(browser, path) for name, path in PAGES.items()}
        return {"games": GAMES, **pages, "export": export(server)}


def figures(browser, path):
    # The first visit also compiles the templates.
    _first, *times = (fetch_ms(browser, path) for _run in range(RUNS + 1))
    return {"median_ms": round(statistics.median(times)), "worst_ms": round(max(times))}


def export(server):
    """Another visitor's waits show whether the export holds the server up."""
    bystander = Browser(server)
    with ThreadPoolExecutor() as pool:
        download = pool.submit(fetch_ms, Browser(server), "/history/results.csv")
        waits = []
        while not waits or not download.done():
            waits.append(fetch_ms(bystander, "/healthz"))
            time.sleep(0.02)
    return {
        "download_ms": round(download.result()),
        "bystander_median_ms": round(statistics.median(waits)),
        "bystander_worst_ms": round(max(waits)),
    }


def fetch_ms(browser, path):
    started = time.perf_counter()
    response = browser.fetch(path)
    assert response.status == 200, path
    return 1000 * (time.perf_counter() - started)
