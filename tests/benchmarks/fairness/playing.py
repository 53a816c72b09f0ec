"""Has Node play races against the real server, with the page's own scripts."""

import json
import subprocess
from pathlib import Path
from typing import NamedTuple

from tests.benchmarks.fairness.plans import NETWORKS, plan_room
from tests.benchmarks.load.ours import server_with_rooms

NODE = (
    "node",
    "--no-warnings",
    "--experimental-vm-modules",
    "--experimental-websocket",
    # Collecting garbage stops every phone at once, so it must be rare.
    "--min-semi-space-size=128",
    "--max-semi-space-size=128",
)
TIMEOUT_SECONDS = 600


class Case(NamedTuple):
    network: str
    cue: str
    mode: str


def play(folder, sizes):
    """`sizes` has each case's rooms, and races in a room. All are played at once.

    Returns each case's races, and the p99 of how long a 1 ms timer took meanwhile.
    """
    rooms = [
        {**case._asdict(), **plan_room(NETWORKS[case.network], number, races)}
        for case, (count, races) in sizes.items()
        for number in range(count)
    ]
    real = [room for room in rooms if room["mode"] != "stamp"]
    with server_with_rooms(folder, len(real)) as (server, codes, cookie):
        for room, code in zip(real, codes, strict=True):
            room["code"] = code
        plan = {"server": {"host": f"127.0.0.1:{server.port}", "cookie": cookie}, "rooms": rooms}
        report = _run_node(plan)
    played = {case: [] for case in sizes}
    for room, races in zip(rooms, report["races"], strict=True):
        played[room["network"], room["cue"], room["mode"]] += races
    return played, report["timer_p99_ms"]


def _run_node(plan):
    printed = subprocess.check_output(
        [*NODE, Path(__file__).with_name("race.mjs")],
        input=json.dumps(plan).encode(),
        timeout=TIMEOUT_SECONDS,
    )
    return json.loads(printed)
