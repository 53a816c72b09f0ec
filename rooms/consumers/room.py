"""The one consumer of a room: it takes messages in order, saves, and only then shows."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from channels.exceptions import StopConsumer
from django.db import Error as DatabaseFailure
from msgspec.structs import replace

from games.engine.core import Refused
from rooms.clock import wall_ms
from rooms.consumers.base import DirectConsumer, Message
from rooms.invites.tunnels import Media
from rooms.live import bot_workers, bots, tasks
from rooms.live.connection import Link
from rooms.live.room import LiveRoom, Puzzle
from rooms.live.sleep import Pulse
from rooms.match.match import Clock, Match
from rooms.quiz import absence, commands
from rooms.quiz.opening import close_room
from rooms.screens.frames import Renderer, reply_frame
from rooms.storage import health, store

logger = logging.getLogger(__name__)

SAVE_AGAIN_MS = 3000


class RoomConsumer(DirectConsumer):
    def __init__(self, code: str, match: Match, media: Media) -> None:
        self.saved = match.awake(wall_ms())
        self.stored_revision = match.revision
        self.room = LiveRoom(code, self.saved, media)
        self.renderer = Renderer(self.room)
        self.inbox: asyncio.Queue[Message] = asyncio.Queue()
        self.last_used = wall_ms()
        self._timer: asyncio.TimerHandle | None = None
        self._pulse = Pulse(on_gap=lambda: self.post("refresh"))

    def now(self) -> int:
        return wall_ms()

    def post(self, kind: str, **fields: Any) -> None:
        """Stamps the arrival now, however long the message then waits for its turn."""
        if kind in ("command", "round_trip"):
            link, wall = fields["link"], wall_ms()
            was_quiet, link.heard_at = link.is_quiet(wall), wall
            if kind == "round_trip" and not (_quality_changed(link) or was_quiet):
                return
        self.last_used = wall_ms()
        self.inbox.put_nowait({"type": f"room.{kind}", "wall": self.last_used, **fields})

    async def run(self) -> None:
        self._pulse.beat()
        try:
            await self({"type": "room"}, self.inbox.get)
        finally:
            self._pulse.stop()
            if self._timer:
                self._timer.cancel()

    async def dismiss(self, **last_words: str) -> None:
        """Hangs up on every screen of a room that has ended, even one that is still in line."""
        links = list(self.room.links)
        while not self.inbox.empty():
            if (message := self.inbox.get_nowait())["type"] == "room.attach":
                links.append(message["link"])
        for link in links:
            await link.send(reply_frame(last_words, "", link.language))
            await link.hang_up()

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
        self.room.links.append(message["link"])

    async def room_detach(self, message: Message) -> None:
        self.room.detach(message["link"])

    async def room_refresh(self, message: Message) -> None:
        """Something outside the room has changed; settling shows it."""

    async def room_round_trip(self, message: Message) -> None:
        """A connection has become better or worse, or has come back to life; settling sees it."""

    async def room_command(self, message: Message) -> None:
        link, command = message["link"], message["command"]
        self._tick(message["wall"])
        try:
            commands.obey(self.room, link, command, message["wall"])
        except Refused as refused:
            self.room.reply(link, type="refused", id=command.id, code=refused.code)
        except Exception:
            logger.exception("Room %s failed on %s", self.room.code, type(command).__name__)
            self.room.reply(link, type="refused", id=command.id, code="failed")
        else:
            if command.id:
                self.room.reply(link, type="done", id=command.id)

    async def room_tick(self, message: Message) -> None:
        self._tick(message["wall"])
        self._guarded(bots.act, message["wall"])
        self.room.save_first |= self.room.cannot_save

    async def room_thought(self, message: Message) -> None:
        """Settling drops the plan if the bot's view has changed meanwhile."""
        self.room.thinking.discard(message["seat"])
        if message["plan"]:
            self.room.plans[message["seat"]] = message["plan"]

    async def room_stop(self, message: Message) -> None:
        raise StopConsumer

    def _tick(self, wall: int) -> None:
        self._guarded(absence.before_deadlines, wall)
        self._guarded(commands.tick, wall)

    def _guarded(self, chore: Callable[[LiveRoom, int], None], wall: int) -> None:
        room = self.room
        try:
            chore(room, wall)
        except Exception:
            logger.exception("Room %s failed on its own move and is paused", room.code)
            room.plans.clear()
            if room.match.underway:
                room.change(room.match.pause(wall))

    async def _settle(self) -> None:
        wall = wall_ms()
        self._guarded(absence.follow, wall)
        self._guarded(bots.think, wall)
        if self.room.save_first:
            await self._save()
        await self._show()
        if self.room.match is not self.saved and not await self._save():
            await self._show()
        if self.room.closing and not self.room.cannot_save:
            await store.call(close_room, self.room.code)
            raise StopConsumer
        while self.room.puzzles:
            tasks.spawn(self._think(self.room.match.game_key, self.room.puzzles.pop()))
        self._arm_timer(wall)

    async def _think(self, game: str, puzzle: Puzzle) -> None:
        plan, began = None, wall_ms()
        with suppress(bot_workers.Failed):
            intent = await bot_workers.apart(game, puzzle.level, puzzle.view, puzzle.seed)
            plan = bots.plan_of(puzzle.view, intent, began)
        self.post("thought", seat=puzzle.seat, plan=plan)

    async def _save(self) -> bool:
        room = self.room
        try:
            await store.call(store.save, room.match, self.saved, self.stored_revision)
        except store.Superseded as superseded:
            raise StopConsumer from superseded
        except (DatabaseFailure, OSError) as error:
            if not room.cannot_save:
                logger.error("Room %s could not be saved and is paused: %s", room.code, error)
            room.trouble = health.cause(error)
            self._fall_back()
            return False
        self.saved, self.stored_revision = room.match, room.match.revision
        if room.cannot_save:
            room.cannot_save = False
            # A room with no host resumes by itself as it settles, and no timer is set for that.
            self.post("refresh")
        return True

    def _fall_back(self) -> None:
        """Returns to what is on disk. The next command, or a timer, tries the disk again."""
        room, unsaved = self.room, self.room.match
        self.saved = room.match = replace(
            self.saved,
            clock=Clock(self.saved.clock.at),
            revision=unsaved.revision + 1,
            scene=unsaved.scene + 1,
        ).awake(wall_ms())
        room.cannot_save, room.closing = True, False
        room.deserted |= not unsaved.paused
        room.cues.clear()
        for link, reply in list(room.replies):
            if reply["type"] == "done":
                reply.update(type="refused", code="not_saved")
            elif reply["type"] == "seated" and room.seat_of(link) is None:
                room.replies.remove((link, reply))
                link.key = ""

    async def _show(self) -> None:
        for link, frame in self.renderer.frames():
            await link.send(frame)
        self.room.all_told()

    def _arm_timer(self, settled_at: int) -> None:
        if self._timer:
            self._timer.cancel()
        room = self.room
        moments = [room.match.due_at(), bots.due_at(room), absence.due_at(room, settled_at)]
        if room.cannot_save:
            moments = [wall_ms() + SAVE_AGAIN_MS]
        due_at = min((moment for moment in moments if moment is not None), default=None)
        if due_at is not None:
            delay = max(due_at - wall_ms(), 0) / 1000
            self._timer = asyncio.get_running_loop().call_later(delay, self.post, "tick")


def _quality_changed(link: Link) -> bool:
    before, link.shown_quality = link.shown_quality, link.round_trips.quality
    return before != link.shown_quality
