"""Bots play a table game against each other, as a room would run it but on a simulated clock."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from random import Random
from statistics import fmean
from typing import Any

from msgspec import Struct

from games.engine.core import WHOLE_SEAT, Context, Dealt, Game, Refused, Result, Seat, Tick, View

MOST_STEPS = 20_000


class Summary(Struct, frozen=True):
    games: int
    finished: int
    mean: dict[str, float]
    refused: int


class Move(Struct, frozen=True):
    due_at: int
    by: Seat | None
    action: Any


class Table:
    """One game. A bot thinks again, and drops its plan, whenever its view changes."""

    def __init__(self, game: Game[Any, Any], levels: Mapping[Seat, str], seed: str) -> None:
        self.game, self.levels, self.seed = game, levels, seed
        self.state = game.start(game.options_type(), tuple(levels), Random(seed))
        self.now = self.revision = self.refused = 0
        self.seen: dict[Seat, View] = {}
        self.plans: dict[Seat, Move] = {}

    def play(self) -> Result | None:
        """None if the game stalls or never ends."""
        self.apply(Move(0, None, Dealt()))
        for _step in range(MOST_STEPS):
            if self.game.result(self.state) or not (move := self.next_move()):
                break
            self.apply(move)
        return self.game.result(self.state)

    def next_move(self) -> Move | None:
        """A deadline comes before a move at the same moment."""
        for seat in self.levels:
            self.think(seat)
        deadline = self.game.deadline(self.state)
        ticks = [] if deadline is None else [Move(deadline, None, Tick())]
        return min([*ticks, *self.plans.values()], key=lambda move: move.due_at, default=None)

    def think(self, seat: Seat) -> None:
        view = self.game.view(self.state, seat, WHOLE_SEAT)
        if view == self.seen.get(seat):
            return
        self.seen[seat] = view
        self.plans.pop(seat, None)
        rng = Random(f"{self.seed}:bot {seat}:{self.revision}")
        if intent := self.game.bots[self.levels[seat]](view, rng):
            self.plans[seat] = Move(self.now + intent.after_ms, seat, intent.action)

    def apply(self, move: Move) -> None:
        self.now = max(self.now, move.due_at)
        self.revision += 1
        if move.by is not None:
            del self.plans[move.by]
        context = Context(move.by, self.now, Random(f"{self.seed}:{self.revision}"), self.revision)
        try:
            self.state = self.game.reduce(self.state, move.action, context).state
        except Refused:
            self.refused += 1


def play(game: Game[Any, Any], levels: Sequence[str], games: int, seed: int) -> Summary:
    outcomes: dict[str, list[float]] = defaultdict(list)
    finished = refused = 0
    for number in range(games):
        seated = {seat: levels[(seat + number) % len(levels)] for seat in range(len(levels))}
        table = Table(game, seated, f"{seed}:{number}")
        if result := table.play():
            finished += 1
            for seat, level in seated.items():
                outcomes[level].append(seat in result.winners if result.winners else 0.5)
        refused += table.refused
    mean = {level: fmean(outcomes[level]) for level in levels if finished}
    return Summary(games, finished, mean, refused)
