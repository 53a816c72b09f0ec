"""The races of `fairness`, many more of them, and the very same ones under each rule."""

from tests.benchmarks.fairness.modes import BUZZ_MODES
from tests.benchmarks.fairness.playing import Case, play
from tests.benchmarks.fairness.scoring import fastest_share, figures_of

# Rooms, and races in each. The most go where half a point decides a target.
SIZES = {
    ("home", "own_phone"): (10, 120),
    ("home", "shared_cue"): (10, 450),
    ("mixed", "own_phone"): (12, 60),
    ("mixed", "shared_cue"): (12, 60),
}


def measure(folder):
    figures = {"home": {}, "mixed": {}}
    for (network, cue), size in SIZES.items():
        played, timer_p99_ms = play(folder, {Case(network, cue, mode): size for mode in BUZZ_MODES})
        ours = played.pop((network, cue, "ours"))
        figures[network][cue] = {
            **figures_of(ours, cue),
            **{case.mode: fastest_share(races, cue) for case, races in played.items()},
            "client_timer_p99_ms": round(timer_p99_ms, 1),
        }
    return figures
