"""A browser's end of a room's socket, over any wire that has `send`, `recv` and `close`."""

import asyncio
import json
from itertools import count

from tests.rooms.markup import parse

TIMEOUT_SECONDS = 60

_ids = count()


class HungUp(Exception):
    """The server has closed the socket."""


def edited(old, start, middle, end):
    return old[:start] + middle + old[len(old) - end :]


class Screen:
    """It reads only while it waits for something, and answers no ping unless told to."""

    def __init__(self, wire):
        self.wire = wire
        self.frames = []
        self.messages = []
        self.parts = {}
        self.cues = []
        self.scene = -1
        self.token = ""

    async def send(self, **message):
        await self.wire.send(json.dumps(message))

    async def start(self, **command):
        """Sends a command without waiting, and returns its id."""
        command.setdefault("id", str(next(_ids)))
        await self.send(**command)
        return command["id"]

    async def reply(self, command_id):
        """The code of the refusal, or else `done`."""
        self.last_reply = await self.until(lambda message: message.get("id") == command_id)
        return self.last_reply.get("code", self.last_reply["type"])

    async def ask(self, **command):
        return await self.reply(await self.start(**command))

    async def catch_up(self):
        """A room answers in order, so all that it sent earlier comes before this refusal."""
        if not self.parts:
            # This one may share a batch with the screen's arrival, and so precede its first update.
            await self.ask(type="return", seat=-1)
        await self.ask(type="return", seat=-1)

    async def next_of(self, kind):
        return await self.until(lambda message: message["type"] == kind)

    async def until(self, wanted):
        async with asyncio.timeout(TIMEOUT_SECONDS):
            while not wanted(message := await self._read()):
                pass
        return message

    async def until_shown(self, element_id):
        if self.find(element_id) is None:
            await self.until(lambda _: self.find(element_id) is not None)

    async def last_words(self):
        """Reads until the server hangs up, and returns what it said last."""
        try:
            await self.until(lambda _: False)
        except HungUp:
            return next((m for m in reversed(self.messages) if m["type"] != "ping"), None)

    async def close(self):
        await self.wire.close()

    def slot(self, name):
        return parse(self.parts.get(name, ""))

    def find(self, element_id):
        holders = (parse(html) for html in self.parts.values() if element_id in html)
        return next(filter(None, (holder.by_id(element_id) for holder in holders)), None)

    def updates(self):
        return [message for message in self.messages if message["type"] == "update"]

    async def _read(self):
        frame = await self.wire.recv()
        message = json.loads(frame)
        if edits := message.pop("edits", None):
            for slot, edit in edits.items():
                message["parts"][slot] = edited(self.parts[slot], *edit)
            # Tests search the frames for secrets, which an edit could split in two.
            frame = json.dumps(message, ensure_ascii=False)
        self.frames.append(frame)
        self.messages.append(message)
        if message["type"] == "update":
            self.scene = message["scene"]
            self.parts |= message["parts"]
            self.cues += message.get("cues", [])
        elif message["type"] == "seated":
            self.token = message["token"]
        return message
