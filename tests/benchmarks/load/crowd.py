"""A room in which everyone answers: phones that join, type, hand in and wait for a verdict."""

import asyncio
import json
import random
import re
import time
from functools import partial
from itertools import count
from pathlib import Path

from websockets.asyncio.client import connect

from tests.rooms.remote import Browser
from tests.rooms.screens import edited

DRAFT_GAP_SECONDS = 0.25
TYPING_SECONDS = 3
HANDING_IN_SECONDS = 2
TIMEOUT_SECONDS = 60
RIGHT = "Андрей Тарковский"
REPLIES = (*(RIGHT,) * 4, "Стэнли Кубрик", "Содерберг", "Никита Михалков")
IN_SHELL = f"""
import sys; sys.path.append({str(Path(__file__).parents[3])!r})
from tests.benchmarks.load import crowd
"""
OPEN_ROOM = f"{IN_SHELL}crowd.open_room()"
PLAY_ON = f"{IN_SHELL}crowd.play_on(%r, %d)"
PHASE = re.compile(r'data-phase="(\w+)')
PLAYER = re.compile(r'data-player="([^"]+)')
SCORE = re.compile(r'data-score="(-?\d+)')

_ids = count()


def open_room():
    """Runs in the server's own `shell`."""
    from games.engine.quiz.settings import WAYS
    from games.quiz_setup.to_script import make_lineup
    from packs import draft
    from rooms.quiz import opening

    text = draft.Item(kind="text", text="Какой режиссёр снял фильм о планете Солярис?")
    questions = tuple(
        draft.Question(price=1000 * row, content=(text,), right=(RIGHT,)) for row in range(1, 6)
    )
    themes = tuple(draft.Theme(name=f"Кино {number}", questions=questions) for number in range(7))
    pack = draft.Pack(title="Кино", rounds=(draft.Round(themes=themes),) * 2)
    print(opening.open_room(partial(make_lineup, pack, WAYS["everyone"])))


def play_on(code, questions):
    """Plays the saved match with no sockets, and saves it. Runs in the server's own `shell`."""
    from games.engine.quiz.actions import HandIn, Next
    from games.engine.quiz.phases import Picking, Writing
    from rooms.match.match import Sender
    from rooms.storage import store

    saved, chance, wall = store.load(code), random.Random(0), count(step=50)
    match = saved.awake(0)
    while not (len(match.state.log) == questions and isinstance(match.state.phase, Picking)):
        seats = match.roster.seats if isinstance(match.state.phase, Writing) else ()
        for seat in chance.sample(seats, len(seats)):
            match, _step = match.play(HandIn(chance.choice(REPLIES)), Sender(seat, next(wall)))
        match, _step = match.play(Next(), Sender("host", next(wall)))
    store.save(match, saved, saved.revision)


class Screen:
    """It keeps its fragments and answers pings as a page does, and counts all that it is sent."""

    def __init__(self, crowd, page):
        self.crowd, self.page = crowd, page
        self.parts, self.replies = {}, {}
        self.scene = self.token = None
        self.is_heard = False
        self.news = asyncio.Event()

    async def connect(self):
        server, cookie = self.crowd.server, self.crowd.cookie
        self.socket = await connect(
            f"ws://127.0.0.1:{server.port}/ws/{self.page}/{self.crowd.code}",
            additional_headers={"Accept-Language": "ru", "Cookie": cookie * (self.page == "host")},
            origin=server.url,
            proxy=None,
            ping_interval=None,
            compression=None,
            open_timeout=TIMEOUT_SECONDS,
        )
        self.parts = {}
        self.reader = asyncio.create_task(self._read())
        return self

    def close(self):
        self.reader.cancel()
        self.socket.transport.abort()

    async def until(self, condition):
        async with asyncio.timeout(TIMEOUT_SECONDS):
            while not condition():
                self.news.clear()
                await self.news.wait()

    async def ask(self, **command):
        """A refusal fails the benchmark."""
        command_id = str(next(_ids))
        await self.socket.send(json.dumps({**command, "id": command_id}))
        await self.until(lambda: command_id in self.replies)
        reply = self.replies.pop(command_id)
        assert reply["type"] == "done", (command, reply)

    async def move(self, kind, **fields):
        await self.ask(type="move", scene=self.scene, action={"type": kind, **fields})

    async def _read(self):
        while True:
            frame = await self.socket.recv(decode=False)
            self.crowd.bytes += len(frame)
            match message := json.loads(frame):
                case {"type": "ping", "n": number}:
                    self.is_heard = "pong" in message
                    await self.socket.send(json.dumps({"type": "pong", "n": number, "sent": None}))
                case {"type": "update", "parts": parts}:
                    for slot, edit in message.get("edits", {}).items():
                        parts[slot] = edited(self.parts[slot], *edit)
                    self.parts |= parts
                    self.scene = message["scene"]
                case {"type": "seated"}:
                    self.token = message["token"]
                case {"id": command_id}:
                    self.replies[command_id] = message
            self.news.set()


