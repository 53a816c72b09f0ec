"""Getting in, and getting back to one's seat."""

import secrets

from django.conf import settings

from games.engine.core import IGNORED, Refused, Seat
from rooms.access import account_pass, admin_badge
from rooms.clock import calendar_ms
from rooms.live.connection import Link
from rooms.live.room import LiveRoom
from rooms.match.roster import Person, key_of, tidy_name
from rooms.protocol import Hello, Join
from rooms.quiz import teams
from rooms.tables import groups

HOUR_MS = 3_600_000
MOST_EARLIER_KEYS = 5


def greet(room: LiveRoom, link: Link, hello: Hello) -> None:
    """A new tab takes its browser's seat, unless another tab is showing that seat."""
    if hello.telegram:
        groups.greet(room, link, hello.telegram)
        return
    link.greeted = True
    link.offered_token = bool(hello.token)
    link.is_admins = admin_badge.is_badge(room.code, hello.badge)
    shown = hello.account if room.match.table else hello.signed_in
    link.account = account_pass.holder(room.code, shown)
    people = room.match.roster.people
    seats = {key: one.number for one in people if not _has_expired(room, one) for key in one.keys}
    key = key_of(hello.token)
    if key in seats and not _would_oust_heir(room, seats[key], key):
        link.key = key
        link.asks_for = None
        _reclaim(room, seats[key], key)
        _note_account(room, link, seats[key])
        return
    tokens = (*hello.others, hello.token)
    link.other_tokens = {seats[key_of(one)]: one for one in tokens if key_of(one) in seats}
    free = [seat for seat in link.other_tokens if seat not in room.online()]
    if len(free) == 1:
        take_known_seat(room, link, free[0])


def _note_account(room: LiveRoom, link: Link, number: int) -> None:
    """A quiz's guest may sign in or out between games. A game that has begun keeps its account."""
    match, known = room.match, room.match.roster.at(number).account
    may_change = match.in_lobby or (match.underway and known is None)
    if may_change and not match.table and link.account != known:
        room.change(match.with_roster(match.roster.alter(number, account=link.account)))


def known_seats(room: LiveRoom, link: Link) -> tuple[Seat, ...]:
    """The seats that the tokens of this browser's other tabs still open."""
    keys = {key for person in room.match.roster.people for key in person.keys}
    return tuple(seat for seat, token in link.other_tokens.items() if key_of(token) in keys)


def take_known_seat(room: LiveRoom, link: Link, seat: Seat) -> None:
    if seat not in known_seats(room, link):
        raise Refused("no_such_player")
    let_sit(room, link, link.other_tokens[seat])
    _reclaim(room, seat, link.key)


def _would_oust_heir(room: LiveRoom, number: int, key: str) -> bool:
    """A host saw who asked for the seat, so an old phone that wakes on its charger needs a tap."""
    is_earlier = key in room.match.roster.at(number).earlier_keys
    return is_earlier and room.match.hosted and number in room.online()


def _reclaim(room: LiveRoom, number: int, key: str) -> None:
    """A token takes its seat back from whoever has been given it since."""
    roster = room.match.roster
    earlier = roster.at(number).earlier_keys
    if key in earlier:
        older = earlier[: earlier.index(key)]
        roster = roster.alter(number, key=key, earlier_keys=older, took_over=False)
        room.change(room.match.with_roster(roster))


def join(room: LiveRoom, link: Link, asked: Join, wall: int) -> None:
    if room.seat_of(link) is not None:
        raise Refused(IGNORED)
    link.greeted = True
    name = tidy_name(asked.name)
    roster = room.match.roster
    if namesake := roster.named(name):
        _ask_for_seat(room, link, namesake)
        return
    if roster.locked:
        raise Refused("room_locked")
    token = secrets.token_urlsafe(18)
    _let_in(room, name, key_of(token), asked.team, wall, link.account)
    let_sit(room, link, token)


def add_without_phone(room: LiveRoom, typed: str, team: Seat | None, wall: int) -> None:
    if not room.match.hosted:
        raise Refused("not_allowed")
    _let_in(room, tidy_name(typed), "", team, wall)


