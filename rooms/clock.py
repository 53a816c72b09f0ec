"""The server's two clocks, in milliseconds."""

import time
from datetime import UTC, datetime


def wall_ms() -> int:
    # The plain monotonic clock ticks only every 16 ms on Windows.
    return time.perf_counter_ns() // 1_000_000


def calendar_ms() -> int:
    """For what people read, and what must outlast a restart."""
    return round(datetime.now(UTC).timestamp() * 1000)
