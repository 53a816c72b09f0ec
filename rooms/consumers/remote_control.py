"""Commands for a running room from outside any socket, in whichever process the room is."""

import asyncio
import secrets

import msgspec
from django.utils.translation import gettext as _
from msgspec.structs import replace

from rooms.consumers import registry
from rooms.live.connection import RECONNECT, Connection, RoomHandle
from rooms.protocol import AnyCommand
from rooms.screens.words import ROOM_REFUSALS
from rooms.storage import store, trash

TIMEOUT_S = 10


class Failed(Exception):
    """The message is for the host and names the cause."""


async def send(code: str, command: AnyCommand, language: str) -> None:
    """Returns once the command is carried out and saved. The room takes us for a host's screen."""
    try:
        async with asyncio.timeout(TIMEOUT_S):
            room = await registry.find(code)
            if room is None:
                raise Failed(ROOM_REFUSALS["no_room"])
            await _converse(room, replace(command, id=secrets.token_hex(8)), language)
    except store.Unreadable:
        raise Failed(ROOM_REFUSALS["unreadable"]) from None
    except (registry.Unreachable, TimeoutError):
        raise _no_answer() from None


async def close(code: str) -> None:
    """Into the trash. Its record in the history stays."""
    await store.call(trash.throw_away, code)
    registry.stop(code)


async def _converse(room: RoomHandle, command: AnyCommand, language: str) -> None:
    frames: asyncio.Queue[str] = asyncio.Queue()
    connection = Connection("host", language, frames.put, lambda: frames.put(RECONNECT))
    room.post("attach", connection=connection)
    try:
        room.post("command", connection=connection, command=command)
        while (frame := await frames.get()) != RECONNECT:
            reply = msgspec.json.decode(frame)
            if reply["type"] == "done":
                return
            if reply["type"] in ("refused", "closed"):
                raise Failed(reply["text"])
        raise _no_answer()
    finally:
        room.post("detach", connection=connection)


def _no_answer() -> Failed:
    return Failed(_("The room did not answer. Look at it, and try again if nothing has changed."))
