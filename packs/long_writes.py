"""A long write stalls every live room, so it is made in short ones with gaps between."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection


@contextmanager
def then_a_gap() -> Iterator[None]:
    """SQLite has no queue of writers: a waiting room only retries, and needs a gap to hit."""
    started = time.monotonic()
    yield
    # Inside a transaction the gap would only hold the lock for longer.
    if not connection.in_atomic_block:
        time.sleep(time.monotonic() - started)
