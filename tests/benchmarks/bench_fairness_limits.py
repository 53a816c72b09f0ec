"""The races of `fairness` with slow screens, uneven routes, power saving and long stalls."""

from tests.benchmarks.fairness.playing import Case, play
from tests.benchmarks.fairness.scoring import figures_of

SIZES = {
    Case("slow_screens", "own_phone", "ours"): (5, 90),
    Case("uneven_routes", "shared_cue", "ours"): (5, 90),
    Case("power_saving", "shared_cue", "ours"): (5, 90),
    Case("long_stalls", "shared_cue", "ours"): (5, 60),
}


def measure(folder):
    played, timer_p99_ms = play(folder, SIZES)
    figures = {case.network: figures_of(races, case.cue) for case, races in played.items()}
    return figures | {"client_timer_p99_ms": round(timer_p99_ms, 1)}
