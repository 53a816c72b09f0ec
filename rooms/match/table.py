"""What a table keeps beside its game."""

from typing import Any

from msgspec import Struct

from games.engine.core import Role, Seat

MAX_NAME_LENGTH = 30


class Line(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    """A line of the chat, which has `text`, or of the log. It keeps names, since people leave.

    `at` is the calendar's time. `game` words the line; with none, the room does. One that is
    `relayed` was said in the table's Telegram group.
    """

    number: int
    at: int
    name: str
    tone: str
    game: str = ""
    seat: Seat | None = None
    who: str = ""
    other: str = ""
    details: tuple[str, ...] = ()
    text: str = ""
    to: tuple[Role, ...] | None = None
    relayed: bool = False


class Group(Struct, frozen=True, omit_defaults=True):
    """The Telegram chat that a table belongs to. Its links hold the `key`.

    `photos` are addresses, by a person's number.
    """

    key: str
    in_call: bool = False
    call_link: str = ""
    photos: dict[int, str] = {}


class LastGame(Struct, frozen=True):
    """The game before this lobby. Its `readers` are shown its end until they move on themselves.

    `state` is JSON, and `recorded` says that the history has it.
    """

    match_id: str
    recorded: bool
    state: str = ""
    seats: tuple[Seat, ...] = ()
    readers: tuple[int, ...] = ()


class Table(Struct, frozen=True):
    """`options` are the game's, as JSON's types. `lines` are the oldest first.

    `announced` says that the end of this game is in the log. `moved_at` is the calendar's time of
    a long game's last move. A table saved as `attended` has people connected, or had when the
    server stopped.
    """

    private: bool = False
    options: dict[str, Any] = {}
    lines: tuple[Line, ...] = ()
    announced: bool = False
    moved_at: int = 0
    group: Group | None = None
    last_game: LastGame | None = None
    attended: bool = False
