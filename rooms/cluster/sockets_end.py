"""The end of a relay in the process that holds the sockets of another's rooms."""

import asyncio
from collections import deque
from typing import Any

from msgspec.json import encode

from rooms.clock import wall_ms
from rooms.cluster.relay import Relay
from rooms.live.connection import RECONNECT, Connection
from rooms.live.latency import SAMPLES

FIRST_BEATS = 5


class SocketsEnd(Relay):
    """It also follows the owner's clock, so that presses are timed here and not after the relay."""

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        self.connections: dict[int, Connection] = {}
        self.settled = asyncio.Event()
        self._samples: deque[tuple[int, int]] = deque(maxlen=SAMPLES)
        self._offset_ms = 0

    def now(self) -> int:
        return wall_ms() + self._offset_ms

    def beat(self) -> None:
        self.say("beat", wall_ms())

    async def take(self, kind: str, *fields: Any) -> None:
        if kind == "clock":
            self._set_clock(*fields)
        elif connection := self.connections.get(fields[0]):
            await (connection.send(fields[1]) if kind == "frame" else connection.hang_up())

    async def drop_screens(self) -> None:
        self.settled.set()
        for connection in list(self.connections.values()):
            await connection.send(RECONNECT)
            await connection.hang_up()

    def _set_clock(self, sent: int, theirs: int) -> None:
        received = wall_ms()
        self._samples.append((received - sent, theirs - (sent + received) // 2))
        _shortest_trip, self._offset_ms = min(self._samples)
        if len(self._samples) < FIRST_BEATS:
            self.beat()
        else:
            self.settled.set()


class FarRoom:
    """What a socket talks to in place of a room that runs elsewhere."""

    def __init__(self, code: str, relay: SocketsEnd) -> None:
        self.code = code
        self.relay = relay

    def now(self) -> int:
        return self.relay.now()

    def post(self, kind: str, **fields: Any) -> None:
        relay, connection = self.relay, fields["connection"]
        if kind == "attach":
            relay.connections[connection.number] = connection
            relay.say(
                kind,
                connection.number,
                self.code,
                connection.screen,
                connection.language,
                connection.may_preload,
            )
        elif kind == "detach":
            relay.connections.pop(connection.number, None)
            relay.say(kind, connection.number)
        elif kind == "command":
            relay.say(kind, connection.number, relay.now(), encode(fields["command"]))
        elif kind == "round_trip":
            relay.say(kind, connection.number, connection.round_trips.typical_ms)
