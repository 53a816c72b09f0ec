"""Code → running room. A room is loaded for its first screen and let go when it has none."""

import asyncio
import logging
from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING

from django.conf import settings
from django.db import Error as DatabaseFailure

from rooms import invites
from rooms.clock import wall_ms
from rooms.consumers.room import RoomConsumer
from rooms.invites import tunnels
from rooms.live import tasks
from rooms.live.connection import RoomHandle
from rooms.match.match import Match
from rooms.storage import damaged_saves, store
from rooms.tables.listing import close_idle_tables

if TYPE_CHECKING:
    from rooms.cluster.node import Node

logger = logging.getLogger(__name__)

ROUND_S = 5.0
EVICT_AFTER_MS = 120_000
# A screen gives up on a silent socket after five seconds.
TIMEOUT_S = 4.0

_rooms: dict[str, RoomConsumer] = {}
_searches: dict[str, asyncio.Task[RoomHandle | None]] = {}
_watch: asyncio.Task[None] | None = None


class Unreachable(Exception):
    """The room may well exist, but the database or the cluster does not answer just now."""


async def find(code: str) -> RoomHandle | None:
    """Screens that ask at the same moment share one search."""
    if code in _rooms:
        return _rooms[code]
    if code not in _searches:
        _searches[code] = tasks.spawn(_search(code))
    return await asyncio.shield(_searches[code])


def stop(code: str) -> None:
    """Its screens reconnect, and find what the database holds under this code by then."""
    if not _stop_here(code) and settings.REDIS_URL:
        tasks.spawn(_node().ask_to_stop(code))


def may_be_running(code: str) -> bool:
    return code in _rooms or bool(settings.REDIS_URL)


def watched() -> list[Match]:
    """The matches that some screen shows. Any thread may ask."""
    return [one.room.match for one in list(_rooms.values()) if one.room.connections]


@cache
def _node() -> "Node":
    from rooms.cluster.node import Node

    return Node(_rooms, _stop_here)


async def _search(code: str) -> RoomHandle | None:
    try:
        is_shared = bool(settings.REDIS_URL) and await store.call(store.exists, code)
        if is_shared:
            async with asyncio.timeout(TIMEOUT_S):
                if far := await _node().reach(code):
                    return far
        loaded = await store.call(_load, code)
    except (TimeoutError, DatabaseFailure) as error:
        raise Unreachable(str(error)) from error
    finally:
        del _searches[code]
    return _start(code, *loaded) if loaded else None


def _load(code: str) -> tuple[Match, tunnels.Media] | None:
    close_idle_tables()
    try:
        match = store.take_over(code) if settings.REDIS_URL else store.load(code)
    except store.Damaged:
        damaged_saves.set_aside(code)
        raise
    return (match, tunnels.weigh(store.media_folder(match.id))) if match else None


def _start(code: str, match: Match, media: tunnels.Media) -> RoomConsumer:
    global _watch
    room = _rooms[code] = RoomConsumer(code, match, media)
    tasks.spawn(_run(code, room))
    if _watch is None or _watch.done():
        _watch = tasks.spawn(_keep_watch(invites.current()))
    return room


def _stop_here(code: str) -> bool:
    room = _rooms.pop(code, None)
    if room:
        room.post("stop")
    return room is not None


async def _run(code: str, room: RoomConsumer) -> None:
    """Unless the room is gone, its screens reconnect and find it loaded afresh from its save."""
    gone = False
    try:
        await room.run()
        _forget(code, room)
        with suppress(DatabaseFailure):
            has_screens = room.room.connections or not room.inbox.empty()
            gone = bool(has_screens) and not await store.call(store.exists, code)
    except Exception:
        logger.exception("Room %s stopped", code)
    finally:
        _forget(code, room)
    await room.dismiss(**({"type": "closed", "code": "no_room"} if gone else {"type": "reconnect"}))


def _forget(code: str, room: RoomConsumer) -> None:
    if _rooms.get(code) is room:
        del _rooms[code]


async def _keep_watch(invite: invites.Invite) -> None:
    """Shows a changed network address, and lets deserted rooms go."""
    while _rooms:
        await asyncio.sleep(ROUND_S)
        earlier, invite = invite, await asyncio.to_thread(invites.refresh)
        for code, room in list(_rooms.items()):
            if not room.room.connections and wall_ms() - room.last_used > EVICT_AFTER_MS:
                _stop_here(code)
            elif invite != earlier:
                room.post("refresh")
