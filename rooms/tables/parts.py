"""A table's own parts of each screen, which stand around the game's `stage` and `hand`."""

from typing import Any, ClassVar

import msgspec

from games.engine.core import Hand, Part, Role, Seat, View
from rooms.door import known_seats
from rooms.latency import wall_ms
from rooms.links import Link
from rooms.live import LiveRoom
from rooms.match import Match
from rooms.parts import Paused, RoomPart
from rooms.roster import Person
from rooms.tables import covering, seats
from rooms.tables.state import Line
from rooms.telegram import at_table

LATEST_LINES = 4


class TablePart(RoomPart, frozen=True):
    folder: ClassVar[str] = "rooms/live/table"


class Door(TablePart, frozen=True):
    """`obstacle` is why a newcomer can only watch, and `parting` how this phone lost its place.

    Someone who has come through Telegram is not asked for a name: they are `signed_in_as` one.
    Anyone else is `shut_out` of a group's table.
    """

    title: str
    known: tuple[Seat, ...]
    obstacle: str
    parting: str
    lost_seat: bool
    signed_in_as: str = ""
    shut_out: bool = False


class Badge(TablePart, frozen=True):
    number: int
    watching: bool
    playing: bool
    has_board: bool
    photo: str = ""


class Call(TablePart, frozen=True):
    """The video chat in the table's Telegram group."""

    link: str


class Chair(TablePart, frozen=True):
    number: int
    ready: bool
    bot: str
    watching: bool
    is_owner: bool
    removable: bool
    photo: str = ""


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
    winners: tuple[Seat, ...]
    called_off: bool
    may_rematch: bool
    arranges: bool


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


def screen_view(room: LiveRoom, link: Link, role: Role | None) -> View:
    match, person = room.match, room.person_of(link)
    if role is None:
        return {"stage": _door(room, link)} if link.greeted else {}
    arranges = role == "host" or (person is not None and person == seats.owner(match.roster))
    entries = _entries(match, role, person)
    if person is None and at_table.shuts_out(match, link):
        entries = tuple(entry for entry in entries if not entry.line.text)
    view: dict[str, Part | None] = {"latest": Latest(entries[:LATEST_LINES])}
    if match.in_lobby:
        usual = match.game.customs.usual_bot if person and not person.watching else ""
        view["stage"] = _lobby(match, arranges or bool(usual), owns=arranges)
        if usual:
            view["hand"] = Starting(_free_seats(match), _levels(match), usual)
        else:
            view["hand"] = _readiness(match, person) if person else None
    else:
        view |= match.game.view(match.state, role, Hand(leads=not (person and person.stand_in)))
    if result := match.result:
        may_rematch = arranges or (person is not None and not person.watching)
        view["hand"] = Outcome(
            result.winners, result.void or not result.scores, may_rematch, arranges
        )
    if link.screen != "board":
        view["chat"] = Chat(entries)
    if person:
        has_board = any(other.screen == "board" for other in room.links)
        playing = match.underway and not person.watching
        view["me"] = Badge(
            person.number, person.watching, playing, has_board, _photo(match, person)
        )
        group = match.table.group if match.table else None
        view["call"] = Call(group.call_link) if group and group.in_call else None
    if person and not person.watching and covering.applies(match):
        view |= _covering(room, person)
    if role == "host":
        people = match.roster.present
        view["desk"] = Desk(_chairs(match, people), match.underway, match.paused)
    elif room.cannot_save or (match.paused and not room.deserted):
        view["paused"] = Paused(room.cannot_save)
    return view


def _door(room: LiveRoom, link: Link) -> Door:
    match = room.match
    return Door(
        match.title,
        known_seats(room, link),
        seats.obstacle(match),
        link.parting,
        link.offered_token,
        signed_in_as=link.visitor.names[0] if link.visitor else "",
        shut_out=at_table.shuts_out(match, link),
    )


def _entries(match: Match, role: Role, person: Person | None) -> tuple[Entry, ...]:
    assert match.table
    return tuple(
        Entry(line, own=person is not None and line.seat == person.number)
        for line in reversed(match.table.lines)
        if line.to is None or role in line.to
    )


def _covering(room: LiveRoom, person: Person) -> View:
    match, absent = room.match, covering.coverable(room, wall_ms())
    usual, alone = match.game.customs.stand_in, covering.is_alone(match, person)
    return {
        "cover": Cover(person.stand_in, absent) if person.stand_in or absent else None,
        "breaks": Breaks(person.stand_in, _levels(match), usual, alone),
    }


def _levels(match: Match) -> tuple[str, ...]:
    return tuple(level for level in match.game.bots if not match.game.lacks(level))


def _lobby(match: Match, arranges: bool, *, owns: bool) -> Lobby:
    assert match.table
    return Lobby(
        match.title,
        match.table.private,
        chairs=_chairs(match, seats.seated(match.roster)),
        watchers=_chairs(match, [one for one in match.roster.people if one.watching]),
        free=_free_seats(match),
        levels=_levels(match),
        options=msgspec.convert(match.table.options, match.game.options_type),
        arranges=arranges,
        owns=owns,
        for_group=match.table.group is not None,
    )


def _chairs(match: Match, people: list[Person]) -> tuple[Chair, ...]:
    owner, has_ready_check = seats.owner(match.roster), not match.game.customs.usual_bot
    return tuple(
        Chair(
            one.number,
            ready=has_ready_check and (one.ready or bool(one.bot)),
            bot=one.bot,
            watching=one.watching,
            is_owner=one == owner,
            removable=not one.admin,
            photo=_photo(match, one),
        )
        for one in people
    )


def _photo(match: Match, person: Person) -> str:
    group = match.table.group if match.table else None
    return group.photos.get(person.number, "") if group else ""


def _readiness(match: Match, person: Person) -> Readiness:
    assert match.game.players
    anyone_ready = any(one.ready for one in match.roster.people)
    only_bots = all(one.bot for one in seats.seated(match.roster))
    lacking = max(match.game.players[0] - len(match.roster.seats), 0)
    free = _free_seats(match)
    return Readiness(person.watching, person.ready, anyone_ready, only_bots, lacking, free)


def _free_seats(match: Match) -> int:
    assert match.game.players
    return match.game.players[-1] - len(match.roster.seats)
