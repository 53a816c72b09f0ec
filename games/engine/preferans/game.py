"""Preferans, as the room sees it."""

from games.engine.core import TableGame
from games.engine.preferans.actions import Action, NextDeal
from games.engine.preferans.bots import BOTS
from games.engine.preferans.closing import result
from games.engine.preferans.dealing import start
from games.engine.preferans.moves import outlives_scene, reduce, underway
from games.engine.preferans.options import Options
from games.engine.preferans.state import State
from games.engine.preferans.views import view

GAME = TableGame(
    options_type=Options,
    state_type=State,
    action_type=Action,
    players=range(3, 4),
    chat_length=500,
    chat_kept=200,
    quick_start_level="amateur",
    stand_in_level="pro",
    continue_move=NextDeal(),
    start=start,
    reduce=reduce,
    view=view,
    result=result,
    bots=BOTS,
    underway=underway,
    scene=lambda state: state.move,
    outlives_scene=outlives_scene,
)
