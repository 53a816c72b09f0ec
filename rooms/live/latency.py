"""Round trips, measured by the server with pings of its own."""

from collections import UserDict
from collections.abc import Callable, Iterable
from functools import cached_property
from statistics import median_low

from games.engine.core import Seat

SAMPLES = 10
GOOD_MS = 100
FAIR_MS = 300


class RoundTrips:
    """`typical_ms` is the median of the last ten, so one stall changes nothing."""

    def __init__(self) -> None:
        self.typical_ms = 0
        self.pings = 0
        self._unanswered: dict[int, int] = {}
        self._samples: tuple[int, ...] = ()

    @property
    def quality(self) -> str:
        """Up to a fair round trip, the buzzer can still light this phone with the others."""
        if self.typical_ms <= GOOD_MS:
            return "good"
        return "fair" if self.typical_ms <= FAIR_MS else "poor"

    def ping(self, wall: int) -> int:
        self.pings += 1
        self._unanswered[self.pings] = wall
        self._unanswered.pop(self.pings - SAMPLES, None)
        return self.pings

    def pong(self, number: int, wall: int) -> bool:
        sent_at = self._unanswered.pop(number, None)
        if sent_at is None:
            return False
        self._samples = (*self._samples, wall - sent_at)[-SAMPLES:]
        self.typical_ms = median_low(self._samples)
        return True


class SlowestBySeat(UserDict[Seat, int]):
    """The round trip of each seat's slowest phone. Few moves ask, so it is worked out only then."""

    def __init__(self, phones: Callable[[], Iterable[tuple[Seat, RoundTrips]]]) -> None:
        self._phones = phones

    @cached_property
    def data(self) -> dict[Seat, int]:  # type: ignore[override]
        slowest: dict[Seat, int] = {}
        for seat, trips in self._phones():
            slowest[seat] = max(slowest.get(seat, 0), trips.typical_ms)
        return slowest
