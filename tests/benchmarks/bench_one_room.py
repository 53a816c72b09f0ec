"""A host, a TV and 8 phones at up to 20 actions a second, beside the baseline."""

from tests.benchmarks.load.comparing import compare


def measure(folder):
    return compare(folder, rooms=1, phones=8, gap_seconds=0.05, actions=120)
