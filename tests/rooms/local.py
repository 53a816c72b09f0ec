"""The real ASGI application in the test's own process, on a clock that moves only when told."""

import asyncio
from functools import partial

from games.engine.quiz.settings import Settings
from games.quiz_setup.to_script import make_lineup
from jeopardy.asgi import application
from rooms.consumers import registry
from rooms.invites.tunnels import Media
from rooms.live import tasks
from rooms.quiz.opening import open_room
from rooms.screens.frames import Renderer
from rooms.storage import store
from tests.rooms.evening import EVENING, NAMES, play_until
from tests.rooms.party import Party
from tests.rooms.screens import HungUp, Screen


class Wall:
    """Stands in for the `time` module."""

    ms = 5_000_000

    def perf_counter_ns(self):
        return self.ms * 1_000_000


class Wire:
    def __init__(self, path, headers):
        self.incoming, self.outgoing = asyncio.Queue(), asyncio.Queue()
        self.incoming.put_nowait({"type": "websocket.connect"})
        pairs = [(name.encode(), value.encode()) for name, value in headers.items()]
        path, _mark, query = path.partition("?")
        scope = {"type": "websocket", "path": path, "headers": pairs, "client": ("127.0.0.1", 1)}
        scope["query_string"] = query.encode()
        self.task = asyncio.create_task(application(scope, self.incoming.get, self.outgoing.put))

    async def send(self, content):
        field = "text" if isinstance(content, str) else "bytes"
        self.incoming.put_nowait({"type": "websocket.receive", field: content})

    async def recv(self):
        while (message := await self.outgoing.get())["type"] != "websocket.send":
            if message["type"] == "websocket.close":
                raise HungUp
        return message["text"]

    async def close(self):
        self.incoming.put_nowait({"type": "websocket.disconnect", "code": 1000})
        await self.task


class Site:
    def __init__(self, wall, host_cookie):
        self.wall = wall
        self.host_cookie = host_cookie
        self.wires = []

    async def connect(self, page, code, language="en", cookie=None, key=""):
        if cookie is None:
            cookie = self.host_cookie if page == "host" else ""
        headers = {"host": "quiz.local", "accept-language": language, "cookie": cookie}
        self.wires.append(Wire(f"/ws/{page}/{code}?key={key}", headers))
        return Screen(self.wires[-1])

    async def open(self, pack=EVENING, **rules):
        return await store.call(open_room, partial(make_lineup, pack, Settings(**rules)))

    async def party(self, *names, pack=EVENING, **rules):
        return await Party(self, await self.open(pack, **rules)).gather(*names)

    async def party_at(self, phase, **rules):
        party = await self.party(*NAMES, **rules)
        await play_until(party, phase)
        return party

    async def restart(self, party):
        """Forgets all that is not on disk, and returns the party with every screen reconnected."""
        await self.stop()
        self.wall.ms += 3_600_000
        again = await Party(self, party.code).gather()
        for name, phone in party.phones.items():
            again.phones[name] = await again.visit(phone.token)
        return again

    async def stop(self):
        for code in list(registry._rooms):
            registry._stop_here(code)
        if registry._watch:
            registry._watch.cancel()
        # An earlier test's loop may have closed on a ping that had just fallen due.
        await asyncio.gather(*tasks._running & asyncio.all_tasks(), return_exceptions=True)
        while self.wires:
            await self.wires.pop().close()


def fresh_renderer(running):
    """One that has drawn nothing yet. A game's colours are kept, as they depend on its past."""
    renderer = Renderer(running.room, Media())
    renderer.contexts._colours = running.renderer.contexts._colours
    renderer.contexts._sources = None
    return renderer
