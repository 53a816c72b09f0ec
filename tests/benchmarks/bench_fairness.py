"""How closely six phones light together, and the share of races that the fastest finger wins."""

from tests.benchmarks.fairness.playing import Case, play
from tests.benchmarks.fairness.scoring import fastest_share, light_figures

MODES = ("ours", "arrival", "stamp")
CUES = ("own_phone", "shared_cue")
HOME_RACES, MIXED_RACES = 90, 65
# Rooms, and races in each. With more at once, the benchmark's own load would make lights late.
SIZES = {
    Case("home", "own_phone", "ours"): (3, HOME_RACES),
    Case("home", "shared_cue", "ours"): (8, HOME_RACES),
    **{Case("home", cue, mode): (1, HOME_RACES) for cue in CUES for mode in MODES[1:]},
    **{Case("mixed", cue, mode): (2, MIXED_RACES) for cue in CUES for mode in MODES},
}


def measure(folder):
    played, timer_p99_ms = play(folder, SIZES)
    figures = {name: network_figures(played, name) for name in ("home", "mixed")}
    return figures | {"client_timer_p99_ms": round(timer_p99_ms, 1)}


def network_figures(played, network):
    """The shares at the top are for players who watch their own phones."""

    def shares(cue):
        races = {mode: played[network, cue, mode] for mode in MODES}
        counts = {mode: len(races[mode]) for mode in MODES}
        return {mode: fastest_share(races[mode], cue) for mode in MODES} | {"races": counts}

    # Arrival order lights the screens as ours does.
    lit = [race for cue in CUES for mode in MODES[:2] for race in played[network, cue, mode]]
    return {**shares("own_phone"), "shared_cue": shares("shared_cue"), **light_figures(lit)}
