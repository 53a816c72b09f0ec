"""The one consumer of a room: it takes messages in order, saves, and only then shows."""

import asyncio
import logging
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from functools import partial
from itertools import chain
from typing import Any

from channels.exceptions import StopConsumer
from django.db import Error as DatabaseFailure

from games.engine.core import Refused, Tick
from rooms.clock import wall_ms
from rooms.consumers.base import DirectConsumer, Message
from rooms.invites.tunnels import Media
from rooms.live import commands
from rooms.live.bots import Bots
from rooms.live.connection import Connection
from rooms.live.outbox import Reach
from rooms.live.room import AnyRoom, LiveRoom, RoomKind
from rooms.live.sleep import Pulse
from rooms.match.match import Match
from rooms.match.quiz import QuizMatch
from rooms.match.table import TableMatch
from rooms.protocol import BeatReport, Move, React
from rooms.quiz.kind import QUIZ_ROOM
from rooms.screens.frames import Frame, Renderer, reply_frame, with_text
from rooms.storage import health, store
from rooms.storage.codes import close_room
from rooms.tables.kind import TABLE_ROOM

logger = logging.getLogger(__name__)

SAVE_AGAIN_MS = 3000
# Each batch of messages costs a look at every screen, and some a whole save. In a crowd these two
# bound how often, so the work grows with the players and not with their square.
GATHER_MS = 15
CATCH_UP_MS = 250
KINDS: dict[type[Match], RoomKind[Any, Any]] = {QuizMatch: QUIZ_ROOM, TableMatch: TABLE_ROOM}


