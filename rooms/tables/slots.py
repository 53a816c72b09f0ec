"""What a table's own parts hold. Each is drawn by the template of its name."""

from typing import Any, ClassVar

from msgspec import Struct

from games.engine.core import Seat
from rooms.match.table import Line
from rooms.screens.parts import RoomPart


class TablePart(RoomPart, frozen=True):
    folder: ClassVar[str] = "rooms/live/table"


class Stakes(TablePart, frozen=True):
    """Whether the next game is rated: see `seats.stakes`."""

    verdict: str
    offers_sign_in: bool


class Door(TablePart, frozen=True):
    """`obstacle` is why a newcomer can only watch, and `parting` how this phone lost its place.

    A visitor from the table's group is not asked for a name: they are `signed_in_as` one.
    Anyone else is `shut_out` of a group's table. One who is `locked_out` has an account's seat.
    """

    title: str
    known: tuple[Seat, ...]
    obstacle: str
    parting: str
    lost_seat: bool
    signed_in_as: str = ""
    shut_out: bool = False
    locked_out: bool = False
    has_account: bool = False
    stakes: Stakes | None = None
    last_record: str = ""


class Me(TablePart, frozen=True):
    number: int
    watching: bool
    playing: bool
    tv_is_open: bool
    photo: str = ""
    rated: bool = False


class Call(TablePart, frozen=True):
    """The video chat in the table's group."""

    link: str


class Chair(TablePart, frozen=True):
    number: int
    ready: bool
    bot: str
    watching: bool
    is_owner: bool
    removable: bool
    photo: str = ""
    reading: bool = False


class Lobby(TablePart, frozen=True):
    """`arranges` is for those who may set the table up, and `owns` for who may do the rest."""

    title: str
    private: bool
    chairs: tuple[Chair, ...]
    watchers: tuple[Chair, ...]
    free: int
    levels: tuple[str, ...]
    options: Any
    arranges: bool
    owns: bool
    for_group: bool = False
    stakes: Stakes | None = None
    last_record: str = ""


class Readiness(TablePart, frozen=True):
    watching: bool
    ready: bool
    anyone_ready: bool
    only_bots: bool
    lacking: int
    free: int


class Starting(TablePart, frozen=True):
    """In place of `Readiness`, where any player may start."""

    free: int
    levels: tuple[str, ...]
    usual: str


class Cover(TablePart, frozen=True):
    """The bot in this player's own seat, or else the `absent` who could be given one."""

    stand_in: str
    absent: tuple[Seat, ...]


class Breaks(TablePart, frozen=True):
    stand_in: str
    levels: tuple[str, ...]
    usual: str
    alone: bool


class Outcome(TablePart, frozen=True):
    """With `others_wait`, someone has opened the next game's lobby already."""

    match_id: str
    winners: tuple[Seat, ...]
    called_off: bool
    may_rematch: bool
    arranges: bool
    others_wait: bool
    losers: tuple[Seat, ...] = ()


class Scene(Struct, frozen=True):
    """What a game's `template` knows as `scene`. `others` are the `seats` but for the line's."""

    template: str
    line: Line
    seats: tuple[Seat, ...]
    others: tuple[Seat, ...]


class Scenes(TablePart, frozen=True):
    """The game's latest big moment, and its result once it has one."""

    scene: Scene | None
    winners: tuple[Seat, ...]
    losers: tuple[Seat, ...]


class Entry(TablePart, frozen=True):
    line: Line
    own: bool


class Chat(TablePart, frozen=True):
    entries: tuple[Entry, ...]


class Latest(TablePart, frozen=True):
    entries: tuple[Entry, ...]


class Desk(TablePart, frozen=True):
    """The administrator's."""

    people: tuple[Chair, ...]
    underway: bool
    paused: bool
