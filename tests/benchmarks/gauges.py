"""Percentiles, and what `ps` knows of a process and its children."""

import math
import subprocess
import threading

SAMPLE_SECONDS = 0.2


def latencies(seconds):
    ordered = sorted(seconds)

    def at_ms(share):
        return round(1000 * ordered[math.ceil(share * len(ordered)) - 1], 1)

    return {"p50_ms": at_ms(0.5), "p99_ms": at_ms(0.99), "max_ms": at_ms(1), "count": len(ordered)}


def resident_mb(pid):
    """Of the process, and of each of its children by id."""
    table = subprocess.check_output(["ps", "-A", "-o", "pid=,ppid=,rss="], text=True)
    rows = [tuple(map(int, line.split())) for line in table.splitlines()]
    own = next(kilobytes / 1024 for process, _parent, kilobytes in rows if process == pid)
    return own, {process: kilobytes / 1024 for process, parent, kilobytes in rows if parent == pid}


class MemoryWatch:
    def __init__(self, pid):
        self.pid = pid
        self.before_mb = self.peak_mb = resident_mb(pid)[0]
        self.child_peak_mb = 0
        self._over = threading.Event()
        self._thread = threading.Thread(target=self._watch)

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *exception):
        self._over.set()
        self._thread.join()

    def _watch(self):
        while not self._over.wait(SAMPLE_SECONDS):
            own, children = resident_mb(self.pid)
            self.peak_mb = max(self.peak_mb, own)
            self.child_peak_mb = max([self.child_peak_mb, *children.values()])


def server_mb(server):
    return round(resident_mb(server.process.pid)[0], 1)
