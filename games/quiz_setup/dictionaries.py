"""Gets the judge of typed replies ready while the guests join."""

import threading
from functools import cache

from games.engine.quiz import typed


@cache
def start_loading() -> None:
    """Once, and not at the server's start: one that serves only tables never needs the memory."""
    threading.Thread(target=typed.warm_up, daemon=True).start()
