"""Has Node play races against the real server, with the page's own scripts."""

import json
import subprocess
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

from tests.benchmarks.fairness.modes import BUZZ_MODES, SHARING_A_SERVER, server_for
from tests.benchmarks.fairness.plans import NETWORKS, plan_room

NODE = (
    "node",
    "--no-warnings",
    "--experimental-vm-modules",
    "--experimental-websocket",
    # Collecting garbage stops every phone at once, so it must be rare.
    "--min-semi-space-size=128",
    "--max-semi-space-size=128",
)
TIMEOUT_SECONDS = 1200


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
    most_races = max(races for _, races in sizes.values())
    with ExitStack() as servers:
        for modes in SHARING_A_SERVER:
            if its := [room for room in rooms if room["mode"] in modes]:
                server = server_for(modes, folder, len(its), most_races)
                _place(its, *servers.enter_context(server))
        report = _run_node(rooms)
    played = {case: [] for case in sizes}
    for room, races in zip(rooms, report["races"], strict=True):
        played[room["network"], room["cue"], room["mode"]] += races
    return played, report["timer_p99_ms"]


def _place(rooms, server, codes, cookie):
    for room, code in zip(rooms, codes, strict=True):
        room.update(host=f"127.0.0.1:{server.port}", cookie=cookie, code=code)
        room["buzz_mode"] = BUZZ_MODES[room["mode"]]


def _run_node(rooms):
    printed = subprocess.check_output(
        [*NODE, Path(__file__).with_name("race.mjs")],
        input=json.dumps(rooms).encode(),
        timeout=TIMEOUT_SECONDS,
    )
    return json.loads(printed)
