"""A running room without its I/O: the match, the screens, and what they have yet to be told."""

from collections import deque
from typing import Any, NamedTuple

from games.engine.core import WHOLE_SEAT, Cue, Member, Role, Seat, Step, View
from rooms.clock import wall_ms
from rooms.invites.tunnels import Media
from rooms.live.connection import Link
from rooms.match.match import Match, Sender
from rooms.match.roster import Person, Roster
from rooms.tables import log

REMEMBERED_IDS = 1000


class Plan(NamedTuple):
    """What a bot decided on seeing this view. With no `due_at` it has nothing to do."""

    view: View
    action: Any = None
    due_at: int | None = None


class Puzzle(NamedTuple):
    """What a bot has to think about in another process."""

    seat: Seat
    level: str
    view: View
    seed: str


class LiveRoom:
    def __init__(self, code: str, match: Match, media: Media) -> None:
        self.code = code
        self.match = match
        self.media = media
        self.links: list[Link] = []
        self.asking: list[Link] = []
        self.seen_ids: deque[str] = deque(maxlen=REMEMBERED_IDS)
        self.cannot_save = False
        self.trouble = ""
        self.guide_shown = False
        self.colours: dict[int, str] = {}

        self.save_first = False
        self.cues: list[Cue] = []
        self.reactions: list[tuple[int, str]] = []
        self.replies: list[tuple[Link, dict[str, Any]]] = []

        self.deserted = match.paused
        self.missed = frozenset(one.number for one in match.roster.people if match.paused)
        self.gathers_until: int | None = None
        self.stopped_for_phones_at: int | None = None
        self.away_since: dict[int, int] = {}
        self.empty_since: int | None = None
        self.typed_at: dict[Role, float] = {}
        self.plans: dict[Seat, Plan] = {}
        self.puzzles: list[Puzzle] = []
        self.thinking: set[Seat] = set()
        self.stirred_at = wall_ms()
        self.closing = False

        self._departed: dict[int, Link] = {}
        self._loaded_at = wall_ms()
        self._indexed: Roster | None = None
        self._people_by_key: dict[str, Person] = {}

    def person_of(self, link: Link) -> Person | None:
        if self._indexed is not self.match.roster:
            self._indexed = self.match.roster
            self._people_by_key = {one.key: one for one in self._indexed.people if one.key}
        person = self._people_by_key.get(link.key)
        # At a table, an account's seat opens only while its browser is signed in.
        if person and self.match.table and person.account not in (None, link.account):
            return None
        return person

    def seat_of(self, link: Link) -> Seat | None:
        person = self.person_of(link)
        return person.seat if person else None

    def is_remote(self, link: Link) -> bool:
        person = self.person_of(link)
        return person is not None and not person.has_tv

    def role_of(self, link: Link) -> Role | None:
        """None is a phone at the door. A spectator sees what the TV does."""
        if link.screen != "phone":
            return "host" if link.screen == "host" else "tv"
        if (person := self.person_of(link)) is None:
            return None
        return "tv" if person.watching else person.seat

    def round_trips(self) -> dict[Seat, int]:
        """The round trip of each seat that is online; of its slowest phone, if it has several."""
        trips: dict[Seat, int] = {}
        for link in self.links:
            if (seat := self.seat_of(link)) is not None:
                trips[seat] = max(trips.get(seat, 0), link.round_trips.typical_ms)
        return trips

    def online(self) -> frozenset[int]:
        """The numbers of the people whose phones are connected."""
        return frozenset(person.number for person in map(self.person_of, self.links) if person)

    def in_touch(self, wall: int) -> frozenset[int]:
        """Those online whose phones still answer. A socket outlives its network by seconds."""
        people = (self.person_of(link) for link in self.links if not link.is_quiet(wall))
        return frozenset(person.number for person in people if person)

    def is_cut_off(self, wall: int) -> bool:
        return not self.in_touch(wall)

    def phones(self) -> list[tuple[int, Link]]:
        """People's numbers with their phones, and with the last that each has lost in play."""
        links = (*self._departed.values(), *self.links)
        return [(person.number, link) for link in links if (person := self.person_of(link))]

    def heard_at(self) -> int:
        return max([self._loaded_at, *(link.heard_at for _number, link in self.phones())])

    def detach(self, link: Link) -> None:
        self.links.remove(link)
        if self.match.underway and (person := self.person_of(link)):
            known = self._departed.get(person.number, link)
            self._departed[person.number] = max(link, known, key=lambda one: one.heard_at)

    def sender(
        self, role: Role | None, wall: int, round_trip_ms: int = 0, member: Member = WHOLE_SEAT
    ) -> Sender:
        return Sender(role, wall, round_trip_ms, self.round_trips(), member)

    def change(self, match: Match, step: Step[Any] | None = None) -> None:
        self.match = log.with_cues(match, step.cues) if match.table and step else match
        self.guide_shown &= not match.underway
        if step:
            self.cues.extend(step.cues)
        if not (step and step.fleeting):
            self.save_first = True

    def reply(self, link: Link, **message: Any) -> None:
        self.replies.append((link, message))

    def all_told(self) -> None:
        self.save_first = False
        self.cues.clear()
        self.reactions.clear()
        self.replies.clear()
