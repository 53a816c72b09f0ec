"""Getting into a quiz, and asking for a seat whose token is lost."""

import secrets

from django.conf import settings

from games.engine.core import IGNORED, Refused, Seat
from rooms.access import keys
from rooms.live import tokens
from rooms.live.connection import Connection
from rooms.match.roster import Person, digest_of, tidy_name
from rooms.protocol import Hello, Join
from rooms.quiz import teams
from rooms.quiz.room import QuizRoom

MOST_EARLIER_TOKENS = 5


def greet(room: QuizRoom, connection: Connection, hello: Hello) -> None:
    """A quiz's token never expires, since its game may be continued next week."""
    if hello.telegram:
        raise Refused("no_room")
    connection.account = keys.account_in(room.code, hello.signed_in)
    by_own_token = tokens.greet(room, connection, hello, room.match.roster.people)
    if by_own_token and (person := room.person_of(connection)):
        _note_account(room, person, connection.account)


def _note_account(room: QuizRoom, person: Person, account: int | None) -> None:
    """A guest may sign in or out between games. A game that has begun keeps its account."""
    match = room.match
    may_change = match.in_lobby or (match.underway and person.account is None)
    if may_change and account != person.account:
        room.change(match.with_roster(match.roster.alter(person.number, account=account)))


def join(room: QuizRoom, connection: Connection, asked: Join, wall: int) -> None:
    if room.person_of(connection):
        raise Refused(IGNORED)
    connection.greeted = True
    name = tidy_name(asked.name)
    roster = room.match.roster
    if namesake := roster.named(name):
        _ask_for_seat(room, connection, namesake)
        return
    if roster.locked:
        raise Refused("room_locked")
    token = secrets.token_urlsafe(18)
    _let_in(room, name, digest_of(token), asked.team, wall, connection.account)
    tokens.let_sit(room, connection, token)


def add_without_phone(room: QuizRoom, typed: str, team: Seat | None, wall: int) -> None:
    if not room.match.hosted:
        raise Refused("not_allowed")
    _let_in(room, tidy_name(typed), "", team, wall)


def add_bot(room: QuizRoom, level: str, wall: int) -> None:
    match = room.match
    if match.hosted or level not in match.game.bots:
        raise Refused("not_allowed")
    _check_room_for(room, team=None)
    room.change(*match.join(match.roster.free_bot_name(), "", room.sender(None, wall), bot=level))


def _check_room_for(room: QuizRoom, team: Seat | None) -> None:
    roster = room.match.roster
    if len(roster.people) >= settings.MAX_PHONES:
        raise Refused("room_crowded")
    if team not in roster.seats and len(roster.seats) >= settings.MAX_SEATS:
        raise Refused("room_full")


def requests_for(room: QuizRoom, judge: Connection) -> list[Connection]:
    """The requests for seats that this screen may answer. With no host, players are asked too."""
    if judge.screen == "host":
        return [connection for connection in room.memory.asking if not _takes_two(room, connection)]
    person = None if room.match.hosted else room.person_of(judge)
    return [
        connection
        for connection in room.memory.asking
        if person and person.number in _still_asked(room, connection)
    ]


def _still_asked(room: QuizRoom, asker: Connection) -> frozenset[int]:
    """Someone who has agreed is asked again when left to decide alone."""
    witnesses = _witnesses(room, asker)
    return witnesses - asker.vouchers if _takes_two(room, asker) else witnesses


def _witnesses(room: QuizRoom, asker: Connection) -> frozenset[int]:
    return room.online().difference(asker.other_tokens)


def _takes_two(room: QuizRoom, asker: Connection) -> bool:
    """With no host, one player or the opener could be asking from a second browser."""
    return room.match.underway and not room.match.hosted and len(_witnesses(room, asker)) > 1


def admit(room: QuizRoom, judge: Connection, request: int, allow: bool) -> None:
    if judge.screen != "host" and (room.match.hosted or room.person_of(judge) is None):
        raise Refused("not_allowed")
    drop_lapsed_requests(room)
    connection = next(
        (connection for connection in requests_for(room, judge) if connection.number == request),
        None,
    )
    if connection is None or connection.asks_for is None:
        raise Refused("request_gone")
    if person := room.person_of(judge):
        connection.vouchers.add(person.number)
    if not allow:
        _turn_away(connection)
    elif len(connection.vouchers) > 1 or not _takes_two(room, connection):
        _hand_over(room, connection, connection.asks_for)


def drop_lapsed_requests(room: QuizRoom) -> None:
    """A request for a seat lapses once its owner is back, or removed."""
    for connection in room.connections:
        asked = connection.asks_for
        if asked is not None and (asked in room.online() or asked not in room.match.roster.names):
            _turn_away(connection)
    room.memory.asking = [
        connection for connection in room.connections if connection.asks_for is not None
    ]


def _let_in(
    room: QuizRoom,
    name: str,
    digest: str,
    wanted: Seat | None,
    wall: int,
    account: int | None = None,
) -> None:
    team = teams.seat_for_newcomer(room.match, wanted)
    _check_room_for(room, team)
    room.change(*room.match.join(name, digest, room.sender(None, wall), team, account=account))


def _ask_for_seat(room: QuizRoom, connection: Connection, owner: Person) -> None:
    if owner.bot or owner.number in room.online():
        raise Refused("name_taken")
    if room.match.roster.confirm_returns:
        connection.asks_for, connection.vouchers = owner.number, set()
        connection.turned_away = False
    else:
        _hand_over(room, connection, owner.number)


def _hand_over(room: QuizRoom, connection: Connection, number: int) -> None:
    token = secrets.token_urlsafe(18)
    roster = room.match.roster
    earlier = roster.at(number).digests[:MOST_EARLIER_TOKENS]
    took_over = not (room.match.hosted or room.match.admits)
    roster = roster.alter(
        number, digest=digest_of(token), earlier_digests=earlier, took_over=took_over
    )
    room.change(room.match.with_roster(roster))
    tokens.let_sit(room, connection, token)


def _turn_away(connection: Connection) -> None:
    connection.asks_for = None
    connection.turned_away = True
