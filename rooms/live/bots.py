"""Bots at their seats. Each sees its seat's view, and moves after thinking for a while."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from random import Random
from typing import Any, NamedTuple

from games.engine.catalog import GAMES
from games.engine.core import WHOLE_SEAT, Intent, Refused, Seat, View
from packs.workers import pool
from rooms.clock import wall_ms
from rooms.live import tasks
from rooms.live.room import AnyRoom

logger = logging.getLogger(__name__)

TRY_AGAIN_S = 2.0

# Not the loop's own few threads, which a line of waiting bots would take from everyone else.
_waiters = ThreadPoolExecutor(pool.TABLE_LANE.size, thread_name_prefix="bot")


class Plan(NamedTuple):
    """What a bot decided on seeing this view. With no `due_at` it has nothing to do."""

    view: View
    action: Any = None
    due_at: int | None = None


class Bots:
    """`wake` is called when a worker has done its thinking."""

    def __init__(self, wake: Callable[[], None]) -> None:
        self.thinking: set[Seat] = set()
        self._plans: dict[Seat, Plan] = {}
        self._wake = wake

    def think(self, room: AnyRoom, wall: int) -> None:
        """Drops each plan whose view has changed."""
        match, plans = room.match, {}
        for seat, level in match.bot_levels().items() if match.running else ():
            view = match.game.view(match.state, seat, WHOLE_SEAT)
            plan = self._plans.get(seat)
            asked = (match.game_key, level, view, f"{match.seed}:bot {seat}:{match.revision}")
            if plan and plan.view == view:
                plans[seat] = plan
            elif not room.kind.bots_use_workers:
                plans[seat] = _plan(view, decide(*asked), wall)
            elif seat not in self.thinking:
                self.thinking.add(seat)
                tasks.spawn(self._think_in_worker(seat, *asked))
        self._plans = plans

    def act(self, room: AnyRoom, wall: int) -> None:
        """One move at a time, since it may change what the other bots see."""
        self.think(room, wall)
        due = self.due_at()
        if due is None or due > wall:
            return
        seat, plan = next(item for item in self._plans.items() if item[1].due_at == due)
        self._plans[seat] = Plan(plan.view)
        with suppress(Refused):
            room.play(plan.action, room.sender(seat, wall))

    def due_at(self) -> int | None:
        moments = (plan.due_at for plan in self._plans.values() if plan.due_at is not None)
        return min(moments, default=None)

    def forget(self) -> None:
        self._plans.clear()

    async def _think_in_worker(
        self, seat: Seat, game: str, level: str, view: View, seed: str
    ) -> None:
        began = wall_ms()
        thought = _waiters.submit(pool.TABLE_LANE.run, decide, game, level, dict(view), seed)
        try:
            self._plans[seat] = _plan(view, await asyncio.wrap_future(thought), began)
        except Exception as error:
            logger.warning("A bot could not think, and will try again: %s", error)
            await asyncio.sleep(TRY_AGAIN_S)
        self.thinking.discard(seat)
        self._wake()


def decide(game: str, level: str, view: View, seed: str) -> Intent | None:
    return GAMES[game].bots[level](view, Random(seed))


def _plan(view: View, intent: Intent | None, wall: int) -> Plan:
    return Plan(view, intent.action, wall + intent.after_ms) if intent else Plan(view)
