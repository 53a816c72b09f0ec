"""What every template of a screen knows as `room`."""

from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from games.engine.core import Seat
from history import characters
from rooms import invites
from rooms.invites import Invite, tunnels
from rooms.live.room import AnyRoom
from rooms.match.roster import Roster
from rooms.protocol import Screen
from rooms.storage import evenings

T = TypeVar("T")


class PublicPerson(Struct, frozen=True):
    """A person, without their token's digest."""

    number: int
    captain: bool
    has_phone: bool
    has_tv: bool
    hotkey: str
    bot: str
    stand_in: str = ""


class RoomContext(Struct, frozen=True):
    """A quiz's phones get no presence and no invite. Only the host gets `quality` and `tunnel`.

    A stream gets no `code` and no invite, and nor does a TV while the host hides them.
    `logo`, an address, is the evening's own or else the pack's. `title` is never the pack's, by
    which a guest could look its answers up.
    `names`, `colours` and `offline` hold the numbers of people and of teams.
    A team is `captainless` while its captain is offline and another member is not.
    """

    code: str
    game: str
    names: dict[int, str]
    offline: frozenset[int] = frozenset()
    invite: Invite | None = None
    members: dict[Seat, tuple[PublicPerson, ...]] = {}
    teams: tuple[Seat, ...] = ()
    quality: dict[int, str] = {}
    hosted: bool = True
    currency: str = ""
    match_id: str = ""
    colours: dict[int, str] = {}
    captainless: frozenset[Seat] = frozenset()
    tunnel: tunnels.Advice | None = None
    title: str = ""
    logo: str = ""
    looks: dict[int, int] = {}
    locked: bool = False

    def entry(self, field: str, number: int, default: T) -> T:
        """What is drawn from one entry of a field is kept while the others change."""
        entries: dict[int, T] = getattr(self, field)
        return entries.get(number, default)

    @property
    def join_url(self) -> str:
        return f"{self.invite.base_url}/join/{self.code}" if self.invite else ""

    @property
    def is_inviting(self) -> bool:
        return bool(self.invite) and not self.locked


class RoomContexts:
    """Gives the very same contexts until something in them changes."""

    def __init__(self, room: AnyRoom, media: tunnels.Media) -> None:
        self._room, self._media = room, media
        self._colours: dict[int, str] = {}
        self._queue: list[tuple[int, str]] = []
        self._sources: object = None
        self._taken: dict[Screen, RoomContext] = {}

    def current(self) -> dict[Screen, RoomContext]:
        room = self._room
        quality = {
            one.number: phone.shown_quality for one, phone in room.with_people(room.connections)
        }
        sources = (
            room.match.id,
            room.match.currency,
            room.match.roster,
            room.match.evening,
            quality,
            invites.current(),
        )
        if sources != self._sources:
            self._share_colours()
            self._taken = _for_screens(room, quality, self._colours, self._media)
            self._sources = sources
        return self._taken

    def _share_colours(self) -> None:
        """Rivals are served before spectators and the members of teams.

        A game keeps its colours. A lobby deals them afresh, unless people have only come.
        """
        match, earlier = self._room.match, self._queue
        roster, names = match.roster, match.roster.names
        rivals = sorted({*roster.seats, *(team.seat for team in roster.teams)})
        self._queue = [(number, names[number]) for number in dict.fromkeys((*rivals, *names))]
        kept = {} if match.in_lobby and self._queue[: len(earlier)] != earlier else self._colours
        self._colours = colours = {number: kept[number] for number in names if number in kept}
        for number, name in self._queue:
            if number not in colours:
                colours[number] = characters.colour_for(name, list(colours.values()))


def _for_screens(
    room: AnyRoom, quality: dict[int, str], colours: dict[int, str], media: tunnels.Media
) -> dict[Screen, RoomContext]:
    match, roster = room.match, room.match.roster
    plain = RoomContext(
        room.code,
        match.game_key,
        roster.names,
        members=_members(roster),
        teams=tuple(team.seat for team in roster.teams),
        hosted=match.hosted,
        currency=match.currency,
        match_id=match.id,
        colours=colours,
        title=match.evening.title,
        logo=evenings.address(match.evening.logo) or match.logo,
        looks={one.number: one.look for one in roster.people if one.look},
        locked=roster.locked,
    )
    phones = roster.with_phones
    known = {number for one in phones for number in (one.number, one.seat)}
    here = {number for one in phones if one.number in quality for number in (one.number, one.seat)}
    offline = frozenset(known - here)
    captainless = frozenset(t.seat for t in roster.teams if t.captain in offline and t.seat in here)
    shared = replace(plain, offline=offline, captainless=captainless, invite=invites.current())
    phone = shared if room.kind.phones_show_room else plain
    tunnel = tunnels.advise(invites.current().public_url, media, roster)
    host = replace(shared, quality=quality, tunnel=tunnel)
    on_air = replace(shared, code="", invite=None)
    tv = on_air if match.evening.code_hidden else shared
    return {"phone": phone, "tv": tv, "host": host, "stream": on_air}


def _members(roster: Roster) -> dict[Seat, tuple[PublicPerson, ...]]:
    captains = {team.captain for team in roster.teams}
    members: dict[Seat, tuple[PublicPerson, ...]] = {}
    for one in roster.people:
        member = PublicPerson(
            one.number,
            one.number in captains,
            one.has_phone,
            one.has_tv,
            one.hotkey,
            one.bot,
            one.stand_in,
        )
        members[one.seat] = (*members.get(one.seat, ()), member)
    return members
