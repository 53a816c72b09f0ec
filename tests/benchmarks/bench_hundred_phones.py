"""A host, a TV and 100 phones at 7 actions a second, beside the baseline."""

from tests.benchmarks.load.comparing import compare


def measure(folder):
    return compare(folder, rooms=1, phones=100, gap_seconds=1 / 7, actions=50)
