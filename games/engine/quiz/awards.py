"""Light honours beside the podium, for as many players as have earned one."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from statistics import median_low
from typing import Literal

from games.engine.core import Moment, Part, Result, Seat
from games.engine.quiz.headlines import LEAST_STREAK, NO_QUESTIONS

LEAST_PRESSES = 3
LEAST_WITHOUT_A_MISS = 3
LEAST_IN_A_THEME = 2
LEAST_RIVALS = 2
WITH_BETS = ("auction", "daily_double", "stake_all", "final")

Honour = Literal["fastest", "comeback", "knew_it", "streak", "bold", "flawless", "lone", "expert"]


class Award(Part, frozen=True):
    """`value` counts questions. For the fastest it is milliseconds, and for two others points."""

    kind: Honour
    seat: Seat
    value: int
    theme: str = ""


def awards(result: Result) -> tuple[Award, ...]:
    """Each kind goes to whoever did it best, and then to anyone who did it and has nothing yet.

    The first awards of all players stand before anybody's second, and nobody has a third.
    """
    if len(result.scores) < 2:
        return ()
    kinds = (_fastest, _comeback, _knew_it, _streak, _bold, _flawless, _lone, _expert)
    earned = [sorted(kind(result), key=lambda award: -award.value) for kind in kinds]
    best = [ranked[0] for ranked in earned if ranked]
    firsts: dict[Seat, Award] = {}
    for award in (*best, *(award for ranked in earned for award in ranked)):
        firsts.setdefault(award.seat, award)
    seconds = {award.seat: award for award in reversed(best) if firsts[award.seat] != award}
    return (*firsts.values(), *(award for award in best if award in seconds.values()))


def _fastest(result: Result) -> Iterator[Award]:
    """By the median."""
    medians = {}
    for seat in result.scores:
        reactions = [m.reactions_ms[seat] for m in result.log if seat in m.reactions_ms]
        if len(reactions) >= LEAST_PRESSES:
            medians[seat] = median_low(reactions)
    if medians:
        seat = min(medians, key=medians.__getitem__)
        yield Award("fastest", seat, medians[seat])


def _comeback(result: Result) -> Iterator[Award]:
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
    if best_award:
        yield best_award


def _knew_it(result: Result) -> Iterator[Award]:
    counts = Counter(seat for moment in result.log for seat in moment.knew)
    return (Award("knew_it", seat, count) for seat, count in counts.items())


def _streak(result: Result) -> Iterator[Award]:
    longest: Counter[Seat] = Counter()
    running: dict[Seat, int] = {}
    for moment in (moment for moment in result.log if moment.kind not in NO_QUESTIONS):
        running = {seat: running.get(seat, 0) + 1 for seat in _right(moment)}
        longest |= Counter(running)
    return (Award("streak", seat, run) for seat, run in longest.items() if run >= LEAST_STREAK)


def _bold(result: Result) -> Iterator[Award]:
    """The largest bet that a player won, if it was no less than the dearest question."""
    least = max((one.price for one in result.log if one.kind not in WITH_BETS), default=0)
    won: Counter[Seat] = Counter()
    for moment in (moment for moment in result.log if moment.kind in WITH_BETS):
        won |= Counter({seat: moment.points.get(seat, 0) for seat in _right(moment)})
    return (Award("bold", seat, points) for seat, points in won.items() if points >= least)


def _flawless(result: Result) -> Iterator[Award]:
    verdicts = Counter(verdict for moment in result.log for verdict in moment.verdicts.items())
    for seat in result.scores:
        if verdicts[seat, True] >= LEAST_WITHOUT_A_MISS and not verdicts[seat, False]:
            yield Award("flawless", seat, verdicts[seat, True])


def _lone(result: Result) -> Iterator[Award]:
    """Right where the others who tried were all wrong."""
    tried = (_right(moment) for moment in result.log if len(moment.verdicts) > LEAST_RIVALS)
    counts = Counter(right[0] for right in tried if len(right) == 1)
    return (Award("lone", seat, count) for seat, count in counts.items())


def _expert(result: Result) -> Iterator[Award]:
    """Nobody got more of a theme right."""
    themes: defaultdict[tuple[str, str], Counter[Seat]] = defaultdict(Counter)
    for moment in (moment for moment in result.log if moment.theme):
        themes[moment.round, moment.theme].update(_right(moment))
    for (_round, theme), counts in themes.items():
        most = max((LEAST_IN_A_THEME, *counts.values()))
        yield from (Award("expert", seat, most, theme) for seat in counts if counts[seat] == most)


def _right(moment: Moment) -> list[Seat]:
    return [seat for seat, correct in moment.verdicts.items() if correct]
