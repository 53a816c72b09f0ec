"""Bots see their seat's view and nothing more."""

from collections.abc import Callable
from functools import partial
from random import Random

from games.engine.core import Bot, Intent, View
from games.engine.kittens.actions import Nope, PlayerMove
from games.engine.kittens.bots import easy, smart
from games.engine.kittens.views import OwnCards, Table

NOPE_MS = (900, 1500)
MOVE_MS = (1100, 1700)
# The next move closes the window, and people need time to reach for a Nope.
MOVE_OVER_WINDOW_MS = (2600, 3200)

Chooser = Callable[[Table, OwnCards, Random], PlayerMove | None]


def _paced(choose: Chooser, view: View, rng: Random) -> Intent | None:
    table, own = view["stage"], view["hand"]
    if not (isinstance(table, Table) and isinstance(own, OwnCards)):
        return None
    move = choose(table, own, rng)
    if move is None:
        return None
    if isinstance(move, Nope):
        return Intent(move, rng.randint(*NOPE_MS))
    return Intent(move, rng.randint(*(MOVE_OVER_WINDOW_MS if table.played else MOVE_MS)))


BOTS: dict[str, Bot] = {
    "easy": partial(_paced, easy.choose),
    "smart": partial(_paced, smart.choose),
}
