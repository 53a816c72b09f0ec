"""The end of a relay in the process that runs the rooms."""

from collections.abc import Callable
from functools import partial
from typing import Any

from rooms import protocol
from rooms.clock import wall_ms
from rooms.cluster.relay import Relay
from rooms.live.connection import RECONNECT, Connection, RoomHandle


class OwnersEnd(Relay):
    """To its room, a screen in another process is a connection like any other."""

    def __init__(self, *args: Any, running: Callable[[str], RoomHandle | None]) -> None:
        super().__init__(*args)
        self._running = running
        self._screens: dict[int, tuple[RoomHandle, Connection]] = {}

    async def take(self, kind: str, *fields: Any) -> None:
        if kind == "beat":
            self.say("clock", fields[0], wall_ms())
        elif kind == "attach":
            self._attach(*fields)
        elif fields[0] in self._screens:
            self._pass_on(kind, *fields)

    async def drop_screens(self) -> None:
        for number in list(self._screens):
            self._pass_on("detach", number)

    def _attach(
        self, number: int, code: str, screen: protocol.Screen, language: str, may_preload: bool
    ) -> None:
        room = self._running(code)
        if room is None:
            self.say("frame", number, RECONNECT)
            self.say("hang_up", number)
            return
        send, hang_up = partial(self._tell, "frame", number), partial(self._tell, "hang_up", number)
        connection = Connection(screen, language, send, hang_up, may_preload=may_preload)
        self._screens[number] = room, connection
        room.post("attach", connection=connection)

    def _pass_on(self, kind: str, number: int, *fields: Any) -> None:
        room, connection = self._screens[number]
        if kind == "command":
            arrival = min(fields[0], wall_ms())
            room.post(kind, connection=connection, command=protocol.decode(fields[1]), wall=arrival)
        elif kind == "round_trip":
            connection.round_trips.typical_ms = fields[0]
            room.post(kind, connection=connection)
        else:
            del self._screens[number]
            room.post(kind, connection=connection)

    async def _tell(self, kind: str, *fields: Any) -> None:
        self.say(kind, *fields)
