"""Our server with the real engine, templates and saving, on a pack the size of the baseline's."""

import asyncio
import json
import re
import time
from contextlib import contextmanager
from functools import partial
from itertools import count, cycle, product
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks.load.client import LoadedRoom
from tests.rooms.remote import Browser
from tests.rooms.screens import edited
from tests.server import Server

THEMES, PRICES, ROUNDS = 6, 5, 3
RAISED_LIMITS = {
    "JEOPARDY_MAX_CONNECTIONS": "10000",
    "JEOPARDY_MAX_MESSAGES_A_SECOND": "1000",
}
OPEN_ROOMS = f"""
import sys; sys.path.append({str(Path(__file__).parents[3])!r})
from tests.benchmarks.load.ours import open_rooms
open_rooms(%d, %d)
"""
PHASE = re.compile(r'data-phase="(\w+)')
OPENING = re.compile(r'data-opening="(\d+)')
# The buzzer lights 60 ms after it is opened, plus half a round trip.
LIGHT_SECONDS = 0.09


def open_rooms(rooms, grace_ms=0):
    """Runs in the server's own `shell`."""
    from games.engine.quiz.settings import Settings
    from games.quiz_setup.to_script import make_lineup
    from packs import draft
    from rooms.quiz.opening import open_room

    text = draft.Item(
        kind="text", text="Какой режиссёр снял этот известный фильм о далёкой планете?"
    )
    questions = tuple(
        draft.Question(price=100 * (row + 1), content=(text,), right=("Тарковский",))
        for row in range(PRICES)
    )
    themes = tuple(
        draft.Theme(name=f"Тема номер {number} про кино", questions=questions)
        for number in range(THEMES)
    )
    pack = draft.Pack(title="Кино", rounds=(draft.Round(themes=themes),) * ROUNDS)
    rules = Settings(buzz_open_ms=120_000, buzz_grace_ms=grace_ms, answer_reveal_ms=0)
    print(*(open_room(partial(make_lineup, pack, rules)) for _ in range(rooms)))


@contextmanager
def server_with_rooms(folder, rooms, grace_ms=0):
    """Yields the server, its rooms' codes, and the host's cookie."""
    with TemporaryDirectory(dir=folder) as data, Server(data, env=RAISED_LIMITS) as server:
        yield server, add_rooms(server, rooms, grace_ms), sign_in(server)
        assert "Traceback" not in server.output, server.output


def add_rooms(server, rooms, grace_ms=0):
    return server.run("shell", "-c", OPEN_ROOMS % (rooms, grace_ms)).stdout.splitlines()[-1].split()


def sign_in(server):
    host = Browser(server)
    host.fetch(server.host_key_path)
    return "; ".join(f"{cookie.name}={cookie.value}" for cookie in host.cookies)


@contextmanager
def serving(folder, rooms, phones):
    """Yields the process's id and its rooms, not yet connected."""
    with server_with_rooms(folder, rooms) as (server, codes, cookie):
        yield server.process.pid, lambda: [Room(server, code, cookie, phones) for code in codes]


class Room(LoadedRoom):
    """The cycle has a fifth action that the baseline lacks: back from the answer to the board."""

    def __init__(self, server, code, cookie, phones):
        super().__init__()
        self.url = f"ws://127.0.0.1:{server.port}/ws/%s/{code}"
        self.origin, self.cookie, self.phones = server.url, cookie, phones
        self.phase = self.scene = self.opening = None
        self.tokens = []
        self.shown = {}
        self.cells = cycle(product(range(THEMES), range(PRICES)))
        self.ids = count()

    async def gather(self):
        self.host = await self.connect("host", self._take_as_host)
        await self.connect("board", self._take)
        await self.seat_phones()
        await self.until(lambda: self.phase == "Lobby")
        while self.phase != "Picking":
            await self.act()

    async def seat_phones(self):
        self.pressers = []
        for number in range(self.phones):
            phone = await self.connect("join", self._take if number else self._take_as_witness)
            await phone.send(json.dumps({"type": "join", "name": f"Игрок {number}"}))
            await self.until(lambda: len(self.tokens) > len(self.pressers))
            self.pressers.append(phone)
        self.presser = cycle(self.pressers)

    async def connect(self, page, on_message):
        headers = {"Accept-Language": "ru"} | ({"Cookie": self.cookie} if page == "host" else {})
        url = self.url % page
        return await self.open(url, on_message, origin=self.origin, additional_headers=headers)

    async def act(self):
        sender, action = self.host, {"type": "next"}
        if self.phase == "Picking":
            theme, index = next(self.cells)
            action = {"type": "open_cell", "theme": theme, "index": index}
        elif self.phase == "Open":
            await asyncio.sleep(self.last_update_at + LIGHT_SECONDS - time.perf_counter())
            sender, action = next(self.presser), {"type": "press", "opening": self.opening}
        elif self.phase == "Answering":
            action = {"type": "judge", "correct": True}
        move = {"type": "move", "id": str(next(self.ids)), "scene": self.scene, "action": action}
        before, sent_at = self.phase, time.perf_counter()
        await sender.send(json.dumps(move))
        await self.until(lambda: self.phase != before)
        return sent_at

    def _take(self, message):
        if message.startswith(b'{"type":"update"'):
            self.count(message)
            return None
        fields = json.loads(message)
        if fields["type"] == "ping":
            return json.dumps({"type": "pong", "n": fields["n"], "sent": time.perf_counter()})
        if fields["type"] == "seated":
            self.tokens.append(fields["token"])
            self.news.set()
        return None

    def _take_as_host(self, message):
        answer = self._take(message)
        if update := self._follow(message, "controls"):
            self.phase, self.scene = PHASE.search(self.shown["controls"])[1], update["scene"]
            self.news.set()
        return answer

    def _take_as_witness(self, message):
        answer = self._take(message)
        if self._follow(message, "stage") and (opening := OPENING.search(self.shown["stage"])):
            self.opening = int(opening[1])
        return answer

    def _follow(self, message, slot):
        """The update, if it changes this slot."""
        update = json.loads(message)
        if edit := update.get("edits", {}).get(slot):
            update["parts"][slot] = edited(self.shown[slot], *edit)
        if slot in update.get("parts", ()):
            self.shown[slot] = update["parts"][slot]
            return update
        return None
