"""The races of `fairness` with frames, slow screens, uneven routes, stalls and power saving."""

from tests.benchmarks.fairness.modes import BUZZ_MODES
from tests.benchmarks.fairness.playing import Case, play
from tests.benchmarks.fairness.scoring import fastest_share, figures_of

# Rooms, and races in each. One batch is played at a time, to keep the benchmark's own load low.
BATCHES = (
    {Case("frames", "own_phone", mode): (8, 120) for mode in BUZZ_MODES},
    {
        Case("slow_screens", "own_phone", "ours"): (5, 90),
        Case("uneven_routes", "shared_cue", "ours"): (5, 90),
        Case("long_stalls", "shared_cue", "ours"): (5, 60),
    },
    {Case("power_saving", "shared_cue", "ours"): (12, 70)},
)


def measure(folder):
    figures = {}
    for sizes in BATCHES:
        played, timer_p99_ms = play(folder, sizes)
        for (network, cue, mode), races in played.items():
            its = figures.setdefault(network, {"client_timer_p99_ms": round(timer_p99_ms, 1)})
            its |= figures_of(races, cue) if mode == "ours" else {mode: fastest_share(races, cue)}
    return figures
