"""Code → running room. A room is loaded for its first screen and let go when it has none."""

import asyncio
import contextvars
import logging
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

from django.db import DatabaseError

from rooms import invites, store
from rooms.consumers.room import RoomConsumer
from rooms.latency import wall_ms
from rooms.models import Room

logger = logging.getLogger(__name__)

ROUND_S = 5.0
EVICT_AFTER_MS = 120_000

_rooms: dict[str, RoomConsumer] = {}
_tasks: set[asyncio.Task[None]] = set()
_watch: asyncio.Task[None] | None = None


async def find(code: str) -> RoomConsumer | None:
    if code not in _rooms:
        match = await store.call(store.load, code)
        # Another screen may have started the room while this one was reading it.
        if match and code not in _rooms:
            _start(code, RoomConsumer(code, match))
    return _rooms.get(code)


def stop(code: str) -> None:
    if room := _rooms.pop(code, None):
        room.post("stop")


async def stop_all() -> None:
    for code in list(_rooms):
        stop(code)
    if _watch:
        _watch.cancel()
    await asyncio.gather(*_tasks, return_exceptions=True)


def _start(code: str, room: RoomConsumer) -> None:
    global _watch
    _rooms[code] = room
    _spawn(_run(code, room))
    if _watch is None or _watch.done():
        _watch = _spawn(_keep_watch(invites.current()))


def _spawn(work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    # A fresh context, since the task outlives the connection that started it.
    task = asyncio.create_task(work, context=contextvars.Context())
    _tasks.add(task)
    task.add_done_callback(_tasks.discard)
    return task


async def _run(code: str, room: RoomConsumer) -> None:
    """If a room ever dies, its screens reconnect and find it loaded afresh from its save."""
    last_words = {"type": "closed", "code": "no_room"}
    try:
        await room.run()
    except Exception:
        logger.exception("Room %s stopped", code)
        last_words = {"type": "reconnect"}
    finally:
        if _rooms.get(code) is room:
            del _rooms[code]
    if last_words["type"] == "closed" and (room.room.links or not room.inbox.empty()):
        with suppress(DatabaseError):
            if await store.call(_has_successor, code, room.saved.id):
                last_words = {"type": "reconnect"}
    await room.dismiss(**last_words)


def _has_successor(code: str, match_id: str) -> bool:
    """Asks the disk, since a room may run into its replacement before it is told to stop."""
    return Room.objects.filter(code=code).exclude(match_id=match_id).exists()


async def _keep_watch(invite: invites.Invite) -> None:
    """Shows a changed network address, and lets deserted rooms go."""
    while _rooms:
        await asyncio.sleep(ROUND_S)
        earlier, invite = invite, await asyncio.to_thread(invites.refresh)
        for code, room in list(_rooms.items()):
            if not room.room.links and wall_ms() - room.last_used > EVICT_AFTER_MS:
                stop(code)
            elif invite != earlier:
                room.post("refresh")
