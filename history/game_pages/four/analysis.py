"""The coach's work on a game: done once in a worker, and in turn with other games.

A page keeps asking how it is going. Asking holds its place in the line, so a game that nobody
waits for any more is never analysed.
"""

import logging
import threading
from dataclasses import dataclass
from time import monotonic
from typing import Any, Literal

import msgspec
from django.core.cache import cache

from games.engine.four import coach, exact
from packs.workers import jobs, pool
from packs.workers.pool import Progress

logger = logging.getLogger(__name__)

# Anyone may ask for a review, and games on one device need the lane's other worker.
MOST_AT_ONCE = 1
PLACE_HELD_SECONDS = 3
KEPT_SECONDS = 7 * 24 * 60 * 60


@dataclass(frozen=True)
class Analysis:
    stage: Literal["unavailable", "broken", "waiting", "thinking", "failed", "done"]
    ahead: int = 0
    percent: int = 0
    review: coach.Review | None = None


class Line:
    """The jobs of this process, whose workers they share."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._running: set[str] = set()
        self._asked_at: dict[str, float] = {}

    def join(self, key: str, moves: str) -> int:
        """Starts the job if its turn has come. Otherwise says how many are before it."""
        with self._lock:
            self._asked_at[key] = monotonic()
            self._drop_those_gone()
            if key in self._running:
                del self._asked_at[key]
                return 0
            ahead = len(self._running) + list(self._asked_at).index(key)
            if ahead >= MOST_AT_ONCE:
                return ahead
            del self._asked_at[key]
            self._running.add(key)
            jobs.start(key, analyse, moves, lane=pool.FOUR_LANE)
            return 0

    def _drop_those_gone(self) -> None:
        since = monotonic() - PLACE_HELD_SECONDS
        self._asked_at = {key: at for key, at in self._asked_at.items() if at >= since}
        self._running = {key for key in self._running if (job := jobs.find(key)) and not job.ended}


_line = Line()


def analyse(moves: str, progress: Progress) -> Any:
    """None if the extra is installed but does not work."""
    try:
        return msgspec.to_builtins(coach.review(moves, progress))
    except exact.Unavailable as error:
        logger.error("The coach extra does not work: %s", error)
        return None


def follow(moves: str) -> Analysis:
    """How the analysis of a legal game stands. The first to ask starts it."""
    if kept := cache.get(f"four-review:{moves}"):
        return _done(kept)
    if not exact.available():
        return Analysis("unavailable")
    key = _job_key(moves)
    job = jobs.find(key)
    if job is None:
        ahead = _line.join(key, moves)
        return Analysis("waiting" if ahead else "thinking", ahead=ahead)
    if job.refusal:
        return Analysis("failed")
    if not job.ended:
        return Analysis("thinking", percent=round(100 * job.progress))
    if job.result is None:
        return Analysis("broken")
    cache.set(f"four-review:{moves}", job.result, KEPT_SECONDS)
    return _done(job.result)


def forget_failure(moves: str) -> None:
    attempt = _attempt(moves)
    job = jobs.find(_job_key(moves))
    if job and job.ended and job.result is None:
        cache.set(f"four-review-attempt:{moves}", attempt + 1, jobs.KEPT_SECONDS)


def _attempt(moves: str) -> int:
    return int(cache.get(f"four-review-attempt:{moves}", 0))


def _job_key(moves: str) -> str:
    return f"four-review:{moves}:{_attempt(moves)}"


def _done(result: Any) -> Analysis:
    return Analysis("done", review=msgspec.convert(result, coach.Review))
