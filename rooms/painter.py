"""Parts into HTML, each distinct one once."""

import re
from functools import cache
from typing import Any

from django.template.loader import select_template
from django.utils import translation
from django.utils.safestring import SafeString
from msgspec.json import encode

from games.engine.core import Part
from rooms.parts import RoomPart
from rooms.protocol import Screen
from rooms.surroundings import Surroundings

NOTHING = '""'
BETWEEN_TAGS = re.compile(r">\s+<")


class Painter:
    """Keeps the fragments of one kind of screen for as long as some screen shows them."""

    def __init__(self, screen: Screen) -> None:
        self.screen = screen
        self._room: Surroundings | None = None
        self._earlier: dict[tuple[Part, str], str] = {}
        self._current: dict[tuple[Part, str], str] = {}

    def begin(self, room: Surroundings) -> None:
        self._earlier = self._current if room == self._room else {}
        self._current = {}
        self._room = room

    def fragment(self, part: Part | None, language: str) -> str:
        """The part's HTML, as a JSON string ready to go into a frame."""
        if part is None:
            return NOTHING
        key = (part, language)
        fragment = self._current.get(key)
        if fragment is None:
            fragment = self._earlier.get(key) or self._render(part, language)
            self._current[key] = fragment
        return fragment

    def _render(self, part: Part, language: str) -> str:
        assert self._room
        with translation.override(language):
            html = draw(part, self._room, self.screen)
        return encode(BETWEEN_TAGS.sub("> <", html.strip())).decode()


def draw(part: Part, room: Surroundings, screen: Screen) -> SafeString:
    folder = "rooms/live" if isinstance(part, RoomPart) else f"play/{room.game}"
    template = _template(folder, screen, type(part).__name__)
    html: SafeString = template.render({"part": part, "room": room, "screen": screen})
    return html


@cache
def _template(folder: str, screen: Screen, part_name: str) -> Any:
    """`RoundCard` is `round_card.html`, in the screen's own folder or else in the common one."""
    name = re.sub(r"(?<!^)(?=[A-Z])", "_", part_name).lower()
    return select_template([f"{folder}/{screen}/{name}.html", f"{folder}/{name}.html"])
