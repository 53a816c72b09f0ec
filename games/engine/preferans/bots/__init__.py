"""Bots see their seat's view and nothing more. They never claim, and never start the next deal."""

import logging
from functools import partial
from random import Random

from games.engine.core import Bot, Intent, View
from games.engine.preferans.actions import Play
from games.engine.preferans.bots import moves
from games.engine.preferans.bots.levels import LEVELS, Level
from games.engine.preferans.parts import OwnHand, Table

CARD_MS = (700, 1200)
OTHER_MS = (1100, 2000)

logger = logging.getLogger(__name__)


def _paced(level: Level, view: View, rng: Random) -> Intent | None:
    table, own = view["stage"], view["hand"]
    if not (isinstance(table, Table) and isinstance(own, OwnHand)):
        return None
    try:
        move = moves.choose(level, table, own, rng)
    except Exception:
        logger.exception("A Preferans bot failed, and moves at random")
        move = rng.choice(list(own.due_moves()))
    if move is None:
        return None
    return Intent(move, rng.randint(*(CARD_MS if isinstance(move, Play) else OTHER_MS)))


BOTS: dict[str, Bot] = {name: partial(_paced, level) for name, level in LEVELS.items()}
