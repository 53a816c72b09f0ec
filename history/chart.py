"""The geometry of the chart of scores.

Positions are percentages of the plot, so it stretches to any screen while its text keeps its size.
They are strings, because a template would write a float with a comma in Russian.
"""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from itertools import accumulate, count
from math import ceil

from msgspec import Struct

from games.engine.core import Seat
from history import characters
from history.game_log import Round

LEADERS = 6
MOST_IN_GREY = 40
MAX_STEPS = 6
BADGE_GAP = 10
ROUND_NAME_ROOM = 8

# A final is a single line, yet it often decides the game.
LEAST_ROUND_SHARE = 1 / 8


class Curve(Struct, frozen=True):
    """Only a curve with a `pen` stands out, and ends in a badge: the player's character.

    The pen is a dash pattern. It is 0, a solid line, unless someone ahead has the same colour.
    One that is not drawn has no `points`.
    """

    name: str
    points: str
    pen: int | None
    end_y: str
    badge_y: str


class Band(Struct, frozen=True):
    name: str
    x: str
    width: str


class Level(Struct, frozen=True):
    label: str
    y: str


class Chart(Struct, frozen=True):
    curves: list[Curve]
    bands: list[Band]
    levels: list[Level]


def draw(rounds: Sequence[Round], players: Mapping[Seat, str], followed: Seat | None) -> Chart:
    """`players` come best first. The leaders stand out, and so does the `followed` one."""
    lines = [line for played in rounds for line in played.lines]
    scores = {seat: [0, *(line.scores[seat] for line in lines)] for seat in players}
    levels = _levels(min(map(min, scores.values())), max(map(max, scores.values())))
    bands, xs = _across(rounds)

    def height(score: int) -> float:
        share = (levels[-1] - score) / (levels[-1] - levels[0])
        return ROUND_NAME_ROOM + (100 - ROUND_NAME_ROOM) * share

    pens = _pens(players, followed)
    # Hundreds of grey lines would be one blot, so a crowd is drawn by an even sample of it.
    grey = [seat for seat in reversed(list(players)) if seat not in pens]
    drawn = {*pens, *grey[:: ceil(len(grey) / MOST_IN_GREY) or 1]}
    ends = {seat: height(scores[seat][-1]) for seat in players}
    badges = ends | _spread({seat: ends[seat] for seat in pens})
    curves = [
        Curve(
            name=name,
            points=_polyline(xs, list(map(height, scores[seat]))) if seat in drawn else "",
            pen=pens.get(seat),
            end_y=_short(ends[seat]),
            badge_y=_short(badges[seat]),
        )
        for seat, name in players.items()
    ]
    return Chart(curves, bands, [Level(_label(level), _short(height(level))) for level in levels])


def _pens(players: Mapping[Seat, str], followed: Seat | None) -> dict[Seat, int]:
    pens = {}
    taken: list[str] = []
    for place, (seat, name) in enumerate(players.items()):
        if place < LEADERS or seat == followed:
            colour = characters.of(name).colour
            pens[seat] = taken.count(colour)
            taken.append(colour)
    return pens


def _levels(lowest: int, highest: int) -> range:
    """Round scores that enclose all the others. Zero is always among them."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if step * MAX_STEPS >= highest - lowest)
    return range(lowest // step * step, max(highest, 1) + step, step)


def _across(rounds: Sequence[Round]) -> tuple[list[Band], list[float]]:
    """The rounds' bands, and where the start and each line fall."""
    least = LEAST_ROUND_SHARE * sum(len(played.lines) for played in rounds)
    weights = [max(len(played.lines), least) for played in rounds]
    widths = [100 * weight / sum(weights) for weight in weights]
    bands, xs = [], [0.0]
    for played, start, width in zip(rounds, accumulate([0.0, *widths]), widths, strict=False):
        bands.append(Band(played.name, _short(start), _short(width)))
        total = len(played.lines)
        xs += [start + width * number / total for number in range(1, total + 1)]
    return bands, xs


def _spread(wanted: dict[Seat, float]) -> dict[Seat, float]:
    """Moves badges down until none covers another, then back up into the plot."""
    placed = {}
    free = 0.0
    for seat in sorted(wanted, key=wanted.__getitem__):
        placed[seat] = max(wanted[seat], free)
        free = placed[seat] + BADGE_GAP
    free = 100.0
    for seat in reversed(placed):
        placed[seat] = min(placed[seat], free)
        free = placed[seat] - BADGE_GAP
    return placed


def _polyline(xs: Sequence[float], ys: Sequence[float]) -> str:
    return " ".join(f"{_short(x)},{_short(y)}" for x, y in zip(xs, ys, strict=True))


def _short(position: float) -> str:
    return f"{round(position, 2):g}"


def _label(score: int) -> str:
    """The margin holds seven characters."""
    text = str(score) if abs(score) < 10**6 else f"{Decimal(score):.1e}".replace("+", "")
    return text.replace("-", "−")
