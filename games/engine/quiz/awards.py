"""Light honours beside the podium."""

from statistics import median_low
from typing import Literal

from games.engine.core import Part, Result, Seat

LEAST_PRESSES = 3


class Award(Part, frozen=True):
    """`value` is a median reaction in milliseconds, or how many points behind the player was."""

    kind: Literal["fastest", "comeback"]
    seat: Seat
    value: int


def awards(result: Result) -> tuple[Award, ...]:
    if len(result.scores) < 2:
        return ()
    return tuple(award for award in (_fastest(result), _comeback(result)) if award)


def _fastest(result: Result) -> Award | None:
    medians = {}
    for seat in result.scores:
        reactions = [m.reactions_ms[seat] for m in result.log if seat in m.reactions_ms]
        if len(reactions) >= LEAST_PRESSES:
            medians[seat] = median_low(reactions)
    if not medians:
        return None
    seat = min(medians, key=medians.__getitem__)
    return Award("fastest", seat, medians[seat])


def _comeback(result: Result) -> Award | None:
    """The widest gap to the leader of which a player then closed at least half."""
    scores = dict.fromkeys(result.scores, 0)
    widest = dict(scores)
    for moment in result.log:
        for seat, points in moment.points.items():
            scores[seat] += points
        best = max(scores.values())
        widest = {seat: max(gap, best - scores[seat]) for seat, gap in widest.items()}
    best = max(result.scores.values())
    closed = [seat for seat, gap in widest.items() if 0 < gap >= 2 * (best - result.scores[seat])]
    if not closed:
        return None
    seat = max(closed, key=widest.__getitem__)
    return Award("comeback", seat, widest[seat])
