from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from itertools import count
from typing import Any, Protocol

from django.conf import settings
from msgspec import Struct

from games.engine.core import Seat
from rooms.access.visitors import Visitor
from rooms.clock import wall_ms
from rooms.live.latency import RoundTrips
from rooms.protocol import BeatReport, MediaReport, Screen

RECONNECT = '{"type":"reconnect"}'

# A screen answers a ping every two seconds.
QUIET_MS = 3500

_numbers = count(1)


class Shown(Struct, frozen=True):
    """What a screen has been sent: the HTML in each slot, the game clock's state, and the game."""

    slots: dict[str, bytes] = {}
    timing: str = ""
    game: str = ""


@dataclass(eq=False)
class Connection:
    """One connected screen, as its room knows it.

    A phone's seat is whichever one its token's `digest` opens at the moment, so removing a player
    or handing a seat over needs no search for their phones.
    """

    screen: Screen
    language: str
    send: Callable[[str], Awaitable[None]]
    hang_up: Callable[[], Awaitable[None]]
    number: int = field(default_factory=lambda: next(_numbers))
    round_trips: RoundTrips = field(default_factory=RoundTrips)
    shown_quality: str = "good"
    heard_at: int = field(default_factory=wall_ms)

    may_preload: bool = False
    media: MediaReport = field(default_factory=MediaReport)
    beat: BeatReport | None = None
    sought: str = ""

    greeted: bool = False
    digest: str = ""
    other_tokens: dict[Seat, str] = field(default_factory=dict)
    asks_for: Seat | None = None
    vouchers: set[int] = field(default_factory=set)
    turned_away: bool = False
    offered_token: bool = False
    parting: str = ""
    is_admins: bool = False
    account: int | None = None
    visitor: Visitor | None = None
    reacted_at: int | None = None
    spoke_at: int | None = None

    shown: Shown = field(default_factory=Shown)

    @property
    def quiet_at(self) -> int:
        return self.heard_at + max(QUIET_MS, int(settings.SILENCE_MS) // 3)

    def is_quiet(self, wall: int) -> bool:
        return wall >= self.quiet_at

    def update_quality(self) -> bool:
        """Whether it has changed."""
        before, self.shown_quality = self.shown_quality, self.round_trips.quality
        return before != self.shown_quality

    @property
    def is_hosts(self) -> bool:
        """The host's own screen, or a TV opened from the host's own link."""
        return self.screen == "host" or self.may_preload


class RoomHandle(Protocol):
    """A running room as a socket sees it, in this process or another."""

    def now(self) -> int:
        """The clock of the process that runs it."""

    def post(self, kind: str, **fields: Any) -> None: ...
