from games.engine.core import TableGame
from games.engine.stack_tac_toe import rules
from games.engine.stack_tac_toe.bots import BOTS
from games.engine.stack_tac_toe.state import Action, Options, State
from games.engine.stack_tac_toe.views import view

GAME: TableGame[Options, State] = TableGame(
    options_type=Options,
    state_type=State,
    action_type=Action,
    start=rules.start,
    reduce=rules.reduce,
    view=view,
    result=rules.result,
    players=range(2, 3),
    bots=BOTS,
    underway=lambda state: state.ending is None,
    scene=lambda state: (state.board.played, state.ending),
)
