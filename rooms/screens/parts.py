"""The parts that both kinds of room draw."""

from typing import ClassVar

from games.engine.core import Part


class RoomPart(Part, frozen=True):
    folder: ClassVar[str] = "rooms/live"


class Paused(RoomPart, frozen=True):
    """The host and the TV name those who are `missing`, and show them the way back in."""

    cannot_save: bool
    deserted: bool = False
    gathering: bool = False
    missing: tuple[int, ...] = ()
    cause: str = ""
