"""Whole games in each way to play, with a note of all that the screens were promised."""

import asyncio
import re
from collections import Counter
from contextlib import suppress
from functools import partial
from itertools import cycle, product
from pathlib import Path

from websockets.exceptions import ConnectionClosed

from games.engine.quiz.settings import WAYS
from tests.rooms.screens import HungUp

THEMES, PRICES, ROUNDS = 3, 3, 2
ANSWER = "Owl"
BET = 100
PRESS_SECONDS = 0.02
PHASE = re.compile(r'data-phase="(\w+)')
OPENING = re.compile(r'data-opening="(\d+)')
OPEN_ROOMS = f"""
import sys; sys.path.append({str(Path(__file__).parents[2])!r})
from tests.faults.four_ways import open_rooms
open_rooms(%d)
"""


def open_rooms(each):
    """Runs in the server's own `shell`, and prints a line of codes for each way."""
    from msgspec.structs import replace

    from games.quiz_setup.to_script import make_lineup
    from packs import draft
    from rooms.quiz.opening import open_room

    asked = {"content": (draft.Item(text="Who hoots?"),), "right": (ANSWER,)}
    row = tuple(draft.Question(price=100 * (place + 1), **asked) for place in range(PRICES))
    board = draft.Round(themes=(draft.Theme(name="Birds", questions=row),) * THEMES)
    final = draft.Round(final=True, themes=(draft.Theme(name="Night", questions=row[:1]),))
    pack = draft.Pack(title="Birds", rounds=(*(board,) * ROUNDS, final))
    for way in WAYS.values():
        # A server lives for less time than these waits take.
        rules = replace(way, false_start_lock_ms=0, buzz_grace_ms=20)
        print(*(open_room(partial(make_lineup, pack, rules)) for _ in range(each)))


def add_rooms(server, each):
    lines = server.run("shell", "-c", OPEN_ROOMS % each).stdout.splitlines()[-len(WAYS) :]
    return dict(zip(WAYS, map(str.split, lines), strict=True))


class Game:
    """Every answer is right, so that scores only grow. `tally` counts what was confirmed."""

    def __init__(self, party, tally: Counter):
        self.party, self.tally = party, tally
        self.cells = cycle(product(range(THEMES), range(PRICES)))
        self.pressers = cycle(party.phones)
        # Bets and hand-ins, by scene and name. Only the last of them changes the scene.
        self.slips = {}
        # The buzzer's light is shown before it is saved, by design.
        self.lit_scene = None

    @property
    def phase(self):
        return PHASE.search(self.party.host.parts["controls"])[1]

    async def play(self):
        """Until the game or the server ends."""
        with suppress(HungUp, ConnectionClosed):
            while self.phase != "Results":
                await self.step()
                await self.party.host.catch_up()

    async def step(self):
        match self.phase:
            case "Picking":
                theme, index = next(self.cells)
                await self.lead("open_cell", theme=theme, index=index, may_fail=True)
            case "Reading":
                self.lit_scene = self.party.host.scene + 1
                await self.lead("next")
            case "Open":
                await self.race()
            case "Answering" | "Alone":
                pressed = self.phase == "Answering"
                await self.lead("judge", correct=True)
                self.tally["presses_won"] += pressed
            case "Betting":
                await self.write("bets", type="bet", amount=BET)
            case "Writing":
                await self.write("typed_answers", type="hand_in", text=ANSWER, typed=True)
            case "Revealing":
                if not await self.lead("judge", correct=True, may_fail=True):
                    await self.lead("next")
            case _:
                await self.lead("next")

    async def lead(self, kind, may_fail=False, **fields):
        outcome = await self.move(self.party.host, self.party.host.scene, {"type": kind, **fields})
        assert may_fail or outcome == "done", (self.phase, kind, outcome)
        self.tally["moves"] += outcome == "done"
        return outcome == "done"

    async def race(self):
        """A press before the light costs nothing, and the next step tries again."""
        phone = self.party[next(self.pressers)]
        await phone.catch_up()
        if opening := OPENING.search(phone.parts["stage"]):
            await self.move(phone, phone.scene, {"type": "press", "opening": int(opening[1])})
        await asyncio.sleep(PRESS_SECONDS)

    async def write(self, counted_as, **action):
        scene = self.party.host.scene
        for name, phone in self.party.phones.items():
            if (scene, name) not in self.slips and await self.move(phone, scene, action) == "done":
                self.slips[scene, name] = action
                self.tally.update(["moves", counted_as])

    async def move(self, screen, scene, action):
        return await screen.ask(type="move", scene=scene, action=action)

    async def last_shown(self):
        """The latest scene on any screen that had to be saved, and the scores on the host's."""
        for screen in self.party.screens:
            await screen.last_words()
        scene = max(screen.scene for screen in self.party.screens)
        return scene - (scene == self.lit_scene), self.party.scores

    async def resume(self, party, shown):
        """Goes on in the room as it came back, and notes whether that lacks anything shown."""
        self.party, (scene, scores) = party, shown
        now, kept = party.host.scene, party.scores
        lost = now < scene or any(kept[name] < score for name, score in scores.items())
        if self.phase not in ("Lobby", "Results"):
            assert await party.host.ask(type="pause", paused=False) == "done"
        self.slips = {key: action for key, action in self.slips.items() if key[0] == now}
        for (_scene, name), action in self.slips.items():
            # The room takes a second one only if it has forgotten the first.
            lost |= await self.move(party[name], now, action) == "done"
        await party.host.catch_up()
        self.tally["lost"] += lost
