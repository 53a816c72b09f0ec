"""What the property test needs to play Stack-tac-toe."""

from hypothesis import strategies as st

from games.engine.stack_tac_toe.board import CELLS, SIZES
from games.engine.stack_tac_toe.state import Options, Place, Select
from games.engine.stack_tac_toe.views import view

OPTIONS = st.just(Options())
STRAY = st.tuples(
    st.sampled_from([1, 2, 3, "host"]),
    st.sampled_from([Select(), *map(Select, SIZES), *map(Place, CELLS)]),
)
PHASES = {"selecting", "placing", "over"}


def phase(state):
    if state.ending:
        return "over"
    return "placing" if state.selected else "selecting"


def offered(state):
    shown = view(state, state.turn)
    piles = shown["hand"].player.piles if shown["hand"] else ()
    places = [Place(cell.number) for cell in shown["stage"].cells if cell.open]
    selections = [Select(pile.size) for pile in piles if pile.playable and not pile.selected]
    return [(state.turn, action) for action in places + selections]


def likely(state, now):
    return offered(state)


def with_other_secrets(state, role):
    """The game has none."""
    return state


def check(state):
    board = state.board
    assert not board.mine & board.theirs
    assert not board.medium & board.large
    assert not (board.medium | board.large) & ~(board.mine | board.theirs)
    assert min(*board.my_reserve, *board.their_reserve) >= 0
    assert sum(board.my_reserve) - sum(board.their_reserve) in (0, 1)
