"""What a socket has yet to read. Twisted would keep any amount, and does not say how much."""

import asyncio
import logging
from typing import Any

from django.conf import settings

SLICE_BYTES = 64 * 1024
CATCH_UP_SECONDS = 5

logger = logging.getLogger(__name__)


class Backlog:
    """A Twisted pull producer: the transport asks for more whenever it has sent all that it had."""

    def __init__(self, transport: Any) -> None:
        self.transport = transport
        self.unread = bytearray()
        self.ever_queued = 0
        self.is_watched = False
        transport.unregisterProducer()
        transport.registerProducer(self, streaming=False)
        # It still has the handshake's answer.
        self.is_idle = False

    def write(self, data: bytes) -> None:
        # Twisted would wait for the loop's next turn, at two more system calls a socket.
        written = self.transport.writeSomeData(data) if self.is_idle else 0
        if isinstance(written, Exception):
            self.transport.abortConnection()
        elif written < len(data):
            self.unread += data[written:]
            self.ever_queued += len(data) - written
            if self.is_idle:
                self.resumeProducing()
            if not self.is_watched:
                self._watch()

    def resumeProducing(self) -> None:
        self.is_idle = not self.unread
        self.transport.write(bytes(self.unread[:SLICE_BYTES]))
        del self.unread[:SLICE_BYTES]

    def stopProducing(self) -> None:
        self.unread.clear()

    def _watch(self) -> None:
        self.is_watched = len(self.unread) > settings.MAX_UNREAD_BYTES
        if self.is_watched:
            loop = asyncio.get_running_loop()
            loop.call_later(CATCH_UP_SECONDS, self._judge, len(self.unread), self.ever_queued)

    def _judge(self, unread_then: int, queued_then: int) -> None:
        """A frame that has only just been queued says nothing about the reader, however long."""
        if self.transport.producer is not self:
            return
        overdue = len(self.unread) - (self.ever_queued - queued_then)
        if overdue <= settings.MAX_UNREAD_BYTES or len(self.unread) < unread_then:
            self._watch()
            return
        # A client that reads nothing cannot be told.
        logger.warning(
            "Dropped a screen with over %d bytes unread (JEOPARDY_MAX_UNREAD_BYTES)",
            settings.MAX_UNREAD_BYTES,
        )
        self.transport.abortConnection()
