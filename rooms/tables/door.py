"""Getting to a table. A seat taken while signed in belongs to the account, not to the browser."""

from django.conf import settings

from games.engine.core import IGNORED, Refused
from rooms.access import keys
from rooms.clock import calendar_ms
from rooms.live import tokens
from rooms.live.connection import Connection
from rooms.match.roster import tidy_name
from rooms.protocol import Hello, Join
from rooms.tables import groups, seats
from rooms.tables.room import TableRoom

HOUR_MS = 3_600_000


def greet(room: TableRoom, phone: Connection, hello: Hello) -> None:
    """A token expires, except while a stand-in could be keeping its seat."""
    if hello.visitor_key:
        groups.greet(room, phone, hello.visitor_key)
    else:
        match, oldest = room.match, calendar_ms() - settings.TABLE_TOKEN_HOURS * HOUR_MS
        fit = (one for one in match.roster.people if match.uses_stand_ins or one.token_at >= oldest)
        phone.account = keys.account_in(room.code, hello.account)
        tokens.greet(room, phone, hello, fit)
    _find_accounts_seat(room, phone)


def join(room: TableRoom, phone: Connection, asked: Join) -> None:
    """Only its token opens a seat again: a name would hand a stranger its cards."""
    if room.person_of(phone):
        raise Refused(IGNORED)
    if phone.visitor:
        groups.seat(room, phone, phone.visitor)
        return
    if groups.shuts_out(room.match, phone):
        raise Refused("telegram_only")
    phone.greeted = True
    name = tidy_name(asked.name)
    match, token = seats.welcome(
        room.match, name, watching=asked.watch, admin=phone.is_admins, account=phone.account
    )
    room.change(match)
    tokens.let_sit(room, phone, token)


def _find_accounts_seat(room: TableRoom, phone: Connection) -> None:
    """On any device. Before the deal a second screen may be a second player, so it is asked."""
    match, shown = room.match, room.person_of(phone)
    if phone.account is None or (shown and not shown.watching):
        return
    for person in seats.players(match.roster):
        is_theirs = person.account == phone.account
        if is_theirs and not (match.in_lobby and person.number in room.online()):
            phone.digest = person.digest
            return


def is_locked_out(room: TableRoom, phone: Connection) -> bool:
    """Whether this screen holds the token of a seat without being signed in to its account."""
    has_token = any(one.digest == phone.digest for one in room.match.roster.with_phones)
    return has_token and room.person_of(phone) is None


def adopt_seats(room: TableRoom) -> None:
    """A guest has signed in before the deal. If that changes the stakes, all confirm afresh."""
    for phone in room.connections:
        person, before = room.person_of(phone), room.match
        if person and phone.account != person.account:
            match = before.with_roster(before.roster.alter(person.number, account=phone.account))
            if seats.stakes(match) != seats.stakes(before):
                match = match.with_roster(seats.unready(match.roster))
            room.change(match)
