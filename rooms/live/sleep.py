"""Notices that the process has stood still, as it does under a closed lid."""

import asyncio
import time
from collections.abc import Callable

from django.conf import settings

from rooms.clock import calendar_ms

BEAT_S = 1.0
# After this long a screen has given up on its socket.
LEAST_GAP_MS = 5000


class Pulse:
    """It reads two clocks: the monotonic one stops in sleep on macOS and Linux, and runs on in
    Windows, while the calendar may be set back.
    """

    def __init__(self, on_gap: Callable[[], None]) -> None:
        self._on_gap = on_gap
        self._beat_at = _clocks()
        self._timer: asyncio.TimerHandle | None = None

    def has_skipped(self) -> bool:
        gap_s = max(now - then for now, then in zip(_clocks(), self._beat_at, strict=True))
        return gap_s * 1000 > max(LEAST_GAP_MS, int(settings.SILENCE_MS) // 2)

    def beat(self) -> None:
        if self.has_skipped():
            self._on_gap()
            return
        self._beat_at = _clocks()
        self._timer = asyncio.get_running_loop().call_later(BEAT_S, self.beat)

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()


class Uptime:
    """How long the server has been there without a break, for deadlines by the calendar."""

    def __init__(self) -> None:
        self._since = 0
        self._pulse: Pulse | None = None

    def begin(self) -> None:
        self._since = calendar_ms()
        self._pulse = Pulse(on_gap=self.begin)
        self._pulse.beat()

    def since(self) -> int:
        """After a sleep, a guest's request may come before the next beat."""
        return calendar_ms() if self._pulse and self._pulse.has_skipped() else self._since


uptime = Uptime()


def _clocks() -> tuple[float, float]:
    return time.monotonic(), time.time()
