"""A loopback proxy that delays each message as a phone's network would."""

import asyncio
from collections import deque
from contextlib import suppress

JITTER_SIGMA = 0.35
STALL_CHANCE = 0.08
STALL_SECONDS = (0.02, 0.12)


class SlowLine:
    """As in TCP, a message never overtakes a stalled one. `uploads` has when each came and went."""

    def __init__(self, server_port, one_way_ms, rng):
        self.server_port, self.one_way_seconds, self.rng = server_port, one_way_ms / 1000, rng
        self.uploads = deque(maxlen=20)

    async def listen(self):
        self.listener = await asyncio.start_server(self._carry, "127.0.0.1")
        return self.listener.sockets[0].getsockname()[1]

    def upload_seconds(self, sent_at):
        return next(went - sent_at for came, went in self.uploads if came >= sent_at)

    async def _carry(self, from_phone, to_phone):
        from_server, to_server = await asyncio.open_connection("127.0.0.1", self.server_port)
        # Python 3.11 prints a traceback for each handler that is cancelled at the end of a run.
        with suppress(asyncio.CancelledError):
            await asyncio.gather(
                self._pump(from_phone, to_server, self.uploads),
                self._pump(from_server, to_phone, deque(maxlen=0)),
                return_exceptions=True,
            )

    async def _pump(self, reader, writer, log):
        loop, waiting, due = asyncio.get_running_loop(), deque(), 0

        def deliver():
            if not writer.is_closing():
                writer.write(waiting.popleft())

        try:
            while chunk := await reader.read(65536):
                due = max(due, loop.time() + self._delay())
                log.append((loop.time(), due))
                waiting.append(chunk)
                loop.call_at(due, deliver)
        finally:
            writer.close()

    def _delay(self):
        stall = self.rng.uniform(*STALL_SECONDS) if self.rng.random() < STALL_CHANCE else 0
        return self.one_way_seconds * self.rng.lognormvariate(0, JITTER_SIGMA) + stall
