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
    """The widest gap to the leader of which a player then won back at least half, by playing.

    A correction may be mending an earlier verdict, so it can shrink any gap and widens none.
    """
    played = [moment for moment in result.log if moment.kind != "correction"]
    earned = {seat: sum(m.points.get(seat, 0) for m in played) for seat in result.scores}
    corrected = {seat: score - earned[seat] for seat, score in result.scores.items()}
    scores = dict.fromkeys(result.scores, 0)
    best_score, best_award = max(result.scores.values()), None
    for moment in played:
        for seat, points in moment.points.items():
            scores[seat] += points
        leading = max(score + min(corrected[seat], 0) for seat, score in scores.items())
        for seat, score in scores.items():
            gap = leading - score - max(corrected[seat], 0)
            won_back = earned[seat] - score + min(corrected[seat], 0)
            left = best_score - result.scores[seat]
            if 2 * won_back >= gap >= 2 * left and gap > (best_award.value if best_award else 0):
                best_award = Award("comeback", seat, gap)
    return best_award
