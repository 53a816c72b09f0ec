"""One timer for all pings that fall due together, since waking costs more than a ping does."""

import asyncio
from collections.abc import Awaitable, Callable
from math import ceil

from rooms.live import tasks

STEP_S = 0.05

Beat = Callable[[], Awaitable[None]]
Moment = tuple[asyncio.AbstractEventLoop, int]

_due: dict[Moment, list[Beat]] = {}


def call_after(gap_s: float, beat: Beat) -> None:
    """Up to a step late. A beat must neither wait nor fail, as others are behind it."""
    loop = asyncio.get_running_loop()
    step = ceil((loop.time() + gap_s) / STEP_S)
    moment = loop, step
    if moment not in _due:
        _due[moment] = []
        loop.call_at(step * STEP_S, lambda: tasks.spawn(_call(_due.pop(moment))))
    _due[moment].append(beat)


async def _call(beats: list[Beat]) -> None:
    for beat in beats:
        await beat()
