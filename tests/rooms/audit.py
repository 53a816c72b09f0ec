"""Devices that keep every byte they get, and know which of a marked pack's secrets it holds."""

import html
import json
import re
from urllib.parse import unquote

from tests.rooms.marked_pack import CAT_PRICE, marked

BETS = {"Anna": 7_351_937, "Boris": 6_192_847}
NUMBERS = {str(CAT_PRICE): "cat_price"} | {str(bet): f"{n.lower()}_bet" for n, bet in BETS.items()}
LINK = re.compile(r"""(?:(?:src|href|action)=|url\(|from |import )["']([./][^"'#]*)""")


def secrets_in(text):
    readable = unquote(html.unescape(text)).lower()
    numbers = re.findall(r"\d+", readable)
    return {
        *re.findall(r"hidden(\w+?)within", readable),
        *(NUMBERS[n] for n in numbers if n in NUMBERS),
    }


class Witness:
    """One device: it keeps all that its socket says, and follows every link it is given."""

    def __init__(self, screen, download, pages=()):
        self.screen, self.download, self.pages = screen, download, pages
        self.knows = set()
        self.frames_read = 0
        self.fetched = set()

    async def look(self):
        frames = self.screen.frames[self.frames_read :]
        self.frames_read += len(frames)
        for frame in frames:
            await self.read(frame)
            for fragment in json.loads(frame).get("parts", {}).values():
                await self.read(fragment)
        for page in self.pages:
            await self.fetch(page)
        return self.knows

    async def read(self, text, folder=""):
        self.knows |= secrets_in(text)
        for link in LINK.findall(text):
            path = html.unescape(link if link.startswith("/") else f"{folder}/{link.lstrip('./')}")
            if path not in self.fetched and self.follows(path):
                await self.fetch(path)

    def follows(self, path):
        return bool(self.pages) or path.startswith("/media/")

    async def fetch(self, path):
        self.fetched.add(path)
        await self.read(await self.download(path), path.rpartition("/")[0])


class Audit:
    """The TV must know exactly what is public. A phone may know that and its owner's secrets.

    `download` gives what a guest's browser gets at a path. The TV also keeps reloading `pages`.
    """

    def __init__(self, party, download, pages=()):
        self.party = party
        self.public = set()
        self.own = {name: set() for name in party.phones}
        self.tv = Witness(party.tv, download, pages)
        self.host = Witness(party.host, download)
        self.phones = {name: Witness(phone, download) for name, phone in party.phones.items()}

    async def check(self, *revealed):
        self.public |= set(revealed)
        assert await self.tv.look() == self.public, self.party.phase
        for name, phone in self.phones.items():
            known = await phone.look()
            assert known - self.public - self.own[name] == set(), (name, self.party.phase)

        # A screen that has just connected is sent everything anew, by another path than changes.
        latecomers = [await self.party.connect("board"), await self.party.visit()]
        for screen in latecomers:
            await self.party.drop(screen)
            assert secrets_in("".join(screen.frames)) <= self.public

    async def lead(self, kind, reveals=(), **fields):
        await self.party.lead(kind, **fields)
        await self.check(*reveals)

    async def move(self, name, kind, reveals=(), **fields):
        await self.party.move(self.party[name], kind, **fields)
        await self.check(*reveals)

    async def write(self, name, kind, secret):
        self.own[name].add(secret)
        await self.move(name, kind, text=marked(secret))
        assert secret not in await self.host.look()
