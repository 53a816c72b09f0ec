"""A running room without its I/O, and the record through which it reaches its own kind."""

from collections import OrderedDict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Final, Generic, TypeVar

from msgspec.structs import replace

from games.engine.core import IGNORED, WHOLE_SEAT, Member, Refused, Role, Seat, Step, View
from rooms.clock import wall_ms
from rooms.live.connection import Connection
from rooms.live.latency import RoundTrips, SlowestBySeat
from rooms.live.outbox import Outbox
from rooms.match.match import Clock, Match, Sender
from rooms.match.roster import Person, Roster
from rooms.protocol import AnyCommand
from rooms.storage.health import Cause

REMEMBERED_IDS = 1000
# With more screens than this, a room paces what it draws and saves.
CROWD = 50

M = TypeVar("M", bound=Match)
Memory = TypeVar("Memory")


@dataclass(frozen=True, kw_only=True)
class RoomKind(Generic[M, Memory]):
    """All that differs between a quiz's room and a table. Each `int` given is the wall time."""

    memory: Callable[[M], Memory]
    """What it keeps beside the match while it runs. None of it is saved."""

    obey: Callable[["LiveRoom[M, Memory]", Connection, AnyCommand, int], None]
    """Carries a command out, or raises Refused and changes nothing."""

    after_step: Callable[[M, Step[Any]], M] = lambda match, step: match

    before_deadlines: Callable[["LiveRoom[M, Memory]", int], None]
    """May pause the room, so that no deadline fires for phones that are cut off."""

    follow: Callable[["LiveRoom[M, Memory]", int], bool]
    """Does what the room does by itself after any message, and says whether it should close."""

    due_at: Callable[["LiveRoom[M, Memory]", int], int | None]
    """When `follow` next has something to do."""

    view: Callable[["LiveRoom[M, Memory]", Connection, Role | None], View]

    tv_view: Callable[["LiveRoom[M, Memory]"], View] = lambda room: {}
    """The TV's parts that a phone with no TV shows as well."""

    stream_view: Callable[["LiveRoom[M, Memory]"], View] = lambda room: {}
    """What lies over a stream's video."""

    phones_show_room: bool
    """Whether every phone shows the invitation, who is offline, and people's reactions."""

    bots_use_workers: bool


class LiveRoom(Generic[M, Memory]):
    """Only its own methods change it. `memory` is its kind's, for that code alone to use."""

    def __init__(
        self, code: str, match: M, kinds: Mapping[type[Match], RoomKind[Any, Any]]
    ) -> None:
        self.code: Final = code
        self.outbox: Final = Outbox()
        self._kinds = kinds
        self._match = match
        self.kind: RoomKind[M, Memory] = kinds[type(match)]
        self.memory: Memory = self.kind.memory(match)
        self._deserted = match.paused
        self._save_failure = ""
        self._connections: list[Connection] = []
        self._departed: dict[int, Connection] = {}
        self._seen_ids: OrderedDict[str, None] = OrderedDict()
        self._loaded_at = wall_ms()
        self._indexed: Roster | None = None
        self._people: dict[str, Person] = {}

    @property
    def match(self) -> M:
        return self._match

    @property
    def connections(self) -> Sequence[Connection]:
        return self._connections

    @property
    def is_crowd(self) -> bool:
        return len(self._connections) > CROWD

    @property
    def deserted(self) -> bool:
        """Whether it is paused only for want of people, and not by anyone's wish."""
        return self._deserted

    @property
    def save_failure(self) -> str:
        """Why the last save failed, if it did."""
        return self._save_failure

    def attach(self, connection: Connection) -> None:
        self._connections.append(connection)

    def detach(self, connection: Connection) -> None:
        self._connections.remove(connection)
        if self._match.underway and (person := self.person_of(connection)):
            known = self._departed.get(person.number, connection)
            self._departed[person.number] = max(connection, known, key=lambda one: one.heard_at)

    def count_once(self, command_id: str) -> None:
        if command_id in self._seen_ids:
            raise Refused(IGNORED)
        self._seen_ids[command_id] = None
        if len(self._seen_ids) > REMEMBERED_IDS:
            self._seen_ids.popitem(last=False)

    def play(self, action: Any, sender: Sender) -> None:
        self.change(*self._match.play(action, sender))

    def pause(self, wall: int, *, deserted: bool) -> None:
        self.change(self._match.pause(wall))
        self._deserted = deserted

    def resume(self, wall: int) -> None:
        self.change(self._match.resume(self.sender(None, wall)))

    def change(self, match: Any, step: Step[Any] | None = None) -> None:
        """The match may be of the other kind."""
        self._put(self.kind.after_step(match, step) if step else match)
        self.outbox.note_change(step)

    def fall_back(self, saved: Match, cause: Cause) -> None:
        """Returns, paused, to what is on disk, because the match could not be saved."""
        unsaved = self._match
        self._deserted |= not unsaved.paused
        paused = replace(saved, clock=Clock(saved.clock.at))
        self._put(paused.in_place_of(unsaved).awake(wall_ms()))
        self._save_failure = cause or "other"
        self.outbox.take_back(has_seat=self.person_of)

    def note_saved(self) -> None:
        self._save_failure = ""

    def _put(self, match: Any) -> None:
        earlier, self._match = self._match, match
        self._deserted &= match.paused
        if type(match) is not type(earlier):
            self.kind = self._kinds[type(match)]
            self.memory = self.kind.memory(match)

    def sender(
        self, role: Role | None, wall: int, round_trip_ms: int = 0, member: Member = WHOLE_SEAT
    ) -> Sender:
        return Sender(role, wall, round_trip_ms, SlowestBySeat(self._round_trips), member)

    def _round_trips(self) -> list[tuple[Seat, RoundTrips]]:
        return [(one.seat, phone.round_trips) for one, phone in self.with_people(self._connections)]

    def person_of(self, connection: Connection) -> Person | None:
        if self._indexed is not self._match.roster:
            self._indexed = self._match.roster
            self._people = {person.digest: person for person in self._indexed.with_phones}
        person = self._people.get(connection.digest)
        return person if person and self._match.opens_seat(person, connection.account) else None

    def is_remote(self, connection: Connection) -> bool:
        person = self.person_of(connection)
        return person is not None and not person.has_tv

    def role_of(self, connection: Connection) -> Role | None:
        """None is a phone at the door. A spectator, or a stream, may see what the TV does."""
        if connection.screen != "phone":
            return "host" if connection.screen == "host" else "tv"
        if (person := self.person_of(connection)) is None:
            return None
        return "tv" if person.watching else person.seat

    def online(self) -> frozenset[int]:
        """The numbers of the people whose phones are connected."""
        return frozenset(person.number for person, _phone in self.with_people(self._connections))

    def in_touch(self, wall: int) -> frozenset[int]:
        """Those online whose phones still answer. A socket outlives its network by seconds."""
        phones = self.with_people(self._connections)
        return frozenset(person.number for person, phone in phones if not phone.is_quiet(wall))

    def phones(self) -> list[tuple[Person, Connection]]:
        """People with their phones, and with the last that each has lost in play."""
        return self.with_people((*self._departed.values(), *self._connections))

    def with_people(self, connections: Sequence[Connection]) -> list[tuple[Person, Connection]]:
        return [(person, one) for one in connections if (person := self.person_of(one))]

    def heard_at(self) -> int:
        return max([self._loaded_at, *(phone.heard_at for _person, phone in self.phones())])

    @property
    def tv_is_open(self) -> bool:
        return any(connection.screen == "tv" for connection in self._connections)


AnyRoom = LiveRoom[Any, Any]
