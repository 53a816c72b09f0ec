"""Limits on one network address. Each process counts for itself.

A whole party shares one address behind a tunnel, so none of these shuts out a seat's owner.
"""

import threading
from collections import Counter, deque

from django.conf import settings

from rooms.clock import wall_ms

MINUTE_MS = 60_000
SOCKETS_A_SEAT = 4

_wrong_codes: dict[str, deque[int]] = {}
_lock = threading.Lock()
_sockets: Counter[str] = Counter()


def note_wrong_code(address: str) -> None:
    now = wall_ms()
    with _lock:
        for stale in [one for one, times in _wrong_codes.items() if times[-1] <= now - MINUTE_MS]:
            del _wrong_codes[stale]
        fresh: deque[int] = deque(maxlen=settings.MAX_WRONG_CODES_A_MINUTE)
        _wrong_codes.setdefault(address, fresh).append(now)


def is_guessing(address: str) -> bool:
    """Then a right code is refused too, or the guessing could simply go on."""
    with _lock:
        times = _wrong_codes.get(address, deque())
        return len(times) >= settings.MAX_WRONG_CODES_A_MINUTE and times[0] > wall_ms() - MINUTE_MS


def count_in(holder: str, most: int) -> bool:
    """A socket is counted against its address, or past that limit against its seat's digest."""
    if _sockets[holder] >= most:
        return False
    _sockets[holder] += 1
    return True


def count_out(holder: str) -> None:
    _sockets[holder] -= 1
    if not _sockets[holder]:
        del _sockets[holder]
