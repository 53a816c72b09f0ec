"""How closely six phones light together, and the share of races that the fastest finger wins."""

from tests.benchmarks.fairness.playing import Case, play
from tests.benchmarks.fairness.scoring import fastest_share, light_figures

MODES = ("ours", "arrival", "stamp")
CUES = ("own_phone", "shared_cue")
HOME_RACES, MIXED_RACES = 70, 50
# Rooms, and races in each. The most go where a point either way decides a target.
SIZES = {
    Case("home", "own_phone", "ours"): (3, HOME_RACES),
    Case("home", "shared_cue", "ours"): (9, HOME_RACES),
    Case("mixed", "own_phone", "ours"): (4, MIXED_RACES),
    Case("mixed", "shared_cue", "ours"): (3, MIXED_RACES),
    Case("slow_screens", "own_phone", "ours"): (2, HOME_RACES),
    Case("uneven_routes", "shared_cue", "ours"): (2, HOME_RACES),
    Case("long_stalls", "shared_cue", "ours"): (2, MIXED_RACES),
    **{Case("home", cue, "arrival"): (2, HOME_RACES) for cue in CUES},
    **{Case("mixed", cue, "arrival"): (2, MIXED_RACES) for cue in CUES},
    **{Case("home", cue, "stamp"): (3, HOME_RACES) for cue in CUES},
    **{Case("mixed", cue, "stamp"): (3, MIXED_RACES) for cue in CUES},
}


def measure(folder):
    played, timer_p99_ms = play(folder, SIZES)
    figures = {name: network_figures(played, name) for name in ("home", "mixed")}
    for case, races in played.items():
        if case.network not in ("home", "mixed"):
            share = fastest_share(races, case.cue)
            figures[case.network] = {"ours": share, **light_figures(races), "races": len(races)}
    return figures | {"client_timer_p99_ms": round(timer_p99_ms, 1)}


def network_figures(played, network):
    """The shares at the top are for players who watch their own phones."""

    def shares(cue):
        races = {mode: played[network, cue, mode] for mode in MODES}
        counts = {mode: len(races[mode]) for mode in MODES}
        return {mode: fastest_share(races[mode], cue) for mode in MODES} | {"races": counts}

    # The real server lights the screens in the same way, whoever then answers.
    real = [race for cue in CUES for mode in MODES[:2] for race in played[network, cue, mode]]
    return {**shares("own_phone"), "shared_cue": shares("shared_cue"), **light_figures(real)}
