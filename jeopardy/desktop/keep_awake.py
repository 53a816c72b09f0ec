"""Keeps the laptop from going to sleep while a room is in play."""

import threading
import time

from rooms.consumers import registry
from rooms.match.match import Match

LOOK_SECONDS = 5
# Longer than a dinner break, and shorter than a night with the TV's tab left open.
ABANDONED_SECONDS = 2 * 60 * 60


class Play:
    def __init__(self) -> None:
        self._seen: list[Match] = []
        self._moved_at = 0.0

    def goes_on(self, watched: list[Match], now: float) -> bool:
        if watched != self._seen:
            self._seen, self._moved_at = watched, now
        return bool(watched) and now - self._moved_at < ABANDONED_SECONDS


def start() -> None:
    threading.Thread(target=_watch, daemon=True).start()


def _watch() -> None:
    from wakepy import keep

    play = Play()

    def wait_until(playing: bool) -> None:
        while play.goes_on(registry.watched(), time.monotonic()) != playing:
            time.sleep(LOOK_SECONDS)

    while True:
        wait_until(playing=True)
        # The screen too: it may be the TV, and a laptop with Modern Standby sleeps with it.
        with keep.presenting(on_fail="pass"):
            wait_until(playing=False)
