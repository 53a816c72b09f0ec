"""A game's big moments. A line of its log is one if the game has `scenes/NAME.jinja` for it."""

from functools import cache

from games.engine.core import Result, Seat
from rooms.match.table import TableMatch
from rooms.screens.live_templates import piece
from rooms.tables import slots


def ready(match: TableMatch) -> slots.Scenes:
    """A screen keeps these out of sight, and shows one only as its cue comes."""
    result = match.result or Result({}, ())
    return slots.Scenes(_latest(match), result.winners, losers(result))


def losers(result: Result) -> tuple[Seat, ...]:
    """In a draw, everyone."""
    return tuple(seat for seat in result.scores if seat not in result.winners)


def _latest(match: TableMatch) -> slots.Scene | None:
    game, seats = match.game_key, match.roster.seats
    for line in reversed(match.table.lines):
        if line.game == game and line.to is None and (template := _template(game, line.name)):
            others = tuple(seat for seat in seats if seat != line.seat)
            return slots.Scene(template, line, seats, others)
    return None


@cache
def _template(game: str, cue: str) -> str:
    return piece(game, f"scenes/{cue}.jinja")
