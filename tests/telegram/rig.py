"""The bot and the site in the test's own process, each round run by hand."""

import asyncio
import json

from django.test import RequestFactory

from rooms.clock import calendar_ms
from rooms.consumers import remote_control
from rooms.storage import store
from rooms.telegram import bindings, views
from tests.rooms.table import Table
from tests.telegram.fake import init_data, key_in


class Rig:
    def __init__(self, site, telegram):
        # Not at the top, or every run of any test would wait for aiogram.
        from rooms.telegram import poller, sender, service

        self.site, self.telegram = site, telegram
        self.bot = service.connect()
        self.now = calendar_ms()
        self.poller = poller.Poller(self.bot, lambda command: remote_control.send(*command, "en"))
        self.sender = sender.Sender(self.bot, lambda: self.now)

    async def close(self):
        # The session's own `close` sleeps, for the sake of TLS.
        await (await self.bot.session.create_session()).close()

    async def round(self, after_ms=4000):
        """Returns the messages that arrived in it."""
        self.now += after_ms
        before = len(self.telegram.sent)
        await asyncio.gather(*map(self.sender.send, await self.sender.collect()))
        return self.telegram.sent[before:]

    async def texts(self, after_ms=4000):
        return [message["text"] for message in await self.round(after_ms)]

    async def tell(self, *args, **kwargs):
        self.telegram.say(*args, **kwargs)
        assert await self.poller.poll() == 0

    async def ask(self, *args, **kwargs):
        await self.tell(*args, **kwargs)
        [answer] = await self.round()
        return answer

    async def table(self, *users, game="stack-tac-toe", **where):
        key = key_in(await self.ask(f"/newgame {game}", **where))
        bound = await store.call(bindings.by_key, key)
        table = await Table(self.site, bound.binding.code).gather()
        table.key = key
        for user in users:
            table.phones[user["first_name"]] = await self.enter(table, user)
        return table

    async def token(self, key, user):
        """Straight to the view, since each new client reads all the static files."""
        request = RequestFactory().post("/telegram/sign-in", {"init_data": init_data(user, key)})
        return json.loads((await store.call(views.sign_in, request)).content)["token"]

    async def enter(self, table, user):
        phone = await table.connect("join")
        phone.telegram = await self.token(table.key, user)
        assert await table.do(phone, type="hello", telegram=phone.telegram) == "done"
        return phone
