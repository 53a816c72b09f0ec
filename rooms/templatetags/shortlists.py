"""The host's lists of people, which stay short in a crowd and are searched by name."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from django import template

from history import names
from rooms.screens.room_context import RoomContext
from rooms.templatetags.live import members, name

MOST_LISTED = 60
TAKEN_IN_AT_A_GLANCE = 12

register = template.Library()


class Shortlist(NamedTuple):
    shown: Sequence[Any]
    left_out: int
    is_searchable: bool = False


@register.filter
def shortlist_rows(room: RoomContext, rows: Sequence[Any], sought: str) -> Shortlist:
    """Each row has a `seat`. A team is found by its members' names too."""

    def is_found(seat: int) -> bool:
        numbers = (seat, *(member.number for member in members(room, seat)))
        return any(_is_named(room, number, sought) for number in numbers)

    found = [row for row in rows if is_found(row.seat)] if sought else rows
    is_searchable = bool(sought) or len(room.names) > TAKEN_IN_AT_A_GLANCE
    return Shortlist(found[:MOST_LISTED], len(found[MOST_LISTED:]), is_searchable)


@register.filter
def shortlist_members(room: RoomContext, team: int, sought: str) -> Shortlist:
    """In a crowd each team has an equal share of the list."""
    found = members(room, team)
    if sought and not _is_named(room, team, sought):
        found = tuple(one for one in found if _is_named(room, one.number, sought))
    all_fit = len(room.names) - len(room.teams) <= MOST_LISTED
    most = MOST_LISTED if all_fit or sought else MOST_LISTED // len(room.teams)
    return Shortlist(found[:most], len(found[most:]))


def _is_named(room: RoomContext, number: int, sought: str) -> bool:
    return sought in names.key(name(room, number))
