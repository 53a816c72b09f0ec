"""The messages that a screen sends over its socket. docs/protocol.md describes both directions."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Raw, Struct
from msgspec.json import Decoder

from games.engine.core import Seat

Emoji = Literal["😂", "🔥", "👏", "😱", "🤦", "🤔"]
EMOJI: tuple[str, ...] = get_args(Emoji)

Screen = Literal["host", "board", "phone"]
MediaState = Literal["failed", "blocked", "loading", "ended", "ready", "none"]
Count = Annotated[int, Meta(ge=0, le=1_000_000)]
Token = Annotated[str, Meta(max_length=100)]


class Pong(Struct, frozen=True, tag="pong"):
    """The answer to ping `n`; `sent` is the screen's own time, which comes back in `clock`."""

    n: int
    sent: float = 0


class Command(Struct, frozen=True, kw_only=True):
    """A command with an `id` gets a reply, and counts once however often it is sent."""

    id: Annotated[str, Meta(max_length=40)] = ""


class Hello(Command, frozen=True, tag="hello"):
    """A phone's first words: this tab's seat token, and those of its browser's other tabs."""

    token: Token = ""
    others: Annotated[tuple[Token, ...], Meta(max_length=20)] = ()


class Join(Command, frozen=True, tag="join"):
    name: str


class Return(Command, frozen=True, tag="return"):
    """Takes a seat whose token came in `hello`, though another tab is showing it."""

    seat: Seat


class React(Command, frozen=True, tag="react"):
    emoji: Emoji


class Move(Command, frozen=True, tag="move"):
    """A move of the game. The host gives `seat` to make it for a player."""

    action: Raw
    scene: int = -1
    seat: Seat | None = None


class Pause(Command, frozen=True, tag="pause"):
    paused: bool


class Undo(Command, frozen=True, tag="undo"):
    point: int


class Rename(Command, frozen=True, tag="rename"):
    seat: Seat
    name: str


class Remove(Command, frozen=True, tag="remove"):
    seat: Seat


class SetDoor(Command, frozen=True, tag="set_door"):
    locked: bool
    confirm_returns: bool


class Admit(Command, frozen=True, tag="admit"):
    """The host's answer to a guest who asks for an offline player's seat."""

    request: int
    allow: bool


class ShowGuide(Command, frozen=True, tag="show_guide"):
    """Puts "how to play" on the TV in place of the lobby."""

    shown: bool


class UseAddress(Command, frozen=True, tag="use_address"):
    ip: str


class MediaReport(Command, frozen=True, tag="media"):
    """How the stage's media fares on a TV or the host's screen, and how far a TV has preloaded."""

    state: MediaState = "none"
    fetched: Count = 0
    to_fetch: Count = 0


GuestCommand = Hello | Join | Return | React
HostCommand = Pause | Undo | Rename | Remove | SetDoor | Admit | ShowGuide | UseAddress
AnyCommand = GuestCommand | HostCommand | Move | MediaReport

decode = Decoder(AnyCommand | Pong).decode
