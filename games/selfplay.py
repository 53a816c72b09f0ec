"""Bots play a table game against each other, as a room would run it but on a simulated clock."""

import multiprocessing
import time
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import cycle, permutations
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import Any

from msgspec import Struct

from games.engine.catalog import TABLE_GAMES
from games.engine.core import (
    WHOLE_SEAT,
    Context,
    Dealt,
    Refused,
    Result,
    Seat,
    TableGame,
    Tick,
    View,
)

MOST_STEPS = 20_000
# A short run is over before other processes could start.
ALONE_SECONDS = 1.0


class Summary(Struct, frozen=True):
    games: int
    finished: int
    mean: dict[str, float]
    refused: int
    standard_error: dict[str, float | None]


class Fixture(Struct, frozen=True):
    levels: tuple[str, ...]
    seed: str


class Outcome(Struct, frozen=True):
    """By level, the result of each of its seats. An unfinished game has none."""

    results: dict[str, list[float]]
    refused: int


class Move(Struct, frozen=True):
    due_at: int
    by: Seat | None
    action: Any


class Table:
    """One game. A bot thinks again, and drops its plan, whenever its view changes."""

    def __init__(self, game: TableGame[Any, Any], levels: Mapping[Seat, str], seed: str) -> None:
        self.game, self.levels, self.seed = game, levels, seed
        self.state = game.start(game.options_type(), tuple(levels), Random(seed))
        self.now = self.revision = self.refused = 0
        self.stuck = False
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
        moves = [*ticks, *self.plans.values()]
        return min(moves, key=lambda move: move.due_at) if moves else self.onward()

    def onward(self) -> Move | None:
        """The move that a long game leaves to people. A refusal means that the game is stuck."""
        action = self.game.continue_move
        if action is None or self.stuck:
            return None
        return Move(self.now, next(iter(self.levels)), action)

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
            self.plans.pop(move.by, None)
        context = Context(move.by, self.now, Random(f"{self.seed}:{self.revision}"), self.revision)
        try:
            self.state = self.game.reduce(self.state, move.action, context).state
        except Refused:
            self.refused += 1
            self.stuck = move.action == self.game.continue_move


def play(
    game: TableGame[Any, Any], levels: Sequence[str], games: int, seed: int, jobs: int = 1
) -> Summary:
    """Only a game of the catalogue can be spread over several `jobs`."""
    seatings = cycle(_seatings(game, levels))
    fixtures = [Fixture(next(seatings), f"{seed}:{number}") for number in range(games)]
    outcomes = list(_outcomes(game, fixtures, jobs))
    mean, errors = {}, {}
    for level in levels:
        if played := [outcome.results[level] for outcome in outcomes if level in outcome.results]:
            mean[level] = fmean(result for results in played for result in results)
            errors[level] = _standard_error([fmean(results) for results in played])
    finished = sum(bool(outcome.results) for outcome in outcomes)
    return Summary(games, finished, mean, sum(outcome.refused for outcome in outcomes), errors)


def takes_turns(game: TableGame[Any, Any]) -> bool:
    """A long game seats its levels in every order, and those left over sit out in turn."""
    return bool(game.stand_in_level)


def _seatings(game: TableGame[Any, Any], levels: Sequence[str]) -> Iterator[tuple[str, ...]]:
    first, *rest = levels
    seats = game.players[-1]
    for order in permutations(rest) if takes_turns(game) else [tuple(rest)]:
        ring = (first, *order)
        for shift in range(len(ring)):
            yield (ring[shift:] + ring[:shift])[:seats]


def _outcomes(game: TableGame[Any, Any], fixtures: list[Fixture], jobs: int) -> Iterator[Outcome]:
    alone_until = time.monotonic() + ALONE_SECONDS
    for number, fixture in enumerate(fixtures):
        if (workers := min(jobs, len(fixtures) - number)) > 1 and time.monotonic() >= alone_until:
            key = next(key for key, listed in TABLE_GAMES.items() if listed is game)
            with ProcessPoolExecutor(workers, multiprocessing.get_context("spawn")) as pool:
                yield from pool.map(partial(_outcome_in_worker, key), fixtures[number:])
            return
        yield _outcome(game, fixture)


def _outcome_in_worker(key: str, fixture: Fixture) -> Outcome:
    return _outcome(TABLE_GAMES[key], fixture)


def _outcome(game: TableGame[Any, Any], fixture: Fixture) -> Outcome:
    table = Table(game, dict(enumerate(fixture.levels)), fixture.seed)
    results: dict[str, list[float]] = {}
    if result := table.play():
        for seat, level in table.levels.items():
            results.setdefault(level, []).append(_value(result, seat))
    return Outcome(results, table.refused)


def _value(result: Result, seat: Seat) -> float:
    if result.values:
        return result.values[seat]
    return seat in result.winners if result.winners else 0.5


def _standard_error(results: list[float]) -> float | None:
    """Takes a figure for each game, since the seats of one game are not independent."""
    return stdev(results) / sqrt(len(results)) if len(results) > 1 else None
