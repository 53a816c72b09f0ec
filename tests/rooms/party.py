"""A host, a TV and phones in one room. After each act, every screen is up to date."""

import json


class Party:
    """`site` connects screens: see `local.Site` and `remote.Site`."""

    def __init__(self, site, code):
        self.site = site
        self.code = code
        self.phones = {}
        self.screens = []

    async def gather(self, *names):
        self.host = await self.connect("host")
        self.tv = await self.connect("board")
        await self.catch_up()
        for name in names:
            await self.join(name)
        return self

    def __getitem__(self, name):
        return self.phones[name]

    async def connect(self, page, **options):
        screen = await self.site.connect(page, self.code, **options)
        self.screens.append(screen)
        return screen

    async def visit(self, token="", others=(), **options):
        phone = await self.connect("join", **options)
        assert await self.do(phone, type="hello", token=token, others=others) == "done"
        phone.token = phone.token or token
        return phone

    async def join(self, name, **options):
        phone = self.phones[name] = await self.visit(**options)
        assert await self.do(phone, type="join", name=name) == "done"
        assert phone.token
        return phone

    async def drop(self, screen):
        self.screens.remove(screen)
        await screen.close()
        await self.catch_up()

    async def reload(self, name):
        await self.drop(self[name])
        self.phones[name] = await self.visit(self[name].token)
        return self[name]

    async def catch_up(self):
        # The first reply may share a batch with the change, and replies go before updates.
        for screen in self.screens[:1] + self.screens:
            await screen.catch_up()

    async def do(self, screen, **command):
        outcome = await screen.ask(**command)
        self.said = screen.last_reply.get("text")
        await self.catch_up()
        return outcome

    async def attempt(self, screen, kind, for_seat=None, **fields):
        action = {"type": kind, **fields}
        return await self.do(screen, type="move", scene=screen.scene, action=action, seat=for_seat)

    async def move(self, screen, kind, **fields):
        assert await self.attempt(screen, kind, **fields) == "done", (kind, self.phase)

    async def lead(self, kind, **fields):
        await self.move(self.host, kind, **fields)

    async def order(self, kind, **fields):
        assert await self.do(self.host, type=kind, **fields) == "done"

    async def undo(self):
        assert await self.do(self.host, **self.undo_command) == "done"

    @property
    def undo_command(self):
        return json.loads(self.host.find("undo")["data-command"])

    @property
    def phase(self):
        return self.host.find("controls")["data-phase"]

    @property
    def paused(self):
        return self.tv.find("paused") is not None

    @property
    def scores(self):
        """By name, as the host's fields have them."""
        fields = {field["id"]: field for field in self.host.slot("players").having("id")}
        return {
            field["value"]: int(fields[key.replace("name", "score")]["value"])
            for key, field in fields.items()
            if key.startswith("name-")
        }

    def is_offline(self, seat):
        return "offline" in self.host.find(f"player-{seat}").text

    @property
    def answerers(self):
        return [name for name, phone in self.phones.items() if phone.find("your-answer")]


def opening(phone):
    return int(phone.find("buzzer")["data-opening"])
