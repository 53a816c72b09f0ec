from random import Random

from games.engine.core import Intent, View
from games.engine.last_pebble.rules import Take
from games.engine.last_pebble.views import Heap

THINKING_MS = 300


def canny(view: View, rng: Random) -> Intent | None:
    """Whoever is left a multiple of three loses."""
    heap = view["stage"]
    if not (view["hand"] and isinstance(heap, Heap)):
        return None
    return Intent(Take(2 if heap.pebbles % 3 == 2 else 1), THINKING_MS)
