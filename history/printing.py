"""What goes on a printed page. `static/js/printout.js` then shrinks it until it fits."""

from collections.abc import Sequence
from math import ceil, sqrt
from typing import TypeVar

from msgspec import Struct

from games.engine.core import Moment, Result
from games.engine.quiz import sheet
from history.models import Record, Side

T = TypeVar("T")

# Up to this many, a result opens as the sheet, with a column for each side.
SIDES_ACROSS = 10
# Past this many, each plus and minus would be too small to read.
SIDES_ON_A_SHEET = 40
ROWS_IN_ONE_COLUMN = 30


class NamedSheet(Struct, frozen=True):
    """A sheet that can be read by `players`, or by `themes` with a cell for each player."""

    players: list[tuple[Side, sheet.Row]]
    themes: list[tuple[sheet.Column, list[tuple[int, ...]]]]
    has_corrections: bool

    @property
    def has_players_across(self) -> bool:
        return len(self.players) <= max(SIDES_ACROSS, len(self.themes))


def named_sheet(record: Record, log: Sequence[Moment]) -> NamedSheet | None:
    sides = {side.seat: side for side in record.sides}
    if len(sides) > SIDES_ON_A_SHEET:
        return None
    scores = {seat: side.score for seat, side in sides.items()}
    places = {seat: side.place for seat, side in sides.items()}
    drawn = sheet.sheet(Result(scores, (), tuple(log), places=places))
    players = [(sides[row.seat], row) for row in drawn.rows]
    themes = [
        (column, [row.marks[number] for row in drawn.rows])
        for number, column in enumerate(drawn.columns)
    ]
    return NamedSheet(players, themes, drawn.has_corrections) if themes else None


def columns(rows: Sequence[T]) -> list[Sequence[T]]:
    """Smaller type makes room both across and down, hence the square root."""
    if not rows:
        return []
    height = ceil(len(rows) / ceil(sqrt(len(rows) / ROWS_IN_ONE_COLUMN)))
    return [rows[start : start + height] for start in range(0, len(rows), height)]
