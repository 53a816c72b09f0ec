"""A table with its phones, TV and administrator, over the sockets of `local.Site`."""

import asyncio
from random import Random

import msgspec

from games.engine.core import WHOLE_SEAT
from rooms.consumers import registry
from rooms.storage import store
from rooms.tables.listing import open_table
from tests.rooms.party import Party


class Table(Party):
    """`table["Anna"]` is her phone. The first name opened the table."""

    @classmethod
    async def open(cls, site, game, creator, *others, private=False, admin=False):
        code, token = await store.call(
            open_table, game, "Kitchen", creator, private=private, admin=admin
        )
        table = await cls(site, code).gather()
        table.phones[creator] = await table.visit(token)
        for name in others:
            await table.join(name)
        return table

    async def watch(self, name):
        phone = self.phones[name] = await self.visit()
        await self.ask(name, "join", name=name, watch=True)
        return phone

    async def ask(self, who, kind, **fields):
        assert await self.do(self[who], type=kind, **fields) == "done", self.said

    async def deal(self):
        for name, phone in self.phones.items():
            if phone.find("others-wait"):
                await self.ask(name, "play_next", game=self.match.game_key)
            if phone.find("ready"):
                await self.ask(name, "ready")
            elif phone.find("start"):
                await self.ask(name, "start")
        assert self.match.underway
        return self

    async def play_as_bots(self, moves, level):
        """Each phone in turn does what a bot would, and time passes when none has a move."""
        for number in range(moves):
            match, rng = self.match, Random(number)
            if not match.underway:
                return
            for name, phone in self.phones.items():
                view = match.game.view(match.state, self.seat(name), WHOLE_SEAT)
                if intent := match.game.bots[level](view, rng):
                    action = msgspec.to_builtins(intent.action)
                    await self.move(phone, action.pop("type"), **action)
                    break
            else:
                await self.wait(5000)

    async def wait(self, ms):
        self.site.wall.ms += ms
        self.running.post("tick")
        await self.catch_up()

    async def until_a_bot_has_moved(self, moved):
        """The clock stands still while a bot thinks, however slowly its worker starts."""
        async with asyncio.timeout(60):
            while not moved():
                if self.running.bots.thinking:
                    await asyncio.sleep(0.01)
                else:
                    await self.wait(500)

    @property
    def running(self):
        return registry._rooms[self.code]

    @property
    def match(self):
        """For arranging a test and knowing its secrets; assert on what the screens show."""
        return self.running.room.match

    def seat(self, name):
        return self.match.roster.named(name).number

    def log(self, screen):
        """The newest first."""
        entries = screen.slot("chat" if "chat" in screen.parts else "latest").having("data-line")
        return [" ".join(entry.text.split()) for entry in entries]
