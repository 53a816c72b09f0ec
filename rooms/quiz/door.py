"""Getting into a quiz, and asking for a seat whose token is lost."""

import secrets
from typing import Any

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


def greet(room: QuizRoom, phone: Connection, hello: Hello) -> None:
    """A quiz's token never expires, since its game may be continued next week."""
    if hello.visitor_key:
        raise Refused("no_room")
    phone.account = keys.account_in(room.code, hello.signed_in)
    by_own_token = tokens.greet(room, phone, hello, room.match.roster.people)
    if by_own_token and (person := room.person_of(phone)):
        _note_account(room, person, phone.account)


def _note_account(room: QuizRoom, person: Person, account: int | None) -> None:
    """A guest may sign in or out between games. A game that has begun keeps its account."""
    match = room.match
    may_change = match.in_lobby or (match.underway and person.account is None)
    if may_change and account != person.account:
        room.change(match.with_roster(match.roster.alter(person.number, account=account)))


def join(room: QuizRoom, phone: Connection, asked: Join, wall: int) -> None:
    if room.person_of(phone):
        raise Refused(IGNORED)
    phone.greeted = True
    name = tidy_name(asked.name)
    roster = room.match.roster
    if namesake := roster.named(name):
        _ask_for_seat(room, phone, namesake)
        return
    if roster.locked:
        raise Refused("room_locked")
    token = secrets.token_urlsafe(18)
    team = teams.seat_for_newcomer(room.match, asked.team)
    _let_in(room, name, digest_of(token), team, wall, account=phone.account, look=asked.look)
    tokens.let_sit(room, phone, token)


def add_without_phone(room: QuizRoom, typed: str, team: Seat | None, wall: int) -> None:
    if not room.match.hosted:
        raise Refused("not_allowed")
    _let_in(room, tidy_name(typed), "", teams.seat_for_newcomer(room.match, team), wall)


def add_bot(room: QuizRoom, level: str, wall: int) -> None:
    if room.match.hosted or level not in room.match.game.bots:
        raise Refused("not_allowed")
    _let_in(room, room.match.roster.free_bot_name(), "", None, wall, bot=level)


def _let_in(
    room: QuizRoom, name: str, digest: str, team: Seat | None, wall: int, **traits: Any
) -> None:
    roster = room.match.roster
    if len(roster.people) >= settings.MAX_PHONES:
        raise Refused("room_crowded")
    if team not in roster.seats and len(roster.seats) >= settings.MAX_SEATS:
        raise Refused("room_full")
    match, step = room.match.join(name, digest, room.sender(None, wall), team, **traits)
    # Not as a step, which a crowd would be shown at once.
    room.change(match)
    room.outbox.cue(*step.cues)


def requests_for(room: QuizRoom, judge: Connection) -> list[Connection]:
    """The requests for seats that this screen may answer. With no host, players are asked too."""
    asking = room.memory.asking
    if judge.screen == "host":
        return [phone for phone in asking if not _takes_two(room, phone)]
    person = None if room.match.hosted else room.person_of(judge)
    return [phone for phone in asking if person and person.number in _still_asked(room, phone)]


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
    phone = next((phone for phone in requests_for(room, judge) if phone.number == request), None)
    if phone is None or phone.asks_for is None:
        raise Refused("request_gone")
    if person := room.person_of(judge):
        phone.vouchers.add(person.number)
    if not allow:
        _turn_away(phone)
    elif len(phone.vouchers) > 1 or not _takes_two(room, phone):
        _hand_over(room, phone, phone.asks_for)


def drop_lapsed_requests(room: QuizRoom) -> None:
    """A request for a seat lapses once its owner is back, or removed."""
    for phone in room.connections:
        asked = phone.asks_for
        if asked is not None and (asked in room.online() or asked not in room.match.roster.names):
            _turn_away(phone)
    room.memory.asking = [phone for phone in room.connections if phone.asks_for is not None]


def _ask_for_seat(room: QuizRoom, phone: Connection, owner: Person) -> None:
    if owner.bot or owner.number in room.online():
        raise Refused("name_taken")
    if room.match.roster.confirm_returns:
        phone.asks_for, phone.vouchers = owner.number, set()
        phone.turned_away = False
    else:
        _hand_over(room, phone, owner.number)


def _hand_over(room: QuizRoom, phone: Connection, number: int) -> None:
    token = secrets.token_urlsafe(18)
    roster = room.match.roster
    earlier = roster.at(number).digests[:MOST_EARLIER_TOKENS]
    took_over = not (room.match.hosted or room.match.admits)
    roster = roster.alter(
        number, digest=digest_of(token), earlier_digests=earlier, took_over=took_over
    )
    room.change(room.match.with_roster(roster))
    tokens.let_sit(room, phone, token)


def _turn_away(phone: Connection) -> None:
    phone.asks_for = None
    phone.turned_away = True
