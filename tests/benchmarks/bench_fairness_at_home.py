"""The races of `fairness` at home, in more rooms and for longer, for closer figures."""

from tests.benchmarks.fairness.playing import Case, play
from tests.benchmarks.fairness.scoring import figures_of

SIZES = {
    Case("home", "own_phone", "ours"): (4, 450),
    Case("home", "shared_cue", "ours"): (16, 450),
}


def measure(folder):
    played, timer_p99_ms = play(folder, SIZES)
    figures = {case.cue: figures_of(races, case.cue) for case, races in played.items()}
    return figures | {"client_timer_p99_ms": round(timer_p99_ms, 1)}
