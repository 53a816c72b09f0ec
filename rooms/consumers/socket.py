"""One connection: its heartbeat, its limits, and the hand-off of commands to the room."""

import asyncio
import logging
from typing import Any

import msgspec
from channels.exceptions import StopConsumer
from django.conf import settings
from django.http import QueryDict

from rooms import protocol
from rooms.access import address_limits, keys, visitors
from rooms.clock import wall_ms
from rooms.consumers import heartbeat, registry
from rooms.consumers.base import DirectConsumer, Message
from rooms.consumers.session import Session
from rooms.live.connection import RECONNECT, Connection, RoomHandle
from rooms.screens.frames import reply_frame
from rooms.screens.words import language_asked, language_of
from rooms.storage import store

logger = logging.getLogger(__name__)

PING_GAP_S = 2.0
# A phone that has just connected needs a good clock before the next question.
FIRST_PINGS = 10
FIRST_PING_GAP_S = 0.1
# Past its address's limits, a phone has this long to show a seat's token.
TOKEN_TIMEOUT_S = 2.0
SIGN_IN_CHECK_S = 10.0


class SocketConsumer(DirectConsumer):
    def __init__(self, screen: protocol.Screen) -> None:
        self.screen = screen
        self.room: RoomHandle | None = None
        self.heard_at = wall_ms()
        self.allowance = float(settings.MAX_MESSAGES_A_SECOND)
        self.last_pong: dict[str, int] = {}
        self.token_wait: asyncio.Task[None] | None = None
        self.sign_in_check: asyncio.Task[None] | None = None
        self.counted_as: str | None = None
        self.owes_token: str | None = None

    async def __call__(self, *args: Any, **kwargs: Any) -> None:
        try:
            await super().__call__(*args, **kwargs)
        finally:
            self._detach()
            for task in filter(None, (self.token_wait, self.sign_in_check)):
                task.cancel()
            if self.counted_as is not None:
                address_limits.count_out(self.counted_as)

    async def websocket_connect(self, message: Message) -> None:
        self.connection = Connection(
            self.screen, _language(self.scope), self._send_text, self._hang_up
        )
        self.session = Session(self.code, self.scope)
        await self.send({"type": "websocket.accept"})
        if self.screen == "host" and not self.scope["user"].is_staff:
            await self._turn_away("signed_out")
            return
        key = QueryDict(self.scope.get("query_string", b"")).get("key", "")
        self.connection.may_preload = self.screen == "tv" and keys.is_tv_key(self.code, key)
        refusal = None if self.connection.is_hosts else self._count_against_address()
        if refusal is None:
            await self._enter()
        elif self.screen == "phone":
            self.owes_token = refusal
            self.token_wait = asyncio.create_task(self._turn_away_soon(refusal))
        else:
            await self._turn_away(refusal)

    @property
    def code(self) -> str:
        return str(self.scope["url_route"]["kwargs"]["code"])

    @property
    def address(self) -> str:
        return str((self.scope.get("client") or [""])[0])

    def _count_against_address(self) -> str | None:
        if address_limits.is_guessing(self.address):
            return "too_many_codes"
        if not address_limits.count_in(self.address, settings.MAX_CONNECTIONS):
            return "too_many_connections"
        self.counted_as = self.address
        return None

    async def _turn_away_soon(self, code: str) -> None:
        await asyncio.sleep(TOKEN_TIMEOUT_S)
        await self._turn_away(code)

    async def _enter_by_token(self, refusal: str, command: object) -> None:
        assert self.token_wait
        self.token_wait.cancel()
        self.owes_token = None
        tokens = _seat_tokens(command) if isinstance(command, protocol.Hello) else ()
        digest = await store.call(store.seat_digest, self.code, tokens) if any(tokens) else None
        if digest and address_limits.count_in(digest, address_limits.SOCKETS_A_SEAT):
            self.counted_as = digest
            await self._enter()
        else:
            await self._turn_away(refusal)

    async def _enter(self) -> None:
        try:
            self.room = await registry.find(self.code)
        except registry.Unreachable as error:
            logger.info("Room %s is out of reach: %s", self.code, error)
            await self._send_text(RECONNECT)
            await self._hang_up()
            return
        except store.Unreadable as error:
            logger.error("Cannot open a saved room: %s", error)
            await self._turn_away("unreadable")
            return
        if self.room is None:
            address_limits.note_wrong_code(self.address)
            await self._turn_away("no_room")
            return
        self.room.post("attach", connection=self.connection)
        if self.screen == "host":
            self.sign_in_check = asyncio.create_task(self._close_on_sign_out())
        await self._beat()

    async def _close_on_sign_out(self) -> None:
        """Or a borrowed phone would go on showing the answers."""
        while await self.session.is_host():  # noqa: ASYNC110
            await asyncio.sleep(SIGN_IN_CHECK_S)
        await self._turn_away("signed_out")

    async def websocket_receive(self, message: Message) -> None:
        if self.room is None and not self.owes_token:
            return
        wall = wall_ms()
        within_limit = self._spend_allowance(wall)
        try:
            command = protocol.decode(message.get("text") or "")
        except (msgspec.DecodeError, RecursionError):
            code = "bad_message" if within_limit else "too_fast"
            await self._send_json(type="refused", id="", code=code)
            return
        if self.owes_token:
            await self._enter_by_token(self.owes_token, command)
        if self.room and within_limit:
            if (vetted := await self.session.vet(command)) is None:
                await self._send_text(RECONNECT)
                await self._hang_up()
                return
            command = vetted
        if self.room is None:
            return
        if isinstance(command, protocol.Pong):
            await self._take_pong(self.room, command, wall)
        elif within_limit:
            self.room.post("command", connection=self.connection, command=command)
        else:
            await self._send_json(type="refused", id=command.id, code="too_fast")

    async def websocket_disconnect(self, message: Message) -> None:
        raise StopConsumer

    async def _take_pong(self, room: RoomHandle, pong: protocol.Pong, wall: int) -> None:
        if self.connection.round_trips.pong(pong.n, wall):
            now = room.now()
            self.last_pong = {"pong": pong.n, "pong_at": now}
            if pong.sent is not None:
                await self._send_json(type="clock", sent=pong.sent, now=now)
        room.post("round_trip", connection=self.connection)

    def _spend_allowance(self, wall: int) -> bool:
        rate = settings.MAX_MESSAGES_A_SECOND
        self.allowance = min(self.allowance + (wall - self.heard_at) * rate / 1000, rate)
        self.heard_at = wall
        if self.allowance < 1:
            return False
        self.allowance -= 1
        return True

    async def _beat(self) -> None:
        """The server asks, because a hidden tab slows its own timers but still answers."""
        if self.room is None:
            return
        trips, wall = self.connection.round_trips, wall_ms()
        if wall - self.heard_at >= settings.SILENCE_MS:
            logger.info(
                "Closed a screen silent for %d ms (JEOPARDY_SILENCE_MS)", settings.SILENCE_MS
            )
            await self._hang_up()
            return
        await self._send_json(
            type="ping", n=trips.ping(wall), now=self.room.now(), **self.last_pong
        )
        gap_s = FIRST_PING_GAP_S if trips.pings < FIRST_PINGS else PING_GAP_S
        heartbeat.call_after(gap_s, self._beat)

    async def _hang_up(self) -> None:
        self._detach()
        await self._send_quietly({"type": "websocket.close"})

    def _detach(self) -> None:
        if self.room:
            self.room.post("detach", connection=self.connection)
            self.room = None

    async def _turn_away(self, code: str) -> None:
        await self._send_json(type="closed", code=code)
        await self._hang_up()

    async def _send_json(self, **message: Any) -> None:
        await self._send_text(reply_frame(message, self.connection.language))

    async def _send_text(self, text: str) -> None:
        await self._send_quietly({"type": "websocket.send", "text": text})

    async def _send_quietly(self, message: Message) -> None:
        try:
            await self.send(message)
        except Exception as error:
            # The room writes to every socket in turn; one that is closing must not stop it.
            logger.debug("Dropped a frame for a closing socket: %r", error)


def _seat_tokens(hello: protocol.Hello) -> tuple[str, ...]:
    visitor = visitors.holder(hello.visitor_key)
    return (visitor.seat_token,) if visitor else (hello.token, *hello.others)


def _language(scope: Message) -> str:
    """The Mini App has no cookies, and names its language in the address."""
    headers, query = dict(scope["headers"]), QueryDict(scope.get("query_string", b""))
    usual = language_asked(headers.get(b"cookie", b""), headers.get(b"accept-language", b""))
    return language_of(query.get("language"), usual)
