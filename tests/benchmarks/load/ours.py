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

from rooms.clock import wall_ms
from tests.benchmarks.load.client import LoadedRoom
from tests.rooms.remote import Browser
from tests.rooms.screens import edited
from tests.server import INSTALLED_COMMAND, Server

THEMES, PRICES, ROUNDS = 6, 5, 3
RAISED_LIMITS = {
    "JEOPARDY_MAX_CONNECTIONS": "10000",
    "JEOPARDY_MAX_MESSAGES_A_SECOND": "1000",
}
OPEN_ROOMS = f"""
import sys; sys.path.append({str(Path(__file__).parents[3])!r})
from tests.benchmarks.load.ours import open_rooms
open_rooms(%d, %d, %d)
"""
PHASE = re.compile(r'data-phase="(\w+)')
OPENING = re.compile(r'data-opening="(\d+)')
OPENS_AT = re.compile(r'data-opens-at="(\d+)')


def film_pack(rounds):
    """No two questions are alike, or the room would draw one and reuse it."""
    from packs import draft

    numbers = count(1)

    def question(row):
        number = next(numbers)
        text = f"Какой режиссёр снял этот известный фильм о далёкой планете {number}?"
        content = (draft.Item(kind="text", text=text),)
        return draft.Question(
            price=100 * (row + 1), content=content, right=(f"Тарковский {number}",)
        )

    def theme(number):
        questions = tuple(map(question, range(PRICES)))
        return draft.Theme(name=f"Тема номер {number} про кино", questions=questions)

    boards = (draft.Round(themes=tuple(map(theme, range(THEMES)))) for _ in range(rounds))
    return draft.Pack(title="Кино", rounds=tuple(boards))


def open_rooms(rooms, grace_ms=0, rounds=ROUNDS):
    """Runs in the server's own `shell`. The pack is in the library, which notes what is played."""
    from games.engine.quiz.settings import Settings
    from games.quiz_setup.to_script import make_lineup
    from packs.importing import store
    from packs.validation import question_ids
    from rooms.quiz.opening import open_room

    pack = film_pack(rounds)
    ids = question_ids(store(pack, open_file=None))
    rules = Settings(buzz_open_ms=120_000, buzz_grace_ms=grace_ms, answer_reveal_ms=0)
    print(*(open_room(partial(make_lineup, pack, rules, question_ids=ids)) for _ in range(rooms)))


@contextmanager
def server_with_rooms(folder, rooms, grace_ms=0, rounds=ROUNDS, command=INSTALLED_COMMAND):
    """Yields the server, its rooms' codes, and the host's cookie."""
    with TemporaryDirectory(dir=folder) as data, Server(data, command, env=RAISED_LIMITS) as server:
        yield server, add_rooms(server, rooms, grace_ms, rounds), sign_in(server)
        assert "Traceback" not in server.output, server.output


def add_rooms(server, rooms, grace_ms=0, rounds=ROUNDS):
    script = OPEN_ROOMS % (rooms, grace_ms, rounds)
    return server.run("shell", "-c", script).stdout.splitlines()[-1].split()


def sign_in(server):
    host = Browser(server)
    host.fetch(server.host_key_path)
    return "; ".join(f"{cookie.name}={cookie.value}" for cookie in host.cookies)


@contextmanager
def serving(folder, rooms, phones, rounds=ROUNDS):
    """Yields the process's id and its rooms, not yet connected."""
    with server_with_rooms(folder, rooms, rounds=rounds) as (server, codes, cookie):
        yield server.process.pid, lambda: [Room(server, code, cookie, phones) for code in codes]


class Room(LoadedRoom):
    """The cycle has a fifth action that the baseline lacks: back from the answer to the board.

    Updates are only stored as they come, like the baseline's, and read between actions.
    """

    def __init__(self, server, code, cookie, phones):
        super().__init__()
        self.url = f"ws://127.0.0.1:{server.port}/ws/%s/{code}"
        self.origin, self.cookie, self.phones = server.url, cookie, phones
        self.controls, self.stage = Slot("controls"), Slot("stage")
        self.tokens = []
        self.cells = cycle(product(range(THEMES), range(PRICES)))
        self.ids = count()

    @property
    def phase(self):
        return self.controls.find(PHASE)

    async def gather(self):
        self.host = await self.connect("host", partial(self._take, slot=self.controls))
        await self.connect("board", self._take)
        pressers = []
        for number in range(self.phones):
            take = partial(self._take, slot=None if number else self.stage)
            pressers.append(await self.connect("join", take))
            await pressers[-1].send(json.dumps({"type": "join", "name": f"Игрок {number}"}))
            await self.until(lambda: len(self.tokens) == len(pressers))
        self.presser = cycle(pressers)
        await self.updated_since(0)
        while self.phase != "Picking":
            await self.act()

    async def connect(self, page, on_message):
        headers = {"Accept-Language": "ru"} | ({"Cookie": self.cookie} if page == "host" else {})
        url = self.url % page
        return await self.open(url, on_message, origin=self.origin, additional_headers=headers)

    async def act(self):
        phase, sender, action = self.phase, self.host, {"type": "next"}
        if phase == "Picking":
            theme, index = next(self.cells)
            action = {"type": "open_cell", "theme": theme, "index": index}
        elif phase == "Open":
            opening = int(self.stage.find(OPENING))
            lights_at = int(self.stage.find(OPENS_AT)) + self.stage.update["origin"]
            await asyncio.sleep((lights_at + 1 - wall_ms()) / 1000)
            sender, action = next(self.presser), {"type": "press", "opening": opening}
        elif phase == "Answering":
            action = {"type": "judge", "correct": True}
        scene = self.controls.update["scene"]
        move = json.dumps(
            {"type": "move", "id": str(next(self.ids)), "scene": scene, "action": action}
        )
        updates, sent_at = self.updates, time.perf_counter()
        await sender.send(move)
        await self.updated_since(updates)
        while self.phase == phase:
            await self.updated_since(self.updates)
        return sent_at

    def _take(self, message, slot=None):
        if message.startswith(b'{"type":"update"'):
            self.count(message)
            if slot:
                slot.unread.append(message)
        elif message.startswith(b'{"type":"ping"'):
            return json.dumps({"type": "pong", "n": json.loads(message)["n"], "sent": None})
        elif message.startswith(b'{"type":"seated"'):
            self.tokens.append(json.loads(message)["token"])
            self.news.set()
        return None


class Slot:
    """One place on a screen."""

    def __init__(self, name):
        self.name, self.unread, self.html, self.update = name, [], "", None

    def find(self, pattern):
        while self.unread:
            self.update = json.loads(self.unread.pop(0))
            if edit := self.update.get("edits", {}).get(self.name):
                self.html = edited(self.html, *edit)
            self.html = self.update["parts"].get(self.name, self.html)
        return pattern.search(self.html)[1]
