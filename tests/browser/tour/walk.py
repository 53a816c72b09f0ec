"""Who is on the tour, and what is to be seen at a stop."""

import json
from contextlib import ExitStack, contextmanager
from itertools import count
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Page, expect
from websockets.sync.client import connect

from tests.browser.party import LAPTOP, PHONE, TIMEOUT_MS, TV, Party, type_name
from tests.browser.tour.content import names_for, words_for
from tests.rooms.remote import LAX_LIMITS
from tests.server import Server

ROOT = Path(__file__).parents[3]
SMALL_PHONE = {"width": 320, "height": 568}
SIZES = {
    "tv": (TV, LAPTOP),
    "host": (LAPTOP,),
    "phone": (PHONE, SMALL_PHONE),
    "rival": (PHONE, SMALL_PHONE),
    "page": (TV, LAPTOP, PHONE, SMALL_PHONE),
}
LOCALES = {"en": "en-US", "ru": "ru-RU"}

# A room answers in order, so all that it sent earlier comes before its refusal of this.
NONSENSE = {"type": "return", "seat": -1}
CATCH_UP = """
window.WebSocket = class extends WebSocket {
    constructor(...address) {
        super(...address);
        let arrive;
        this.addEventListener("message", (event) => {
            if (JSON.parse(event.data).id !== this.asked) return;
            event.stopImmediatePropagation();
            arrive();
        });
        this.asked = null;
        window.catchUp = (nonsense) => new Promise((resolve) => {
            arrive = resolve;
            this.asked = `tour-${Math.random()}`;
            this.send(JSON.stringify({ ...nonsense, id: this.asked }));
        });
    }
};
"""
SETTLE = """async () => {
    const frame = () => new Promise(requestAnimationFrame);
    await frame();
    const pictures = [...document.images].filter((one) => one.loading !== "lazy");
    await Promise.allSettled([document.fonts.ready, ...pictures.map((one) => one.decode())]);
    for (const animation of document.getAnimations()) {
        if (animation.effect.getComputedTiming().endTime < 5000) animation.finish();
    }
    await frame();
}"""


class Variant(NamedTuple):
    language: str = "en"
    players: int = 3
    long: bool = False
    hosted: bool = True

    def __str__(self):
        return f"{self.language}-{self.players}-{'long' if self.long else 'short'}"


class Stop(NamedTuple):
    """`screens` holds the pages worth a look here, by their kind in SIZES."""

    name: str
    screens: dict[str, Page]


def at_each_size(page, sizes):
    """Yields each size once the page has it, beginning with the one that needs no resizing."""
    for size in sorted(sizes, key=lambda size: size != page.viewport_size):
        if size != page.viewport_size:
            page.set_viewport_size(size)
        page.evaluate(SETTLE)
        yield f"{size['width']}x{size['height']}"


def tour_server(data_dir):
    return Server(data_dir, env=LAX_LIMITS)


def open_socket(server, page, code, cookies=()):
    return connect(
        f"ws://127.0.0.1:{server.port}/ws/{page}/{code}",
        additional_headers={"Cookie": "; ".join(f"{c['name']}={c['value']}" for c in cookies)},
        origin=server.url,
        proxy=None,
        max_queue=None,
        ping_interval=None,
    )


class Line:
    """A screen with no browser: only its socket."""

    ids = count()

    def __init__(self, socket):
        self.socket = socket
        self.scene = self.origin = None

    def ask(self, **command):
        asked = f"line-{next(self.ids)}"
        self.socket.send(json.dumps({**command, "id": asked}))
        while True:
            message = json.loads(self.socket.recv(TIMEOUT_MS / 1000))
            self.scene = message.get("scene", self.scene)
            self.origin = message.get("origin", self.origin)
            if message.get("id") == asked:
                return message

    def move(self, action, **fields):
        """A timer may change the scene just as a move is sent."""
        self.ask(**NONSENSE)
        if self.do(type="move", scene=self.scene, action=action, **fields, may_be="stale"):
            self.do(type="move", scene=self.scene, action=action, **fields)

    def do(self, may_be="ignored", **command):
        """Says whether it was refused as it `may_be`."""
        reply = self.ask(**command)
        # A correction that changes nothing is "ignored", and is as good as done.
        assert reply["type"] == "done" or reply["code"] in ("ignored", may_be), (command, reply)
        self.ask(**NONSENSE)
        return reply.get("code") == may_be


class Tour:
    """Seat 0 holds `phone` and seat 1 `rival`. The other players are bare sockets."""

    def __init__(self, party, variant, exits):
        self.party, self.variant, self.exits = party, variant, exits
        self.words = words_for(variant.language, variant.long)
        self.names = names_for(self.words, variant.players)
        self.requests = []
        self.screens = {}
        self.pack, self.code = self._set_up()
        self.host = self.device(LAPTOP)
        self.host.goto(party.url + party.server.host_key_path)
        self.director = self.line("host")
        self.director.ask(**NONSENSE)
        self.director.ask(**NONSENSE)

    def device(self, viewport, **options):
        page = self.party.device(viewport, **options)
        page.context.add_init_script(CATCH_UP)
        page.context.on("request", lambda request: self.requests.append(request.url))
        page.on("websocket", lambda socket: self.requests.append(socket.url))
        return page

    def line(self, page):
        cookies = self.host.context.cookies() if page == "host" else []
        socket = open_socket(self.party.server, page, self.code, cookies)
        return Line(self.exits.enter_context(socket))

    def switch_on(self, kind, path, size=None, **options):
        touch = {"has_touch": True, "is_mobile": True} if path == "join" else {}
        size = size or SIZES[kind][0]
        page = self.host if kind == "host" else self.device(size, **touch, **options)
        page.goto(f"{self.party.url}/{path}/{self.code}")
        expect(page.locator("[data-slot=stage] > *").first).to_be_visible()
        self.screens[kind] = page
        return page

    def sit_down(self, kind, seat):
        type_name(self.screens[kind], self.names[seat])
        expect(self.screens[kind].locator("#me .name")).to_have_text(self.names[seat])

    def move(self, kind, by=None, **fields):
        """The host's move, or with `by` the host's move for that seat."""
        seat = {} if by is None else {"seat": by}
        action = {"type": kind, **fields}
        self.director.move(action, **seat)

    def open(self, cell):
        self.move("give_turn", seat=0)
        self.move("open_cell", theme=cell[0], index=cell[1])

    def catch_up(self):
        self.director.ask(**NONSENSE)
        for page in self.screens.values():
            page.evaluate("(nonsense) => catchUp(nonsense)", NONSENSE)

    def stop(self, name, phase, only=None):
        """`only` names the screens that show something new here."""
        # Or the last question's phase could pass for this one's.
        self.catch_up()
        expect(self.host.locator("#controls")).to_have_attribute("data-phase", phase)
        self.catch_up()
        kinds = only.split() if only else self.screens
        return Stop(name, {kind: self.screens[kind] for kind in kinds})

    def _set_up(self):
        script = (
            f"import sys; sys.path.append({str(ROOT)!r});"
            "from tests.browser.tour.content import set_up;"
            f"set_up({self.variant.language!r}, {self.variant.long}, {self.variant.hosted})"
        )
        made = json.loads(self.party.server.run("shell", "-c", script).stdout.splitlines()[-1])
        return made["pack"], made["code"]


@contextmanager
def touring(browser, server, variant):
    party = Party(browser, server, LOCALES[variant.language])
    with ExitStack() as exits:
        exits.callback(party.close)
        yield Tour(party, variant, exits)
