"""Telegram inside a running room: its users' seats, and word from the group."""

from itertools import chain, count

from msgspec.structs import replace

from games.engine.core import Refused
from history import names
from rooms.access import visitors
from rooms.access.visitors import Visitor
from rooms.live.connection import Link
from rooms.live.room import LiveRoom
from rooms.match.match import Match
from rooms.match.roster import Person, key_of
from rooms.match.table import Group
from rooms.protocol import GroupCall, GroupSays
from rooms.tables import log, seats


def greet(room: LiveRoom, link: Link, shown: str) -> None:
    visitor = visitors.holder(shown)
    if visitor is None:
        raise Refused("telegram_expired")
    _group(room.match, visitor.table)
    link.visitor = visitor
    seat(room, link, visitor)


def seat(room: LiveRoom, link: Link, visitor: Visitor) -> None:
    """In their own place if they have one, or else in a free seat, or else among the watchers."""
    match, key = room.match, key_of(visitor.seat_token)
    person = next((one for one in match.roster.present if one.telegram == visitor.id), None)
    if person is None:
        name, watching = _free_name(match, visitor, None), bool(seats.obstacle(match))
        match, _token = seats.welcome(match, name, watching=watching, admin=False)
        room.change(_refreshed(match, match.roster.people[-1], visitor))
    # A device that signed in earlier must not bring an old name back as it reconnects.
    elif visitor.signed_in_at > person.token_at or person.key != key:
        room.change(_refreshed(match, person, visitor))
    link.greeted, link.key, link.parting = True, key, ""


def shuts_out(match: Match, link: Link) -> bool:
    """Four digits can be guessed, so they open neither a seat nor the chat of a group's table."""
    is_groups = bool(match.table and match.table.group)
    return is_groups and not (link.visitor or link.is_admins or link.is_hosts)


def hear(room: LiveRoom, command: GroupSays | GroupCall) -> None:
    match = room.match
    group = _group(match, command.key)
    if isinstance(command, GroupSays):
        room.change(log.with_relayed(match, command.name, command.text))
    else:
        group = replace(group, in_call=command.in_call, call_link=command.link)
        room.change(match.with_table(group=group))


def _group(match: Match, key: str) -> Group:
    group = match.table.group if match.table else None
    if group is None or group.key != key:
        raise Refused("no_room")
    return group


def _refreshed(match: Match, person: Person, visitor: Visitor) -> Match:
    roster = match.roster.alter(
        person.number,
        name=_free_name(match, visitor, person),
        key=key_of(visitor.seat_token),
        telegram=visitor.id,
        token_at=visitor.signed_in_at,
    )
    group = _group(match, visitor.table)
    known = {**group.photos, person.number: visitor.photo}
    photos = {one.number: known[one.number] for one in roster.people if known.get(one.number)}
    return match.with_roster(roster).with_table(group=replace(group, photos=photos))


def _free_name(match: Match, visitor: Visitor, own: Person | None) -> str:
    stem = visitors.short_name(visitor.names[0], names.MAX_LENGTH - 4)
    spellings = chain(visitor.names, (f"{stem} {number}" for number in count(2)))
    return next(name for name in spellings if match.roster.named(name) in (None, own))
