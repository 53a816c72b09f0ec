"""The rules that are compared. Each is played by the real server and the page's own scripts."""

import sys
from math import ceil

from tests.benchmarks.load.ours import PRICES, THEMES, server_with_rooms
from tests.server import INSTALLED_COMMAND

# `stamp` is the usual alternative: a screen lights when it hears, a phone stamps its press with
# the synced clock, and the earliest stamp wins. Our server plays it once its lead is taken away.
BUZZ_MODES = {"ours": "reaction", "arrival": "arrival", "stamp": "reaction"}
WITHOUT_LEAD = """
from games.engine.quiz import buzzer
from jeopardy.cli import main
buzzer.MAX_LEAD_MS = 0
main()
"""
SHARING_A_SERVER = (("ours", "arrival"), ("stamp",))


def server_for(modes, folder, rooms, races):
    command = [sys.executable, "-c", WITHOUT_LEAD] if "stamp" in modes else INSTALLED_COMMAND
    rounds = ceil(races / (THEMES * PRICES))
    return server_with_rooms(folder, rooms, rounds=rounds, command=command)
