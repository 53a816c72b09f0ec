"""The devices, routes and fingers of a room, which follow from its number and length."""

from random import Random
from typing import NamedTuple

HOME_MS = (4, 5, 6, 8, 12, 20)
MIXED_MS = (4, 6, 12, 40, 80, 150)
TV_MS = 8
# Of a round trip, the share that the way up takes.
UP_SHARE = (0.4, 0.6)
DRIFT = 50e-6
DAY_MS = 86_400_000
# Chromium's clock ticks every 0.1 ms. Safari's and Firefox's tick every 1 ms.
TICKS_MS = (0.1, 1)
REACTION_MS = (280, 50)
STRATUM = 100


class Network(NamedTuple):
    """`lag_ms`, `up_share` and `dozes` are those of every other phone."""

    one_way_ms: tuple[int, ...]
    lag_ms: int = 0
    up_share: float | None = None
    dozes: bool = False
    longest_stall_ms: int = 120
    frame_ms: float = 0
    reading_ms: int = 0


NETWORKS = {
    "home": Network(HOME_MS),
    "mixed": Network(MIXED_MS),
    "frames": Network(HOME_MS, frame_ms=1000 / 60),
    "slow_screens": Network(HOME_MS, lag_ms=30),
    "uneven_routes": Network(HOME_MS, up_share=0.9),
    # Radios doze only in silence, so here each question takes a while to read.
    "power_saving": Network(HOME_MS, dozes=True, reading_ms=8000),
    "long_stalls": Network(HOME_MS, longest_stall_ms=400),
}


def plan_room(network, number, races):
    """Rooms of one number and length have the same clocks and reactions on any network."""
    phones = []
    for seat, one_way_ms in enumerate(network.one_way_ms):
        odd = {"lag_ms": network.lag_ms, "up_share": network.up_share, "dozes": network.dozes}
        phones.append(_device(f"{number}:{seat}", one_way_ms, **odd if (number + seat) % 2 else {}))
    common = {"stall_ms": network.longest_stall_ms, "frame_ms": network.frame_ms}
    return {
        "phones": [phone | common for phone in phones],
        "tv": _device(f"{number}:tv", TV_MS) | common,
        "reading_ms": network.reading_ms,
        "reactions_ms": _reactions(Random(f"{number}:fingers"), len(phones), races),
    }


def _reactions(rng, fingers, races):
    """A stratified sample. Only close races can be lost, so a room gets its due share of them."""

    def margin(reactions):
        first, second, *_ = sorted(reactions)
        return second - first

    drawn = [[rng.gauss(*REACTION_MS) for _ in range(fingers)] for _ in range(races * STRATUM)]
    return rng.sample(sorted(drawn, key=margin)[rng.randrange(STRATUM) :: STRATUM], races)


def _device(seed, one_way_ms, lag_ms=0, up_share=None, dozes=False):
    rng = Random(seed)
    usual_share = rng.uniform(*UP_SHARE)
    up_ms = 2 * one_way_ms * (up_share or usual_share)
    return {
        "seed": seed,
        "up_ms": up_ms,
        "down_ms": 2 * one_way_ms - up_ms,
        "lag_ms": lag_ms,
        "dozes": dozes,
        "offset_ms": rng.uniform(0, DAY_MS),
        "rate": 1 + rng.uniform(-DRIFT, DRIFT),
        "tick_ms": rng.choice(TICKS_MS),
    }
