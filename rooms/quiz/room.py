from msgspec import Struct

from games.engine.core import Heard, Role
from rooms.live.connection import Connection
from rooms.live.room import LiveRoom
from rooms.match.quiz import QuizMatch


class Interval(Struct, frozen=True):
    """It is counted down `until` this wall time, and lasts as long as its lobby or its pause."""

    until: int
    in_lobby: bool


class QuizMemory:
    """`missed` are the people whose silence stopped the game, and `away_since` is of captains."""

    def __init__(self, match: QuizMatch) -> None:
        self.guide_shown = False
        self.interval: Interval | None = None
        self.heard: Heard | None = None
        self.asking: list[Connection] = []
        self.typed_at: dict[Role, float] = {}
        self.away_since: dict[int, int] = {}
        self.missed = frozenset(one.number for one in match.roster.people if match.paused)
        self.gathers_until: int | None = None
        self.stopped_for_phones_at: int | None = None


QuizRoom = LiveRoom[QuizMatch, QuizMemory]
