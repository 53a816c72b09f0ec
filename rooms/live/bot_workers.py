"""A table's bots think in worker processes, where a long search holds up no room."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from random import Random

from games.engine.catalog import GAMES
from games.engine.core import Intent, View
from packs.workers import pool

logger = logging.getLogger(__name__)

TRY_AGAIN_S = 2.0

# One fewer than the workers, so that bots never keep an import waiting.
_waiters = ThreadPoolExecutor(pool.MOST_WORKERS - 1, thread_name_prefix="bot")


class Failed(Exception):
    pass


async def apart(game: str, level: str, view: View, seed: str) -> Intent | None:
    thought = _waiters.submit(pool.run, decide, game, level, dict(view), seed)
    try:
        return await asyncio.wrap_future(thought)
    except Exception as error:
        logger.warning("A bot could not think, and will try again: %s", error)
        await asyncio.sleep(TRY_AGAIN_S)
        raise Failed from error


def decide(game: str, level: str, view: View, seed: str) -> Intent | None:
    return GAMES[game].bots[level](view, Random(seed))
