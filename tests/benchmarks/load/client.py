"""What both servers' rooms have in common: timed sockets, and a paced series of actions."""

import asyncio
import random
import time
from contextlib import suppress

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

QUIET_SECONDS = 0.02


class LoadedRoom:
    """A subclass connects its sockets in `gather`, and makes one action in `act`.

    `act` returns when it was sent, once its result has arrived.
    """

    def __init__(self):
        self.sockets = []
        self.tasks = []
        self.news = asyncio.Event()
        self.last_update_at = 0.0
        self.reset()

    def reset(self):
        self.seconds = []
        self.updates = self.bytes = 0

    async def open(self, url, on_message, **options):
        socket = await connect(
            url, proxy=None, ping_interval=None, compression=None, open_timeout=60, **options
        )
        self.sockets.append(socket)
        self.tasks.append(asyncio.create_task(self._read(socket, on_message)))
        return socket

    def count(self, update):
        self.last_update_at = time.perf_counter()
        self.updates += 1
        self.bytes += len(update)

    async def updated_since(self, updates):
        """Only silence tells that the last socket which is affected has its update.

        It sleeps, since waking for each message would make the client slower.
        """
        async with asyncio.timeout(60):
            while self.updates == updates or self._is_busy():  # noqa: ASYNC110
                await asyncio.sleep(QUIET_SECONDS)

    def _is_busy(self):
        return time.perf_counter() < self.last_update_at + QUIET_SECONDS

    async def until(self, condition):
        async with asyncio.timeout(60):
            while not condition():
                self.news.clear()
                await self.news.wait()

    async def run(self, gap_seconds, actions):
        await asyncio.sleep(random.uniform(0, gap_seconds))
        for _ in range(actions):
            sent_at = await self.act()
            self.seconds.append(self.last_update_at - sent_at)
            await asyncio.sleep(sent_at + gap_seconds - time.perf_counter())

    async def close(self):
        for task in self.tasks:
            task.cancel()
        for socket in self.sockets:
            socket.transport.abort()

    async def _read(self, socket, on_message):
        with suppress(ConnectionClosed):
            while True:
                if answer := on_message(await socket.recv(decode=False)):
                    await socket.send(answer)
