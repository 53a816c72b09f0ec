"""Scripted phones that keep time and press as clock.js and buzzer.js do."""

import asyncio
import json
import re
import time
from collections import deque
from random import Random
from typing import NamedTuple

from tests.benchmarks.load import ours
from tests.benchmarks.load.delaying import SlowLine
from tests.rooms.screens import edited

OPENS_AT = re.compile(r'data-opens-at="(\d+)')
ANSWERER = re.compile(r'class="judged".*?Игрок (\d)', re.DOTALL)
REACTION_SECONDS = (0.28, 0.05)
STAMP_WINDOW_SECONDS = 0.15


class Press(NamedTuple):
    """All in seconds, as measured. `heard` counts from the host's key."""

    heard: float
    reaction: float
    upload: float
    clock_error: float


class Phone:
    def __init__(self, line, rng):
        self.line, self.rng = line, rng
        self.samples = deque(maxlen=10)
        self.stage = ""
        self.lighting = asyncio.Queue()
        self.lit_for = None

    def take(self, raw):
        message, now = json.loads(raw), time.monotonic()
        if message["type"] == "ping":
            return json.dumps({"type": "pong", "n": message["n"], "sent": now})
        if message["type"] == "clock":
            offset = message["now"] / 1000 - (message["sent"] + now) / 2
            self.samples.append((now - message["sent"], offset))
        elif message["type"] == "update":
            if edit := message.get("edits", {}).get("stage"):
                self.stage = edited(self.stage, *edit)
            self.stage = message["parts"].get("stage", self.stage)
            if opens_at := OPENS_AT.search(self.stage):
                opening = int(ours.OPENING.search(self.stage)[1])
                if opening != self.lit_for:
                    self.lit_for = opening
                    self.lighting.put_nowait((now, (message["origin"] + int(opens_at[1])) / 1000))
        return None

    async def race(self, opened_at):
        heard_at, lights_at = await self.lighting.get()
        _shortest_trip, offset = min(self.samples)
        await asyncio.sleep(lights_at - offset - time.monotonic())
        lit_at = time.monotonic()
        await asyncio.sleep(self.rng.gauss(*REACTION_SECONDS))
        pressed_at = time.monotonic()
        action = {"type": "press", "opening": self.lit_for, "lit_ms": 1000 * (pressed_at - lit_at)}
        await self.socket.send(json.dumps({"type": "move", "action": action}))
        await asyncio.sleep(0.05)
        true_offset = time.perf_counter() - time.monotonic()
        upload = self.line.upload_seconds(pressed_at)
        return Press(heard_at - opened_at, pressed_at - lit_at, upload, offset - true_offset)


class RacingRoom(ours.Room):
    def __init__(self, server, code, cookie, delays_ms):
        super().__init__(server, code, cookie, phones=0)
        self.code = code
        rngs = [Random(f"{code}:{number}") for number in range(len(delays_ms))]
        lines = (SlowLine(server.port, ms, rng) for ms, rng in zip(delays_ms, rngs, strict=True))
        self.racers = [Phone(line, line.rng) for line in lines]

    async def seat_phones(self):
        for number, phone in enumerate(self.racers):
            port = await phone.line.listen()
            phone.socket = await self.open(f"ws://127.0.0.1:{port}/ws/join/{self.code}", phone.take)
            await phone.socket.send(json.dumps({"type": "join", "name": f"Игрок {number}"}))
        # Long enough for the first pings to give every phone a clock.
        await asyncio.sleep(3)

    async def race(self):
        """Whether the fastest finger won: really, and by each of two simpler rules."""
        while self.phase != "Reading":
            await self.act()
        await asyncio.sleep(0.3)
        opened_at = time.monotonic()
        await self.act()
        presses = await asyncio.gather(*(phone.race(opened_at) for phone in self.racers))
        await self.until(lambda: self.phase == "Answering")
        fastest = min(presses, key=lambda press: press.reaction)
        return {
            "ours": presses[int(ANSWERER.search(self.shown["controls"])[1])] is fastest,
            "arrival": min(presses, key=arrival) is fastest,
            "stamp": earliest_stamp(presses) is fastest,
        }


def arrival(press):
    """Had the phone lit as soon as it heard."""
    return press.heard + press.reaction + press.upload


def earliest_stamp(presses):
    closes = min(map(arrival, presses)) + STAMP_WINDOW_SECONDS
    in_time = (press for press in presses if arrival(press) <= closes)
    return min(in_time, key=lambda press: press.heard + press.reaction + press.clock_error)