def check_room_for(room: LiveRoom, team: Seat | None) -> None:
    roster = room.match.roster
    if len(roster.people) >= settings.MAX_PHONES:
        raise Refused("room_crowded")
    if team not in roster.seats and len(roster.seats) >= settings.MAX_SEATS:
        raise Refused("room_full")


def requests_for(room: LiveRoom, judge: Link) -> list[Link]:
    """The requests for seats that this screen may answer. With no host, players are asked too."""
    if judge.screen == "host":
        return [link for link in room.asking if not _takes_two(room, link)]
    person = None if room.match.hosted else room.person_of(judge)
    return [link for link in room.asking if person and person.number in _still_asked(room, link)]


def _still_asked(room: LiveRoom, asker: Link) -> frozenset[int]:
    """Someone who has agreed is asked again when left to decide alone."""
    witnesses = _witnesses(room, asker)
    return witnesses - asker.vouchers if _takes_two(room, asker) else witnesses


def _witnesses(room: LiveRoom, asker: Link) -> frozenset[int]:
    return room.online().difference(asker.other_tokens)


def _takes_two(room: LiveRoom, asker: Link) -> bool:
    """With no host, one player or the opener could be asking from a second browser."""
    return room.match.underway and not room.match.hosted and len(_witnesses(room, asker)) > 1


def admit(room: LiveRoom, judge: Link, request: int, allow: bool) -> None:
    if judge.screen != "host" and (room.match.hosted or room.person_of(judge) is None):
        raise Refused("not_allowed")
    drop_lapsed_requests(room)
    link = next((link for link in requests_for(room, judge) if link.number == request), None)
    if link is None or link.asks_for is None:
        raise Refused("request_gone")
    if person := room.person_of(judge):
        link.vouchers.add(person.number)
    if not allow:
        _turn_away(link)
    elif len(link.vouchers) > 1 or not _takes_two(room, link):
        _hand_over(room, link, link.asks_for)


def drop_lapsed_requests(room: LiveRoom) -> None:
    """A request for a seat lapses once its owner is back, or removed."""
    for link in room.links:
        asked = link.asks_for
        if asked is not None and (asked in room.online() or asked not in room.match.roster.names):
            _turn_away(link)
    room.asking = [link for link in room.links if link.asks_for is not None]


def _has_expired(room: LiveRoom, person: Person) -> bool:
    """A quiz's token has no such end, since its game may be continued next week. Nor has a
    seat in a long game, which waits for its owner.
    """
    if room.match.underway and room.match.game.customs.stand_in:
        return False
    age_ms = calendar_ms() - person.token_at
    return room.match.table is not None and age_ms > settings.TABLE_TOKEN_HOURS * HOUR_MS


def _let_in(
    room: LiveRoom, name: str, key: str, wanted: Seat | None, wall: int, account: int | None = None
) -> None:
    team = teams.seat_for_newcomer(room.match, wanted)
    check_room_for(room, team)
    room.change(*room.match.join(name, key, room.sender(None, wall), team, account=account))


def _ask_for_seat(room: LiveRoom, link: Link, owner: Person) -> None:
    if owner.bot or owner.number in room.online():
        raise Refused("name_taken")
    if room.match.roster.confirm_returns:
        link.asks_for, link.vouchers = owner.number, set()
        link.turned_away = False
    else:
        _hand_over(room, link, owner.number)


def _hand_over(room: LiveRoom, link: Link, number: int) -> None:
    token = secrets.token_urlsafe(18)
    roster = room.match.roster
    earlier = roster.at(number).keys[:MOST_EARLIER_KEYS]
    took_over = not (room.match.hosted or room.match.admits)
    roster = roster.alter(number, key=key_of(token), earlier_keys=earlier, took_over=took_over)
    room.change(room.match.with_roster(roster))
    let_sit(room, link, token)


def let_sit(room: LiveRoom, link: Link, token: str) -> None:
    link.key = key_of(token)
    link.asks_for = None
    link.turned_away = False
    link.parting = ""
    room.reply(link, type="seated", token=token)


def _turn_away(link: Link) -> None:
    link.asks_for = None
    link.turned_away = True
