"""100 rooms of 10 sockets, each with an action every 2 s, beside the baseline."""

from tests.benchmarks.load.comparing import compare


def measure(folder):
    return compare(folder, rooms=100, phones=8, gap_seconds=2, actions=5)
