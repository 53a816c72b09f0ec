"""One room's moves with a pack of 90 questions, and with one of 19,980."""

from functools import partial

from tests.benchmarks.load import ours
from tests.benchmarks.load.comparing import compare


def measure(folder):
    packs = {"small": ours.serving, "large": partial(ours.serving, rounds=666)}
    return compare(folder, packs, rooms=1, phones=8, gap_seconds=0.05, actions=150)
