"""What the property test needs to play Last pebble."""

from hypothesis import strategies as st

from games.engine.core import WHOLE_SEAT
from games.engine.last_pebble.rules import PEBBLES, Options, Take
from games.engine.last_pebble.views import view

OPTIONS = st.just(Options())
STRAY = st.tuples(st.sampled_from([1, 2, 3, "host"]), st.sampled_from([Take(1), Take(2)]))
PHASES = {"taking", "over"}
GAMES_PLAYED = 10


def phase(state):
    return "over" if state.turn is None else "taking"


def offered(state):
    if state.turn is None:
        return []
    hand = view(state, state.turn, WHOLE_SEAT)["hand"]
    return [(state.turn, Take(count)) for count in hand.counts]


def likely(state, now):
    return offered(state)


def with_other_secrets(state, role):
    """The game has none."""
    return state


def check(state):
    assert 0 <= state.pebbles <= PEBBLES
