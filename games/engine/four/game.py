from games.engine.core import TableGame
from games.engine.four import bots, rules
from games.engine.four.state import Drop, Options, State
from games.engine.four.views import view

GAME: TableGame[Options, State] = TableGame(
    options_type=Options,
    state_type=State,
    action_type=Drop,
    start=rules.start,
    reduce=rules.reduce,
    view=view,
    result=rules.result,
    players=range(2, 3),
    bots=bots.BOTS,
    missing_extra=bots.missing_extra,
    underway=lambda state: state.ending is None,
    scene=lambda state: (state.position.moves, state.ending),
)
