"""The races of `fairness` at home with a shared cue, in more rooms, for a closer figure."""

from tests.benchmarks.fairness.playing import Case, play
from tests.benchmarks.fairness.scoring import fastest_share, light_figures

CASE = Case("home", "shared_cue", "ours")
ROOMS, RACES = 24, 85


def measure(folder):
    played, timer_p99_ms = play(folder, {CASE: (ROOMS, RACES)})
    races = played[CASE]
    figures = {"ours": fastest_share(races, CASE.cue), "races": len(races), **light_figures(races)}
    return figures | {"client_timer_p99_ms": round(timer_p99_ms, 1)}
