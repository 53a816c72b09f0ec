"""Work that misbehaves, for a worker to import."""

import time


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
