"""The only way out to a screen: frames that hold what its role may see and has not yet got."""

import logging
from collections.abc import Iterator
from typing import Any

from django.utils import translation
from msgspec.json import encode

from games.engine.core import Role
from rooms.live.connection import Link
from rooms.live.room import LiveRoom
from rooms.quiz import door
from rooms.quiz.parts import screen_view, television
from rooms.screens.diffs import change
from rooms.screens.fragments import FragmentCache
from rooms.screens.room_context import Survey
from rooms.screens.words import refusal
from rooms.tables import parts as table_parts

logger = logging.getLogger(__name__)


class Renderer:
    def __init__(self, room: LiveRoom) -> None:
        self.room = room
        self.survey = Survey(room)
        self.painters = {
            screen: FragmentCache(screen, seen) for screen, seen in self.survey.take().items()
        }
        host, tv = self.painters["host"], self.painters["tv"]
        host.twin, tv.twin = tv, host
        self._in_lobby = room.match.in_lobby
        self._changes: dict[tuple[bytes, bytes], tuple[bool, str]] = {}

    def frames(self) -> Iterator[tuple[Link, str]]:
        """Replies go first, so that a form is settled before its fragment changes."""
        room = self.room
        for link, message in room.replies:
            yield link, reply_frame(message, room.match.game_key, link.language)

        door.drop_lapsed_requests(room)
        self._prepare_painters()
        clock = room.match.clock
        timing = {
            "scene": room.match.scene,
            "origin": clock.origin,
            "stopped_at": clock.at if clock.origin is None else None,
        }
        head = encode({"type": "update", **timing}).decode()[:-1]
        for link in room.links:
            try:
                frame = self._update(link, head)
            except Exception:
                logger.exception("Room %s could not draw a %s screen", room.code, link.screen)
                continue
            if frame:
                yield link, frame
        self._changes.clear()
        for painter in self.painters.values():
            painter.tidy()

    def _prepare_painters(self) -> None:
        match = self.room.match
        left_lobby, self._in_lobby = self._in_lobby and not match.in_lobby, match.in_lobby
        for screen, seen in self.survey.take().items():
            if left_lobby:
                self.painters[screen].forget()
            self.painters[screen].begin(seen, match.scene)

    def _update(self, link: Link, head: str) -> str | None:
        role = self.room.role_of(link)
        wanted = self._wanted(link, role)
        parts: list[str] = []
        edits: list[str] = []
        for slot, html in wanted.items():
            shown = link.shown.get(slot)
            if shown != html:
                is_edit, written = self._change(shown or b"", html)
                (edits if is_edit else parts).append(f'"{slot}":{written}')
        cues = self._cues(link, role)
        if not (parts or edits or cues or (wanted and link.shown_timing != head)):
            return None
        link.shown, link.shown_timing = wanted, head
        tail = f',"edits":{{{",".join(edits)}}}' if edits else ""
        if link.shown_game != self.room.match.game_key:
            link.shown_game = self.room.match.game_key
            tail += f',"game":"{link.shown_game}"'
        if cues:
            tail += f',"cues":{encode(cues).decode()}'
        return f'{head},"parts":{{{",".join(parts)}}}{tail}}}'

    def _wanted(self, link: Link, role: Role | None) -> dict[str, bytes]:
        fragment, language = self.painters[link.screen].fragment, link.language
        wanted = dict.fromkeys(link.shown, b"")
        view = table_parts.screen_view if self.room.match.table else screen_view
        for slot, part in view(self.room, link, role).items():
            wanted[slot] = fragment(part, language)
        for slot, part in television(self.room, link).items():
            wanted[f"tv-{slot}"] = self.painters["tv"].fragment(part, language)
        return wanted

    def _change(self, old: bytes, new: bytes) -> tuple[bool, str]:
        if (old, new) not in self._changes:
            self._changes[old, new] = change(old.decode(), new.decode())
        return self._changes[old, new]

    def _cues(self, link: Link, role: Role | None) -> list[dict[str, Any]]:
        if role is None:
            return []
        room = self.room
        cues: list[dict[str, Any]] = [
            {"name": cue.name, "seat": cue.seat}
            for cue in room.cues
            if cue.to is None or role in cue.to
        ]
        if room.reactions and (link.screen != "phone" or room.is_remote(link) or room.match.table):
            names = room.match.roster.names
            cues += [
                {"name": "reaction", "seat": seat, "emoji": emoji, "from": names[seat]}
                for seat, emoji in room.reactions
                if seat in names
            ]
        return cues


def reply_frame(message: dict[str, Any], game: str, language: str) -> str:
    """A message with a `code` gets its text in the screen's language."""
    if "code" in message:
        with translation.override(language):
            message = {**message, "text": refusal(game, message["code"])}
    return encode(message).decode()
