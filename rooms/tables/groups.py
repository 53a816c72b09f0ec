"""A table that belongs to a group's chat: its visitors' seats, and word from the chat."""

from itertools import chain, count

from msgspec.structs import replace

from games.engine.core import Refused
from history import names
from rooms.access import visitors
from rooms.access.visitors import Visitor
from rooms.live.connection import Connection
from rooms.match.roster import Person, digest_of
from rooms.match.table import Group, TableMatch
from rooms.protocol import GroupCall, GroupSays
from rooms.tables import log, seats
from rooms.tables.room import TableRoom


def greet(room: TableRoom, phone: Connection, shown: str) -> None:
    visitor = visitors.holder(shown)
    if visitor is None:
        raise Refused("telegram_expired")
    _group(room.match, visitor.table)
    phone.visitor = visitor
    seat(room, phone, visitor)


def seat(room: TableRoom, phone: Connection, visitor: Visitor) -> None:
    """In their own place if they have one, or else in a free seat, or else among the watchers."""
    match, digest = room.match, digest_of(visitor.seat_token)
    person = next((one for one in match.roster.present if one.visitor == visitor.id), None)
    if person is None:
        name, watching = _free_name(match, visitor, None), bool(seats.obstacle(match))
        match, _token = seats.welcome(match, name, watching=watching, admin=False)
        room.change(_refreshed(match, match.roster.people[-1], visitor))
    # A device that signed in earlier must not bring an old name back as it reconnects.
    elif visitor.signed_in_at > person.token_at or person.digest != digest:
        room.change(_refreshed(match, person, visitor))
    phone.greeted, phone.digest, phone.parting = True, digest, ""


def shuts_out(match: TableMatch, connection: Connection) -> bool:
    """Four digits can be guessed, so they open neither a seat nor the chat of a group's table."""
    is_groups = match.table.group is not None
    return is_groups and not (connection.visitor or connection.is_admins or connection.is_hosts)


def hear(room: TableRoom, command: GroupSays | GroupCall) -> None:
    match = room.match
    group = _group(match, command.key)
    if isinstance(command, GroupSays):
        room.change(log.with_relayed(match, command.name, command.text))
    else:
        group = replace(group, in_call=command.in_call, call_link=command.link)
        room.change(match.with_table(group=group))


def _group(match: TableMatch, key: str) -> Group:
    group = match.table.group
    if group is None or group.key != key:
        raise Refused("no_room")
    return group


def _refreshed(match: TableMatch, person: Person, visitor: Visitor) -> TableMatch:
    roster = match.roster.alter(
        person.number,
        name=_free_name(match, visitor, person),
        digest=digest_of(visitor.seat_token),
        visitor=visitor.id,
        token_at=visitor.signed_in_at,
    )
    group = _group(match, visitor.table)
    known = {**group.photos, person.number: visitor.photo}
    photos = {one.number: known[one.number] for one in roster.people if known.get(one.number)}
    return match.with_roster(roster).with_table(group=replace(group, photos=photos))


def _free_name(match: TableMatch, visitor: Visitor, own: Person | None) -> str:
    stem = visitors.short_name(visitor.names[0], names.MAX_LENGTH - 4)
    spellings = chain(visitor.names, (f"{stem} {number}" for number in count(2)))
    return next(name for name in spellings if match.roster.named(name) in (None, own))
