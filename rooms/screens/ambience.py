"""The evening's palette and music, which every screen of either kind of room is told."""

from games.engine.core import Loop
from rooms.live.connection import Connection
from rooms.live.room import AnyRoom
from rooms.match.evening import Evening, Palette
from rooms.screens.parts import RoomPart
from rooms.storage import evenings


class Ambience(RoomPart, frozen=True):
    """A phone gets only the palette. `music` has the addresses of the host's own loops."""

    palette: Palette
    volume: int | None = None
    music: tuple[tuple[Loop, str], ...] = ()
    plays_music: bool = False


def ambience(room: AnyRoom, connection: Connection) -> Ambience:
    evening: Evening = room.match.evening
    if connection.screen == "phone":
        return Ambience(evening.palette)
    music = tuple((tune.loop, evenings.address(tune.file)) for tune in evening.music)
    return Ambience(evening.palette, evening.volume, music, connection is _musician(room))


def _musician(room: AnyRoom) -> Connection | None:
    """The host's own TV, any TV, or a host's screen. Among equals, the first to connect."""
    able = (one for one in room.connections if one.screen in ("tv", "host"))
    return min(able, key=lambda one: (one.screen != "tv", not one.is_hosts), default=None)