class Crowd:
    """`seconds` holds each wait, from sending until a draft is acknowledged, or until the phone
    shows that its reply is in or what it won.
    """

    def __init__(self, server, code, cookie):
        self.server, self.code, self.cookie = server, code, cookie
        self.phones = []
        self.reset()

    def reset(self):
        self.bytes = 0
        self.seconds = {"draft": [], "hand_in": [], "verdict": []}

    @property
    def phase(self):
        found = PHASE.search(self.host.parts.get("controls", ""))
        return found and found[1]

    @property
    def scores(self):
        return [int(SCORE.search(phone.parts["me"])[1]) for phone in self.phones]

    def first_of_each_team(self):
        by_team = {PLAYER.search(phone.parts["me"])[1]: phone for phone in reversed(self.phones)}
        return list(by_team.values())

    def open_hosts_page(self):
        """It has the judge's dictionaries loaded while the guests join."""
        Browser(self.server).fetch(f"/host/{self.code}", headers={"Cookie": self.cookie})

    async def open_screens(self):
        self.host = await Screen(self, "host").connect()
        self.tv = await Screen(self, "board").connect()
        await self.host.until(lambda: self.phase)

    async def join(self, number, has_tv=True):
        phone = await Screen(self, "join").connect()
        self.phones.append(phone)
        await phone.ask(type="hello")
        await phone.ask(type="join", name=f"Игрок {number}")
        if not has_tv:
            await phone.ask(type="set_tv", has_tv=False)
        await phone.until(lambda: "me" in phone.parts)

    async def come_back(self, phone):
        await phone.connect()
        await phone.ask(type="hello", token=phone.token)
        await phone.until(lambda: "me" in phone.parts)

    async def lead_to(self, phase):
        while self.phase != phase:
            scene = self.host.scene
            await self.host.move("next")
            await self.host.until(lambda scene=scene: self.host.scene != scene)

    async def play_question(self, typists):
        await self.lead_to("Writing")
        await asyncio.gather(*(self._answer(one, number) for number, one in enumerate(typists)))
        await self.host.until(lambda: self.phase == "Checking")
        await self._judge()

    async def _answer(self, phone, number):
        """Drafts go by the clock, as a page's do, so a slow server is not sent fewer."""
        chance = random.Random(number)
        reply = chance.choice(REPLIES)
        await phone.until(lambda: phone.scene == self.host.scene)
        await asyncio.sleep(chance.uniform(0, DRAFT_GAP_SECONDS))
        drafts = round((TYPING_SECONDS + chance.uniform(0, HANDING_IN_SECONDS)) / DRAFT_GAP_SECONDS)
        async with asyncio.TaskGroup() as typing:
            for letters in range(1, drafts + 1):
                # No two drafts are alike, so none is drawn or sent for less.
                typing.create_task(self._draft(phone, f"{reply[:letters]} {letters} {number}"))
                await asyncio.sleep(DRAFT_GAP_SECONDS)
        sent_at = time.perf_counter()
        await phone.move("hand_in", text=reply)
        await phone.until(lambda: "data-draft" not in phone.parts["stage"])
        self.seconds["hand_in"].append(time.perf_counter() - sent_at)

    async def _draft(self, phone, text):
        sent_at = time.perf_counter()
        await phone.move("draft", text=text)
        self.seconds["draft"].append(time.perf_counter() - sent_at)

    async def _judge(self):
        async def learn(phone):
            await phone.until(lambda: phone.scene > scene)
            self.seconds["verdict"].append(time.perf_counter() - sent_at)

        scene = self.host.scene
        for phone in self.phones:
            await phone.until(lambda phone=phone: phone.scene == scene)
        before, sent_at = self.scores, time.perf_counter()
        await asyncio.gather(self.host.move("next"), *map(learn, self.phones))
        await self.host.until(lambda: self.phase == "AnswerShown")
        assert self.scores != before, "the verdicts have reached no phone"
        assert all(phone.is_heard for phone in self.phones), "a phone has answered no ping"

    def close(self):
        for screen in (self.host, self.tv, *self.phones):
            screen.close()
