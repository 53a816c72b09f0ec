"""A real server on loopback, used as a browser would use it."""

from http.cookiejar import CookieJar
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from tests.rooms.markup import parse
from tests.rooms.party import Party, opening
from tests.rooms.screens import TIMEOUT_SECONDS, HungUp, Screen

# Test screens answer no pings, and play faster than any finger.
LAX_LIMITS = {"JEOPARDY_SILENCE_MS": "3600000", "JEOPARDY_MAX_MESSAGES_A_SECOND": "100000"}
UNHURRIED = {
    "buzz_open_ms": 120,
    "buzz_reopen_min_ms": 60,
    "answer_reveal_ms": 0,
    "false_start_lock_ms": 0,
}


class Browser:
    def __init__(self, server):
        self.server = server
        self.cookies = CookieJar()
        self.opener = build_opener(ProxyHandler({}), HTTPCookieProcessor(self.cookies))

    def fetch(self, path, form=None, headers=()):
        """The response after any redirects, even a refusal, with its `body` as text."""
        data = urlencode(form).encode() if form else None
        try:
            request = Request(self.server.url + path, data, dict(headers))
            response = self.opener.open(request, timeout=TIMEOUT_SECONDS)
        except HTTPError as refusal:
            response = refusal
        with response:
            response.body = response.read().decode(errors="replace")
        return response


class Wire:
    def __init__(self, socket):
        self.socket = socket
        self.send, self.close = socket.send, socket.close

    async def recv(self):
        try:
            return await self.socket.recv()
        except ConnectionClosed as closed:
            raise HungUp from closed


class Site:
    def __init__(self, server):
        self.server = server
        self.host = Browser(server)
        self.wires = []

    async def __aenter__(self):
        return self

    async def __aexit__(self, *exception):
        for wire in self.wires:
            await wire.close()

    async def connect(self, page, code):
        cookies = "; ".join(f"{cookie.name}={cookie.value}" for cookie in self.host.cookies)
        socket = await connect(
            f"ws://127.0.0.1:{self.server.port}/ws/{page}/{code}",
            additional_headers={"Cookie": cookies} if page == "host" else {},
            origin=self.server.url,
            proxy=None,
            max_queue=None,
            ping_interval=None,
            open_timeout=TIMEOUT_SECONDS,
        )
        self.wires.append(Wire(socket))
        return Screen(self.wires[-1])

    def open(self):
        """Signs in and opens a room on the pack that /host offers first."""
        page = parse(self.host.fetch(self.server.host_key_path).body)
        form = {**filled_in(page), **UNHURRIED}
        return self.host.fetch("/host", form).url.removeprefix(f"{self.server.url}/host/")

    async def party(self, *names):
        return await Party(self, self.open()).gather(*names)


def filled_in(page):
    """What the page's first form with a choice of packs would send if left as it is."""
    form = next(form for form in page if form.tag == "form" and form.by_id("id_buzz_open_ms"))
    values = {}
    for field in form.having("name"):
        if field.tag == "select":
            values[field["name"]] = field.having("selected")[0]["value"]
        elif field.tag == "input" and (
            field["type"] not in ("radio", "checkbox") or "checked" in field.attributes
        ):
            values[field["name"]] = field.attributes.get("value", "on")
    return values


async def win_the_race(party, name):
    """Presses until one counts; under UNHURRIED a false start costs nothing."""
    phone = party[name]
    while phone.find("buzzer"):
        await party.attempt(phone, "press", opening=opening(phone))
    await party.catch_up()
    assert party.answerers == [name]
