"""The only way out to a screen: frames that hold what its role may see and has not yet got."""

import logging
from collections.abc import Iterator
from typing import Any, NamedTuple

from django.utils import translation
from msgspec.json import encode

from games.engine.core import Role, View
from rooms.invites.tunnels import Media
from rooms.live.connection import Connection, Shown
from rooms.live.outbox import Reach
from rooms.live.room import AnyRoom
from rooms.screens.ambience import ambience
from rooms.screens.diffs import change
from rooms.screens.fragments import FragmentCache
from rooms.screens.live_templates import warm_up
from rooms.screens.room_context import RoomContexts
from rooms.screens.words import refusal

logger = logging.getLogger(__name__)


class Frame(NamedTuple):
    """Once it is sent, its screen has that much `shown`. Until then it can be thrown away."""

    to: Connection
    text: str
    shown: Shown | None = None


class Renderer:
    def __init__(self, room: AnyRoom, media: Media) -> None:
        self.room = room
        self.contexts = RoomContexts(room, media)
        self.caches = {
            screen: FragmentCache(screen, seen) for screen, seen in self.contexts.current().items()
        }
        host, tv = self.caches["host"], self.caches["tv"]
        host.twin, tv.twin = tv, host
        self._in_lobby = room.match.in_lobby
        self._head = ""
        self.reach = Reach.EVERYONE
        self._tv_slots: dict[str, dict[str, bytes]] = {}
        self._changes: dict[tuple[bytes, bytes], tuple[bool, str]] = {}

    def frames(self) -> Iterator[Frame]:
        """Replies go first, so that a form is settled before its fragment changes."""
        room = self.room
        for connection, message in room.outbox.replies:
            yield Frame(connection, reply_frame(message, connection.language))

        self._tv_slots.clear()
        self._prepare_caches()
        clock = room.match.clock
        timing = {
            "scene": room.match.scene,
            "origin": clock.origin,
            "stopped_at": clock.at if clock.origin is None else None,
        }
        head = encode({"type": "update", **timing}).decode()[:-1]
        self.reach, self._head = self._reach(head), head
        # Hundreds wait for their phones, while the host's screen is the slowest to draw.
        in_turn = sorted(room.connections, key=_is_shared) if room.is_crowd else room.connections
        for connection in in_turn:
            try:
                frame = self._update(connection, head)
            except Exception:
                logger.exception("Room %s could not draw a %s screen", room.code, connection.screen)
                continue
            if frame:
                yield frame

    def tidy(self) -> None:
        """Once the frames are on their way."""
        self._changes.clear()
        for cache in self.caches.values() if self.reach == Reach.EVERYONE else ():
            cache.tidy()

    def _reach(self, head: str) -> Reach:
        """Only drawing every screen tells a full cache what it must keep."""
        if head != self._head or any(cache.is_full for cache in self.caches.values()):
            return Reach.EVERYONE
        outbox = self.room.outbox
        return outbox.due if self.room.is_crowd else max(outbox.due, outbox.behind)

    def _is_concerned(self, connection: Connection, role: Role | None) -> bool:
        room, outbox = self.room, self.room.outbox
        if self.reach == Reach.EVERYONE or connection in outbox.senders:
            return True
        if role in outbox.roles:
            is_typist = role is not None and outbox.typists.get(role) is connection
            return not (is_typist and room.is_crowd)
        return self.reach == Reach.ONLOOKERS and self._shows_room(connection)

    def _shows_room(self, connection: Connection) -> bool:
        return _is_shared(connection) or self.room.kind.phones_show_room

    def _prepare_caches(self) -> None:
        match = self.room.match
        warm_up(match.game_key)
        left_lobby, self._in_lobby = self._in_lobby and not match.in_lobby, match.in_lobby
        for screen, seen in self.contexts.current().items():
            if left_lobby:
                self.caches[screen].forget()
            self.caches[screen].begin(seen, match.scene)

    def _update(self, connection: Connection, head: str) -> Frame | None:
        role, game = self.room.role_of(connection), self.room.match.game_key
        shown = connection.shown
        if self._is_concerned(connection, role):
            wanted = self._wanted(connection, role)
        elif self.reach and self.room.is_remote(connection):
            wanted = shown.slots | self._from_tv(connection.language)
        else:
            return None
        parts: list[str] = []
        edits: list[str] = []
        for slot, html in wanted.items():
            if (before := shown.slots.get(slot)) != html:
                is_edit, written = self._change(before or b"", html)
                (edits if is_edit else parts).append(f'"{slot}":{written}')
        cues = self._cues(connection, role)
        if not (parts or edits or cues or (wanted and shown.timing != head)):
            return None
        tail = f',"edits":{{{",".join(edits)}}}' if edits else ""
        if shown.game != game:
            tail += f',"game":"{game}"'
        if cues:
            tail += f',"cues":{encode(cues).decode()}'
        text = f'{head},"parts":{{{",".join(parts)}}}{tail}}}'
        return Frame(connection, text, Shown(wanted, head, game))

    def _wanted(self, connection: Connection, role: Role | None) -> dict[str, bytes]:
        fragment, language = self.caches[connection.screen].fragment, connection.language
        wanted = dict.fromkeys(connection.shown.slots, b"")
        room = self.room
        for slot, part in self._view(connection, role).items():
            wanted[slot] = fragment(part, language) if part else b""
        return wanted | self._from_tv(language) if room.is_remote(connection) else wanted

    def _view(self, connection: Connection, role: Role | None) -> View:
        room = self.room
        if connection.screen == "stream":
            return room.kind.stream_view(room)
        view = room.kind.view(room, connection, role)
        return view and {**view, "evening": ambience(room, connection)}

    def _from_tv(self, language: str) -> dict[str, bytes]:
        if language not in self._tv_slots:
            self._tv_slots[language] = {
                f"tv-{slot}": self.caches["tv"].fragment(part, language) if part else b""
                for slot, part in self.room.kind.tv_view(self.room).items()
            }
        return self._tv_slots[language]

    def _change(self, old: bytes, new: bytes) -> tuple[bool, str]:
        if (old, new) not in self._changes:
            self._changes[old, new] = change(old.decode(), new.decode())
        return self._changes[old, new]

    def _cues(self, connection: Connection, role: Role | None) -> list[dict[str, Any]]:
        room = self.room
        if role is None or connection.screen == "stream":
            return []
        if not (room.outbox.cues or room.outbox.reactions):
            return []
        cues: list[dict[str, Any]] = [
            {"name": cue.name, "seat": cue.seat}
            for cue in room.outbox.cues
            if (self.reach == Reach.EVERYONE if cue.to is None else role in cue.to)
        ]
        is_due = self.reach and room.outbox.reactions
        if is_due and (self._shows_room(connection) or room.is_remote(connection)):
            names = room.match.roster.names
            cues += [
                {"name": "reaction", "seat": seat, "emoji": emoji, "from": names[seat]}
                for seat, emoji in room.outbox.reactions
                if seat in names
            ]
        return cues


def _is_shared(connection: Connection) -> bool:
    return connection.screen != "phone"


def reply_frame(message: dict[str, Any], language: str) -> str:
    return encode(with_text(message, language)).decode()


def with_text(message: dict[str, Any], language: str, game: str = "") -> dict[str, Any]:
    """A message with a `code` gets its text in the screen's language."""
    if "code" not in message or "text" in message:
        return message
    with translation.override(language):
        return {**message, "text": refusal(game, message["code"])}
