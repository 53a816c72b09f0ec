"""How long the store's thread waits for a locked database.

Every room's saves stand in one line. Once a wait has run out, the rest give up quickly until a
save succeeds, or the hundredth room would hear of the trouble only after a hundred waits.
"""

from django.db import connection

WAIT_MS = 5000
HURRIED_WAIT_MS = 20
# Left to itself, PostgreSQL waits for ever.
SET_WAIT = {"sqlite": "PRAGMA busy_timeout = %d", "postgresql": "SET lock_timeout = %d"}

_hurried = False
_in_force: tuple[object, int] | None = None


def apply() -> None:
    global _in_force
    wait_ms = HURRIED_WAIT_MS if _hurried else WAIT_MS
    if _in_force != (connection.connection, wait_ms):
        with connection.cursor() as cursor:
            cursor.execute(SET_WAIT[connection.vendor] % wait_ms)
        _in_force = (connection.connection, wait_ms)


def hurry(hurried: bool) -> None:
    global _hurried
    _hurried = hurried
