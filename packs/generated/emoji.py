"""Emoji as drawings, since an old TV has no font for them."""

from functools import cache

from packs.generated import extracts
from packs.generated.drawing import VIOLET, Point, tag

CREDIT = "Emoji: Twemoji by Twitter, Inc. and other contributors, CC BY 4.0"
SIDE = 36
# Some drawings are white and some black, so the ground is neither pale nor dark.
GROUND = VIOLET


@cache
def drawings() -> dict[str, str]:
    return extracts.read("emoji.json", dict[str, str])


def emoji(sign: str, centre: Point, side: float) -> str:
    x, y = centre
    place = f"translate({x - side / 2:.1f} {y - side / 2:.1f}) scale({side / SIDE:.3f})"
    return tag("g", drawings()[sign], transform=place)
