"""Runs and plays baseline.js, the Node and Socket.IO model of a quiz room."""

import asyncio
import random
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

from tests.benchmarks.load.client import LoadedRoom
from tests.services import free_port

SOURCE = Path(__file__).with_suffix(".js")
PING_SECONDS = 2


@contextmanager
def serving(folder, rooms, phones, durable=False):
    """Yields the process's id and its rooms, not yet connected."""
    port = free_port()
    command = ["node", SOURCE, str(port), folder, *(["durable"] if durable else [])]
    with subprocess.Popen(command) as process:
        try:
            while not _listens(port):
                assert process.poll() is None, "the baseline did not start"
                time.sleep(0.05)
            yield process.pid, lambda: [Room(port, number, phones) for number in range(rooms)]
        finally:
            process.kill()


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Room(LoadedRoom):
    def __init__(self, port, number, phones):
        super().__init__()
        self.url = (
            f"ws://127.0.0.1:{port}/socket.io/?EIO=4&transport=websocket&r={number}&n={phones}"
        )
        self.phones = phones
        self.welcomed = 0

    async def gather(self):
        for seat in range(self.phones + 2):
            await self.open(f"{self.url}&i={seat}", self._take)
        await self.until(lambda: self.welcomed == len(self.sockets))
        self.tasks += [asyncio.create_task(self._ping(one)) for one in self.sockets]

    async def act(self):
        before, sent_at = self.updates, time.perf_counter()
        await self.sockets[0].send('42["a"]')
        await self.updated_since(before)
        return sent_at

    def _take(self, message):
        if message.startswith(b'42["s"'):
            self.count(message)
        elif message.startswith(b"40"):
            self.welcomed += 1
            self.news.set()
        return "40" if message.startswith(b"0") else "3" if message == b"2" else None

    async def _ping(self, one):
        await asyncio.sleep(random.uniform(0, PING_SECONDS))
        while True:
            await one.send(f'42["p",{time.time()}]')
            await asyncio.sleep(PING_SECONDS)
