"""Parts into HTML, each distinct one once."""

import re
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from django.utils import translation
from django.utils.safestring import SafeString
from jinja2 import Template

from games.engine.core import Part
from rooms.protocol import Screen
from rooms.screens import live_templates
from rooms.screens.parts import RoomPart
from rooms.screens.room_context import RoomContext

# Long enough for the board to come round again after a question.
KEPT_FOR_SCENES = 12
TIDY_AFTER_SCENES = 4
MOST_KEPT = 2000
LARGE = 3000
SCREEN = "screen"
SHARING = ("host", "tv")

Read = str | tuple[str, int]
"""A field of the room's context, or one person's entry in it."""


@dataclass(slots=True)
class Kept:
    """`html` is in UTF-8: as a string, one Russian letter would double its size."""

    html: bytes
    reads: frozenset[Read]
    scene: int
    frame: int


class Watched:
    """Stands in for the room's context, and notes what a template reads of them."""

    def __init__(self, room: RoomContext, screen: Screen) -> None:
        self._room, self._screen = room, screen
        self._reads: set[Read] = set()

    @property
    def screen(self) -> Screen:
        self._reads.add(SCREEN)
        return self._screen

    def entry(self, field: str, number: int, default: Any) -> Any:
        self._reads.add((field, number))
        return self._room.entry(field, number, default)

    def __getattr__(self, name: str) -> Any:
        value = getattr(self._room, name)
        self._reads.add(name)
        return value


class FragmentCache:
    """Keeps the HTML of one kind of screen until something that it was drawn from changes.

    It borrows what its `twin` has drawn, if that came from things that both screens see alike.
    """

    def __init__(self, screen: Screen, room: RoomContext) -> None:
        self.screen = screen
        self.twin: FragmentCache | None = None
        self._room = Watched(room, screen)
        self._language = translation.get_language()
        self._kept: dict[tuple[Hashable, str], Kept] = {}
        self._scene = self._tidied_scene = self._frame = 0
        self._most_kept = MOST_KEPT

    def begin(self, room: RoomContext, scene: int) -> None:
        """Forgets what is out of date."""
        before = self._room._room
        if room is not before:
            read = set().union(*(kept.reads for kept in self._kept.values()))
            changed = {one for one in read - {SCREEN} if _differs(one, room, before)}
            self._kept = {
                key: one for key, one in self._kept.items() if changed.isdisjoint(one.reads)
            }
        self._room._room, self._scene = room, scene
        self._frame += 1

    @property
    def is_full(self) -> bool:
        return len(self._kept) > self._most_kept

    def tidy(self) -> None:
        """Forgets what no screen is likely to want again. No screen need wait for this."""
        crowded = self.is_full
        if crowded or self._scene >= self._tidied_scene + TIDY_AFTER_SCENES:
            self._tidied_scene = self._scene
            oldest = self._scene + 1 if crowded else self._scene - KEPT_FOR_SCENES
            self._kept = {
                key: one
                for key, one in self._kept.items()
                if one.frame == self._frame or (one.scene > oldest and len(one.html) <= LARGE)
            }
        if crowded:
            self._most_kept = MOST_KEPT + len(self._kept)

    def forget(self) -> None:
        self._kept.clear()

    def fragment(self, part: Part, language: str) -> bytes:
        """Leaves `language` active if it had to draw."""
        if kept := self._kept.get((part, language)):
            kept.scene, kept.frame = self._scene, self._frame
            return kept.html
        if translation.get_language() != language:
            translation.activate(language)
        self._language = language
        return self._keep(part, lambda: self._render(part))

    def draw(self, part: Part) -> SafeString:
        """A part inside another."""
        return SafeString(self._keep(part, lambda: self._render(part)).decode())

    def keep(self, name: str, **values: Hashable) -> SafeString:
        """A template that is drawn once for each set of values. It sees only them and the room."""

        def render() -> str:
            return self._fill(live_templates.environment().get_template(name), values)

        return SafeString(self._keep((name, *values.values()), render).decode())

    def _keep(self, key: Hashable, render: Callable[[], str]) -> bytes:
        room = self._room
        kept = self._kept.get((key, self._language)) or self._borrow(key)
        if kept is None:
            outer_reads, room._reads = room._reads, set()
            try:
                html = render().strip().encode()
                reads = _shared(frozenset(room._reads))
                kept = self._kept[key, self._language] = Kept(html, reads, 0, 0)
            finally:
                room._reads = outer_reads
        room._reads |= kept.reads
        kept.scene, kept.frame = self._scene, self._frame
        return kept.html

    def _borrow(self, key: Hashable) -> Kept | None:
        theirs = self.twin and self.twin._kept.get((key, self._language))
        if not (self.twin and theirs) or SCREEN in theirs.reads:
            return None
        if any(_differs(read, self._room._room, self.twin._room._room) for read in theirs.reads):
            return None
        kept = self._kept[key, self._language] = Kept(theirs.html, theirs.reads, 0, 0)
        return kept

    def _render(self, part: Part) -> str:
        folder = part.folder if isinstance(part, RoomPart) else f"play/{self._room.game}"
        template, by_screen = _template(folder, self.screen, type(part).__name__)
        if by_screen:
            self._room._reads.add(SCREEN)
        return self._fill(template, {"part": part})

    def _fill(self, template: Template, values: Mapping[str, object]) -> str:
        translate = live_templates.translator(self._language)
        return template.render(values, room=self._room, draw=self.draw, keep=self.keep, _=translate)


def draw(part: Part, room: RoomContext, screen: Screen) -> SafeString:
    """For a page outside any room, in the active language."""
    return FragmentCache(screen, room).draw(part)


def _differs(read: Read, one: RoomContext, other: RoomContext) -> bool:
    if isinstance(read, str):
        return bool(getattr(one, read) != getattr(other, read))
    return bool(one.entry(*read, None) != other.entry(*read, None))


@lru_cache(maxsize=MOST_KEPT)
def _shared(reads: frozenset[Read]) -> frozenset[Read]:
    """Thousands of fragments read the same few things, and can hold one set between them."""
    return reads


@cache
def _template(folder: str, screen: Screen, part_name: str) -> tuple[Template, bool]:
    """`RoundCard` is `round_card.jinja`, in the screen's own folder or else in the common one.

    Also says whether the host's screen or the TV has one of its own.
    """
    name = re.sub(r"(?<!^)(?=[A-Z])", "_", part_name).lower()
    own, common = (f"{place}/{name}.jinja" for place in (f"{folder}/{screen}", folder))
    by_screen = any(f"{folder}/{one}/{name}.jinja" in live_templates.names() for one in SHARING)
    return live_templates.environment().select_template([own, common]), by_screen
