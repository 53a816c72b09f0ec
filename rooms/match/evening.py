"""How the host has dressed the room. It goes on from game to game, and to the next new room."""

from typing import Literal

from msgspec import Struct

from games.engine.core import Loop

Palette = Literal["indigo", "forest", "berry", "ocean"]

LONGEST_TITLE = 60


class Tune(Struct, frozen=True):
    """The host's `file` in place of one of our loops. `name` is what they know it by."""

    loop: Loop
    file: str
    name: str


class Wifi(Struct, frozen=True):
    """With no `password` the network is open."""

    name: str
    password: str = ""


class Evening(Struct, frozen=True, omit_defaults=True):
    """Files are named as in `rooms.storage.evenings`."""

    title: str = ""
    logo: str = ""
    palette: Palette = "indigo"
    wifi: Wifi | None = None
    wifi_on_any_tv: bool = False
    code_hidden: bool = False
    volume: int = 60
    music: tuple[Tune, ...] = ()
