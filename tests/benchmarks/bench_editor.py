"""The editor's pages and changes in a pack of 150 questions, and in three of 20,000."""

import json
import time
from collections import defaultdict
from pathlib import Path
from statistics import median

from tests.benchmarks.importer import Importer
from tests.editor.sessions import SHAPES, session
from tests.server import Server

USUAL, LARGE = 150, 20_000
SESSIONS = 9
STORE_PACK = f"""
import json, sys; sys.path.append({str(Path(__file__).parents[2])!r})
from tests.editor.large_packs import store_pack, visit
print(json.dumps(visit(store_pack(*%r))))
"""


def measure(folder):
    # Room for the questions that a session adds.
    with Server(folder / "data", env={"JEOPARDY_MAX_QUESTIONS": str(2 * LARGE)}) as server:
        shapes = {"usual": SHAPES["many_rounds"](USUAL)}
        shapes |= {name: shape(LARGE) for name, shape in SHAPES.items()}
        places = {name: add_pack(server, shape) for name, shape in shapes.items()}
        host, seconds = Importer(server), {name: defaultdict(list) for name in places}
        # In turns, so that a slow spell of the machine falls on all alike.
        for _ in range(SESSIONS):
            for name, at in places.items():
                time_session(host, at, seconds[name])
    return {name: summary(seconds[name]) for name in places}


def add_pack(server, shape):
    return json.loads(server.run("shell", "-c", STORE_PACK % (shape,)).stdout.splitlines()[-1])


def time_session(host, at, seconds):
    def get(path):
        assert host.fetch(path).status == 200, path

    def post(path, form):
        reply = host.fetch(path, form, {"X-CSRFToken": host.token})
        assert reply.status in (200, 409), reply.body
        return json.loads(reply.body)

    began = time.perf_counter()
    for name in session(at, get, post):
        seconds[name].append(time.perf_counter() - began)
        began = time.perf_counter()


def summary(seconds):
    return {f"{name}_ms": round(1000 * median(times), 1) for name, times in seconds.items()}
