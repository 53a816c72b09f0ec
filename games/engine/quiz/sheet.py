"""A finished game as a club writes it down: players by themes, with each plus and minus."""

from collections import defaultdict

from msgspec import Struct

from games.engine.core import Part, Result, Seat


class Column(Struct, frozen=True):
    round: str
    theme: str


class Row(Struct, frozen=True):
    """`marks` holds, for each column, the points won and lost there in the order of play.

    `corrections` are the points that belong to no theme, so that the row adds up to its `total`.
    """

    seat: Seat
    place: int
    marks: tuple[tuple[int, ...], ...]
    corrections: int
    total: int

    @property
    def pluses(self) -> int:
        """The sum of right answers, which parts equal totals in Sport."""
        return sum(points for column in self.marks for points in column if points > 0)


class Sheet(Part, frozen=True):
    """The themes in the order of play, and the players best first."""

    columns: tuple[Column, ...]
    rows: tuple[Row, ...]

    @property
    def has_corrections(self) -> bool:
        return any(row.corrections for row in self.rows)


def sheet(result: Result) -> Sheet:
    played: dict[Column, dict[Seat, list[int]]] = {}
    for moment in result.log:
        if moment.theme and moment.kind != "sudden_death":
            column = played.setdefault(Column(moment.round, moment.theme), defaultdict(list))
            for seat, points in moment.points.items():
                if points:
                    column[seat].append(points)
    places = result.places
    rows = []
    for seat in sorted(result.scores, key=places.__getitem__):
        marks, total = tuple(tuple(column[seat]) for column in played.values()), result.scores[seat]
        rows.append(Row(seat, places[seat], marks, total - sum(map(sum, marks)), total))
    return Sheet(tuple(played), tuple(rows))
