"""The only way out to a screen: frames that hold what its role may see and has not yet got."""

import logging
from collections.abc import Iterator
from typing import Any, get_args

from django.utils import translation
from msgspec.json import encode

from games.engine.core import Role
from rooms import door, surroundings
from rooms.links import Link
from rooms.live import LiveRoom
from rooms.painter import NOTHING, Painter
from rooms.parts import screen_view, television
from rooms.phrases import refusal
from rooms.protocol import Screen

logger = logging.getLogger(__name__)


class Renderer:
    def __init__(self, room: LiveRoom) -> None:
        self.room = room
        self.painters = {screen: Painter(screen) for screen in get_args(Screen)}

    def frames(self) -> Iterator[tuple[Link, str]]:
        """Replies go first, so that a form is settled before its fragment changes."""
        room = self.room
        for link, message in room.replies:
            yield link, reply_frame(message, room.match.game_key, link.language)

        door.drop_lapsed_requests(room)
        for screen, around in surroundings.for_screens(room).items():
            self.painters[screen].begin(around)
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

    def _update(self, link: Link, head: str) -> str | None:
        role = self.room.role_of(link)
        painter = self.painters[link.screen]
        view = screen_view(self.room, link, role)
        wanted = dict.fromkeys(link.shown, NOTHING)
        wanted |= {slot: painter.fragment(part, link.language) for slot, part in view.items()}
        for slot, part in television(self.room, link).items():
            wanted[f"tv-{slot}"] = self.painters["board"].fragment(part, link.language)
        changed = [
            f'"{slot}":{fragment}'
            for slot, fragment in wanted.items()
            if link.shown.get(slot) != fragment
        ]
        cues = self._cues(link, role)
        if not (changed or cues or (view and link.shown_timing != head)):
            return None
        link.shown, link.shown_timing = wanted, head
        tail = f',"cues":{encode(cues).decode()}' if cues else ""
        return f'{head},"parts":{{{",".join(changed)}}}{tail}}}'

    def _cues(self, link: Link, role: Role | None) -> list[dict[str, Any]]:
        if role is None:
            return []
        room = self.room
        cues: list[dict[str, Any]] = [
            {"name": cue.name, "seat": cue.seat}
            for cue in room.cues
            if cue.to is None or role in cue.to
        ]
        if room.reactions and (link.screen != "phone" or room.is_remote(link)):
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
