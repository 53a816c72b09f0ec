"""What the property test needs to play Four in a row."""

from hypothesis import strategies as st

from games.engine.four.position import COLUMNS, parse
from games.engine.four.state import Drop, Options
from games.engine.four.views import view

OPTIONS = st.just(Options())
STRAY = st.tuples(st.sampled_from([1, 2, 3, "host"]), st.sampled_from([*map(Drop, COLUMNS)]))
PHASES = {"playing", "over"}


def phase(state):
    return "over" if state.ending else "playing"


def offered(state):
    columns = view(state, state.turn)["stage"].board.columns
    return [(state.turn, Drop(column.number)) for column in columns if column.playable]


def likely(state, now):
    return offered(state)


def with_other_secrets(state, role):
    """The game has none."""
    return state


def check(state):
    assert state.position == parse(state.position.moves)
    assert state.ending or not state.position.over
