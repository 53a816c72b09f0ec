"""The four levels, and the hint."""

from functools import partial
from random import Random

from msgspec import Struct

from games.engine.core import Bot, CallOff, Intent, View
from games.engine.four import exact
from games.engine.four.position import Position, parse
from games.engine.four.search import best_columns
from games.engine.four.state import Drop
from games.engine.four.views import Stage

ANSWER_MS = 350
# About what plain Python searches on one core of a modest server.
NODES_PER_MS = 120
COLUMN_WEIGHTS = (1, 2, 3, 4, 3, 2, 1)
PERFECT = "perfect"


class Strength(Struct, frozen=True):
    depth: int
    limit_ms: int
    random_share: float = 0.0


STRENGTHS = {
    "easy": Strength(2, 300, 0.45),
    "medium": Strength(6, 700, 0.10),
    "hard": Strength(10, 1800),
}
HINT = Strength(8, 800)
LEVELS = (*STRENGTHS, PERFECT)


def missing_extra(level: str) -> str:
    return "coach" if level == PERFECT and not exact.available() else ""


def choose(level: str, position: Position, rng: Random) -> int:
    """Among equally good columns a bot takes any, so that its games vary."""
    if level == PERFECT:
        return rng.choice(_urgent(position) or _exactly_best(position))
    strength = STRENGTHS[level]
    if rng.random() < strength.random_share:
        columns = position.open_columns
        return rng.choices(columns, [COLUMN_WEIGHTS[column - 1] for column in columns])[0]
    return rng.choice(_best(position, strength))


def hint(position: Position) -> int:
    return _best(position, HINT)[0]


def _urgent(position: Position) -> tuple[int, ...]:
    return position.wins or position.threats


def _best(position: Position, strength: Strength) -> tuple[int, ...]:
    nodes = strength.limit_ms * NODES_PER_MS
    return _urgent(position) or best_columns(position, strength.depth, nodes)


def _exactly_best(position: Position) -> tuple[int, ...]:
    scores = exact.scores(position)
    best = max(scores.values())
    return tuple(column for column in sorted(scores) if scores[column] == best)


def at_table(level: str, view: View, rng: Random) -> Intent | None:
    stage = view["stage"]
    if not isinstance(stage, Stage) or not stage.your_move:
        return None
    try:
        return Intent(Drop(choose(level, parse(stage.moves), rng)), ANSWER_MS)
    except exact.Unavailable:
        # A weaker stand-in would be paid for as Perfect, and waiting would never end.
        return Intent(CallOff(), ANSWER_MS)


BOTS: dict[str, Bot] = {level: partial(at_table, level) for level in LEVELS}
