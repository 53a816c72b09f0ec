from games.engine.core import TableGame
from games.engine.last_pebble import bots, rules, views

GAME = TableGame(
    options_type=rules.Options,
    state_type=rules.State,
    action_type=rules.Take,
    players=range(2, 3),
    start=rules.start,
    reduce=rules.reduce,
    view=views.view,
    result=rules.result,
    bots={"canny": bots.canny},
    underway=lambda state: state.turn is not None,
    scene=lambda state: (state.pebbles, state.turn),
)
