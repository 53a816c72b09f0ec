"""Figures from races. A race has its `winner`, and by the machine's own clock the moments of
the `tv`'s light, the phones' `lights` and the `fingers`."""

from statistics import mean, median, quantiles


def figures_of(races, cue):
    return {"ours": fastest_share(races, cue), "races": len(races), **light_figures(races)}


def fastest_share(races, cue):
    """The fastest finger is the one that came soonest after whatever its owner was watching."""

    def fastest(race):
        cues = race["lights"] if cue == "own_phone" else [race["tv"]] * len(race["lights"])
        reactions = [finger - seen for finger, seen in zip(race["fingers"], cues, strict=True)]
        return reactions.index(min(reactions))

    return round(mean(race["winner"] == fastest(race) for race in races), 4)


def light_figures(races):
    """From the first phone's light to the last one's, and from the TV's to the farthest."""
    gaps = {
        "light_spread": [max(race["lights"]) - min(race["lights"]) for race in races],
        "tv_gap": [max(abs(light - race["tv"]) for light in race["lights"]) for race in races],
    }
    figures = {}
    for name, gaps_ms in gaps.items():
        figures[f"{name}_p50_ms"] = round(median(gaps_ms), 1)
        figures[f"{name}_p99_ms"] = round(quantiles(gaps_ms, n=100, method="inclusive")[-1], 1)
    return figures
