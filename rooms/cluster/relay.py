"""An ordered stream between two processes, over a channel layer that may lose messages.

Screens get only what has changed, so a lost message cannot be skipped. The relay breaks instead,
and its screens reconnect.
"""

import asyncio
import logging
from abc import ABC, abstractmethod
from typing import Any

from channels.exceptions import ChannelFull
from django.conf import settings
from redis.exceptions import RedisError

from rooms.clock import wall_ms

logger = logging.getLogger(__name__)

OUTAGES = (RedisError, OSError, ChannelFull)


class Relay(ABC):
    """One end. All that is said before the loop's next turn travels as one message."""

    def __init__(self, layer: Any, name: str, own_channel: str, peer_channel: str) -> None:
        self.broken = False
        self._layer, self._peer = layer, peer_channel
        self._head = {"type": "relay", "relay": name, "from": own_channel}
        self._heard_at = wall_ms()
        self._sent = self._received = 0
        self._unsent: list[tuple[Any, ...]] = []
        self._has_news = asyncio.Event()

    @abstractmethod
    async def take(self, kind: str, *fields: Any) -> None:
        """Acts on one thing that the other end has said."""

    @abstractmethod
    async def drop_screens(self) -> None:
        """Called once, when the line breaks."""

    def say(self, kind: str, *fields: Any) -> None:
        if not self.broken:
            self._unsent.append((kind, *fields))
            self._has_news.set()

    async def carry(self) -> None:
        while await self._has_news.wait() and not self.broken:
            self._has_news.clear()
            items, self._unsent = self._unsent, []
            try:
                await self._layer.send(self._peer, {**self._head, "n": self._sent, "items": items})
            except OUTAGES as error:
                await self.cut(repr(error))
            self._sent += 1

    async def receive(self, message: dict[str, Any]) -> None:
        if message["n"] > self._received:
            await self.cut("a message was lost")
        # After a failure of its own, the layer may deliver a message again.
        if message["n"] != self._received or self.broken:
            return
        self._received += 1
        self._heard_at = wall_ms()
        for item in message["items"]:
            await self.take(*item)

    async def check(self) -> None:
        if wall_ms() - self._heard_at > settings.LEASE_MS:
            await self.cut("it fell silent")

    async def cut(self, reason: str) -> None:
        if not self.broken:
            logger.warning("Lost the line to another process: %s", reason)
            self.broken = True
            self._has_news.set()
            await self.drop_screens()
