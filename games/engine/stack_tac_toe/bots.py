"""A bot moves in two taps, as a person does, so its opponent sees the piece in its hand."""

from functools import partial
from random import Random

from games.engine.core import Bot, Intent, View
from games.engine.stack_tac_toe.board import MOST_MOVES
from games.engine.stack_tac_toe.search import Search
from games.engine.stack_tac_toe.state import Place, Select
from games.engine.stack_tac_toe.views import Tray

SELECT_MS = 700
PLACE_MS = 600

LOOKAHEAD = {"easy": 1, "medium": 4, "perfect": MOST_MOVES}
"""In moves of either player. Among moves that look equally good, a bot takes any."""


def tap(lookahead: int, view: View, rng: Random) -> Intent | None:
    tray = view["hand"]
    if not isinstance(tray, Tray) or (board := tray.board) is None:
        return None
    moves = [(size, cell) for size, cell in board.moves() if tray.selected in (None, size)]
    size, cell = rng.choice(Search(board.played + lookahead).best_moves(board, moves))
    return Intent(Place(cell), PLACE_MS) if tray.selected else Intent(Select(size), SELECT_MS)


BOTS: dict[str, Bot] = {level: partial(tap, moves) for level, moves in LOOKAHEAD.items()}
