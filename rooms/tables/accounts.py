"""A seat that is taken while signed in belongs to the account, not to the browser."""

from rooms.live.connection import Link
from rooms.live.room import LiveRoom
from rooms.tables import seats


def find_seat(room: LiveRoom, link: Link) -> None:
    """On any device. Before the deal a second screen may be a second player, so it is asked."""
    match, shown = room.match, room.person_of(link)
    if link.account is None or (shown and not shown.watching):
        return
    for person in seats.players(match.roster):
        is_theirs = person.account == link.account
        if is_theirs and not (match.in_lobby and person.number in room.online()):
            link.key = person.key
            return


def is_locked_out(room: LiveRoom, link: Link) -> bool:
    """Whether this screen holds the token of a seat without being signed in to its account."""
    has_token = link.key and any(one.key == link.key for one in room.match.roster.people)
    return bool(has_token) and room.person_of(link) is None


def adopt_seats(room: LiveRoom) -> None:
    """A guest has signed in before the deal. If that changes the stakes, all confirm afresh."""
    for link in room.links:
        person = room.person_of(link)
        if person and link.account != person.account:
            before = room.match
            match = before.with_roster(before.roster.alter(person.number, account=link.account))
            if seats.stakes(match) != seats.stakes(before):
                match = match.with_roster(seats.unready(match.roster))
            room.change(match)