class RoomConsumer(DirectConsumer):
    def __init__(self, code: str, match: Match, media: Media) -> None:
        self.saved = match.awake(wall_ms())
        self.stored_revision = match.revision
        self.room: AnyRoom = LiveRoom(code, self.saved, KINDS)
        self.renderer = Renderer(self.room, media)
        self.bots = Bots(wake=partial(self.post, "refresh"))
        self.inbox: asyncio.Queue[Message] = asyncio.Queue()
        self.last_used = wall_ms()
        self._timer: asyncio.TimerHandle | None = None
        self._catch_up: asyncio.TimerHandle | None = None
        self._pulse = Pulse(on_gap=partial(self.post, "refresh"))

    def now(self) -> int:
        return wall_ms()

    def post(self, kind: str, **fields: Any) -> None:
        """Stamps the arrival now, however long the message then waits for its turn."""
        if kind in ("command", "round_trip"):
            connection, wall = fields["connection"], wall_ms()
            was_quiet, connection.heard_at = connection.is_quiet(wall), wall
            if was_quiet:
                self.post("refresh")
            if kind == "round_trip" and not connection.update_quality():
                return
        self.last_used = wall_ms()
        self.inbox.put_nowait({"type": f"room.{kind}", "wall": self.last_used, **fields})

    async def run(self) -> None:
        self._pulse.beat()
        try:
            await self({"type": "room"}, self.inbox.get)
        finally:
            self._pulse.stop()
            for timer in filter(None, (self._timer, self._catch_up)):
                timer.cancel()

    async def dismiss(self, **last_words: str) -> None:
        """Hangs up on every screen of a room that has ended, even one that is still in line."""
        connections = list(self.room.connections)
        while not self.inbox.empty():
            if (message := self.inbox.get_nowait())["type"] == "room.attach":
                connections.append(message["connection"])
        for connection in connections:
            await connection.send(reply_frame(last_words, connection.language))
            await connection.hang_up()

    async def dispatch(self, message: Message) -> None:
        """Messages that arrived together share one write and one frame for each screen."""
        if self._pulse.has_skipped():
            # No overdue timer may fire. The screens reconnect and find the last save, paused.
            logger.warning("Room %s stood still, and will be loaded again", self.room.code)
            self.inbox.put_nowait(message)
            raise StopConsumer
        await super().dispatch(message)
        if self.inbox.empty():
            await self._settle()

    async def room_attach(self, message: Message) -> None:
        self.room.attach(message["connection"])
        self.room.outbox.senders.add(message["connection"])
        self.room.outbox.owe(Reach.ONLOOKERS)

    async def room_detach(self, message: Message) -> None:
        self.room.detach(message["connection"])
        self.room.outbox.owe(Reach.EVERYONE)

    async def room_refresh(self, message: Message) -> None:
        """A connection, or something outside the room, has changed; settling shows it."""
        self.room.outbox.owe(Reach.EVERYONE)

    async def room_round_trip(self, message: Message) -> None:
        self.room.outbox.owe(Reach.ONLOOKERS)

    async def room_catch_up(self, message: Message) -> None:
        self._catch_up = None
        outbox = self.room.outbox
        outbox.due = max(outbox.due, outbox.behind)
        outbox.save_first |= self.room.match is not self.saved

    async def room_command(self, message: Message) -> None:
        connection, command = message["connection"], message["command"]
        outbox, wall = self.room.outbox, message["wall"]
        # Looking for lost phones takes a look at them all, so a batch does it once.
        if not outbox.replies or _is_due(self.room, wall):
            self._tick(wall)
        if connection.screen == "host":
            outbox.due = Reach.EVERYONE
        elif not isinstance(command, Move | React | BeatReport):
            outbox.senders.add(connection)
            outbox.owe(Reach.EVERYONE)
        try:
            commands.obey(self.room, connection, command, wall)
        except Refused as refused:
            self._refuse(connection, command.id, refused.code)
        except Exception:
            logger.exception("Room %s failed on %s", self.room.code, type(command).__name__)
            self._refuse(connection, command.id, "failed")
        else:
            if command.id:
                outbox.reply(connection, type="done", id=command.id)

    async def room_tick(self, message: Message) -> None:
        self.room.outbox.owe(Reach.EVERYONE)
        self._tick(message["wall"])
        self._guarded(self.bots.act, message["wall"])
        if self.room.save_failure:
            self.room.outbox.note_change()

    async def room_stop(self, message: Message) -> None:
        raise StopConsumer

    def _refuse(self, connection: Connection, command_id: str, code: str) -> None:
        """Worded now, since the room may hold another game by the time that it is sent."""
        refusal = {"type": "refused", "id": command_id, "code": code}
        message = with_text(refusal, connection.language, self.room.match.game_key)
        self.room.outbox.reply(connection, **message)

    def _tick(self, wall: int) -> None:
        self._guarded(self.room.kind.before_deadlines, wall)
        self._guarded(_meet_deadline, wall)

    def _guarded(self, chore: Callable[[AnyRoom, int], object], wall: int) -> object:
        room = self.room
        try:
            return chore(room, wall)
        except Exception:
            logger.exception("Room %s failed on its own move and is paused", room.code)
            self.bots.forget()
            if room.match.underway:
                room.change(room.match.pause(wall))
            return None

    async def _settle(self) -> None:
        room, wall = self.room, wall_ms()
        closes = self._guarded(room.kind.follow, wall)
        self._guarded(self.bots.think, wall)
        is_writing = room.is_crowd and bool(room.outbox.roles) and room.outbox.due < Reach.EVERYONE
        await self._show(
            await self._draw_while_saving() if room.outbox.save_first else self.renderer.frames()
        )
        # A crowd's drafts share a save, and so do presses with the end of their race.
        may_wait = is_writing or _is_due(room, wall + CATCH_UP_MS)
        if room.match is not self.saved and not (
            may_wait or await self._saved(self._start_saving())
        ):
            await self._show(self.renderer.frames())
        if closes and not room.save_failure:
            await store.call(close_room, room.code)
            raise StopConsumer
        self._arm_timer(wall)
        if (room.outbox.behind or room.match is not self.saved) and not self._catch_up:
            loop = asyncio.get_running_loop()
            self._catch_up = loop.call_later(CATCH_UP_MS / 1000, self.post, "catch_up")
        if is_writing and not _is_due(room, wall + GATHER_MS):
            await asyncio.sleep(GATHER_MS / 1000)

    async def _draw_while_saving(self) -> Iterator[Frame]:
        """Returns once the save has ended. If it failed, the room goes back and is drawn anew."""
        saving, frames, drawn = self._start_saving(), self.renderer.frames(), []
        while not saving.done() and (frame := next(frames, None)):
            drawn.append(frame)
        return chain(drawn, frames) if await self._saved(saving) else self.renderer.frames()

    def _start_saving(self) -> Future[None]:
        return store.start_saving(self.room.match, self.saved, self.stored_revision)

    async def _saved(self, saving: Future[None]) -> bool:
        """After a failure, the next command or a timer tries the disk again."""
        room = self.room
        try:
            if not saving.done():
                await asyncio.wrap_future(saving)
            saving.result()
        except store.Superseded as superseded:
            raise StopConsumer from superseded
        except (DatabaseFailure, OSError) as error:
            if not room.save_failure:
                logger.error("Room %s could not be saved and is paused: %s", room.code, error)
            room.fall_back(self.saved, health.cause(error))
            self.saved = room.match
            return False
        self.saved, self.stored_revision = room.match, room.match.revision
        if room.save_failure:
            room.note_saved()
            # A room with no host resumes by itself as it settles, and no timer is set for that.
            self.post("refresh")
        return True

    async def _show(self, frames: Iterator[Frame]) -> None:
        for connection, text, shown in frames:
            connection.shown = shown or connection.shown
            await connection.send(text)
        self.renderer.tidy()
        self.room.outbox.clear(self.renderer.reach)

    def _arm_timer(self, settled_at: int) -> None:
        if self._timer:
            self._timer.cancel()
        room = self.room
        moments = [room.match.due_at(), self.bots.due_at(), room.kind.due_at(room, settled_at)]
        if room.save_failure:
            moments = [wall_ms() + SAVE_AGAIN_MS]
        due_at = min((moment for moment in moments if moment is not None), default=None)
        if due_at is not None:
            delay = max(due_at - wall_ms(), 0) / 1000
            self._timer = asyncio.get_running_loop().call_later(delay, self.post, "tick")


def _is_due(room: AnyRoom, wall: int) -> bool:
    due_at = room.match.due_at()
    return due_at is not None and due_at <= wall


def _meet_deadline(room: AnyRoom, wall: int) -> None:
    if _is_due(room, wall):
        room.play(Tick(), room.sender(None, wall))
