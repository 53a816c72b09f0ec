"""Import a usual pack, and one with ten times the questions and media."""

import statistics
import time

from tests.benchmarks.big_packs import write_pack
from tests.benchmarks.importer import Importer
from tests.server import Server

MB = 1024 * 1024
USUAL_ROUNDS = 5
USUAL_MB = 20
RUNS = 3


def measure(folder):
    with Server(folder / "data") as server:
        importer = Importer(server)
        usual, tenfold = (figures(importer, folder / "pack.siq", scale) for scale in (1, 10))
    ratio = round(tenfold["import_ms"] / usual["import_ms"], 1)
    return {"usual": usual, "tenfold": tenfold, "ratio": ratio}


def figures(importer, path, scale):
    questions = write_pack(path, USUAL_ROUNDS * scale, USUAL_MB * scale * MB)
    # The first import also starts the worker, which would flatter the ratio.
    _first, *seconds = (import_seconds(importer, path) for _run in range(RUNS + 1))
    median_ms = round(1000 * statistics.median(seconds))
    return {"questions": questions, "pack_mb": USUAL_MB * scale, "import_ms": median_ms}


def import_seconds(importer, path):
    upload_id = importer.upload(path)
    started = time.perf_counter()
    importer.bring_in(upload_id, poll_seconds=0.02)
    return time.perf_counter() - started
