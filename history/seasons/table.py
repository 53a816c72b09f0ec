"""A season's table. It is worked out as it is read, so it follows merges and corrections."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from django.db.models import Prefetch
from msgspec import Struct

from history import names, places, standings
from history.models import Record, Result, Season, Side
from history.seasons import membership


class Rival(NamedTuple):
    """A person by their key in the history, or a team by the key of its name."""

    key: str
    is_team: bool


class Tally(NamedTuple):
    """Of one game or of several. The greater is the better."""

    points: Fraction
    wins: int
    score: int


class Row(Struct, frozen=True):
    """`points`, `wins` and `score` come from the `counted` games. `by_game` has all of them."""

    place: int
    name: str
    is_team: bool
    points: Decimal
    wins: int
    score: int
    counted: int
    by_game: dict[str, Decimal]

    @property
    def games(self) -> int:
        return len(self.by_game)


class Table(Struct, frozen=True):
    """The rows best first, and the games oldest first."""

    rows: list[Row]
    records: list[Record]


def of(season: Season) -> Table:
    results = Prefetch("results", Result.objects.defer("reactions_ms"))
    records = list(membership.games(season).reverse().prefetch_related(results))
    played: dict[Rival, dict[str, Tally]] = defaultdict(dict)
    shown = {}
    for record in records:
        for side, tally in _tallies(record, season.points):
            for rival, name in _rivals(side, season.ranks_teams):
                # Two merged names may meet in one game. The better result comes first.
                played[rival].setdefault(record.pk, tally)
                shown[rival] = name
    people = Result.objects.filter(person__in=[rival.key for rival in played])
    shown |= {Rival(key, False): name for key, name in standings.shown_names(people).items()}

    best = {rival: sorted(own.values(), reverse=True) for rival, own in played.items()}
    counted = {rival: tallies[: season.best_games] for rival, tallies in best.items()}
    totals = {rival: _sum(tallies) for rival, tallies in counted.items()}
    ranked = sorted(sorted(totals), key=totals.__getitem__, reverse=True)
    rows = [
        Row(
            place=place,
            name=shown[rival],
            is_team=rival.is_team,
            points=_rounded(totals[rival].points),
            wins=totals[rival].wins,
            score=totals[rival].score,
            counted=len(counted[rival]),
            by_game={game: _rounded(tally.points) for game, tally in played[rival].items()},
        )
        for rival, place in zip(ranked, places.shared(map(totals.get, ranked)), strict=True)
    ]
    return Table(rows, records)


def _tallies(record: Record, points: Sequence[int]) -> Iterator[tuple[Side, Tally]]:
    """Those who share a place share the mean of the points for the places that they cover."""
    sharing = Counter(side.place for side in record.sides)
    means = {
        place: Fraction(sum(points[place - 1 : place - 1 + sides]), sides)
        for place, sides in sharing.items()
    }
    has_points = record.kind.has_points
    for side in record.sides:
        yield side, Tally(means[side.place], int(side.winner), side.score if has_points else 0)


def _rivals(side: Side, ranks_teams: bool) -> list[tuple[Rival, str]]:
    """A deleted account keeps its place in the game, and has no row."""
    if side.members and ranks_teams:
        return [(Rival(names.key(side.name), True), side.name)]
    return [(Rival(one.person, False), one.name) for one in side.results if one.person]


def _sum(tallies: Sequence[Tally]) -> Tally:
    points, wins, scores = zip(*tallies, strict=True)
    return Tally(sum(points, Fraction()), sum(wins), sum(scores))


def _rounded(points: Fraction) -> Decimal:
    """To hundredths, with no zeros after the point."""
    return Decimal(round(points * 100)) / 100
