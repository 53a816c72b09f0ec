"""Work that misbehaves, for a worker to import."""

import os
import time

from django.conf import settings


def hoard():
    held = []
    for _megabyte in range(1000):
        held.append(b"x" * 1024 * 1024)
    time.sleep(600)


def stand_still(progress):
    while True:
        progress(0.5)
        time.sleep(0.01)


def write_until_stopped(path, progress):
    try:
        path.touch()
        stand_still(progress)
    finally:
        path.unlink()


def wait_at_the_gate(*args, progress=None):
    """Leaves a note of its priority in the data folder, and goes on once `open` is there."""
    (settings.DATA_DIR / f"{os.getpid()}.{os.nice(0)}.waiting").touch()
    while not (settings.DATA_DIR / "open").exists():
        time.sleep(0.05)
