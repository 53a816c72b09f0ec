"""Getting back to one's seat with its token."""

from collections.abc import Iterable

from games.engine.core import Refused, Seat
from rooms.access import keys
from rooms.live.connection import Connection
from rooms.live.room import AnyRoom
from rooms.match.roster import Person, digest_of
from rooms.protocol import Hello


def greet(room: AnyRoom, phone: Connection, hello: Hello, people: Iterable[Person]) -> bool:
    """Whether the tab's own token opens the seat of one of these people.

    A new tab takes its browser's seat instead, unless another tab is showing that seat.
    """
    phone.greeted = True
    phone.offered_token = bool(hello.token)
    phone.is_admins = keys.is_admin_key(room.code, hello.admin_key)
    seats = {digest: one.number for one in people for digest in one.digests}
    digest = digest_of(hello.token)
    if digest in seats and not _would_oust_heir(room, seats[digest], digest):
        phone.digest, phone.asks_for = digest, None
        _reclaim(room, seats[digest], digest)
        return True
    tokens = {digest_of(token): token for token in (*hello.others, hello.token)}
    phone.other_tokens = {seats[one]: token for one, token in tokens.items() if one in seats}
    free = [seat for seat in phone.other_tokens if seat not in room.online()]
    if len(free) == 1:
        take_known_seat(room, phone, free[0])
    return False


def known_seats(room: AnyRoom, phone: Connection) -> tuple[Seat, ...]:
    """The seats that the tokens of this browser's other tabs still open."""
    tokens, seated = phone.other_tokens, room.match.roster.by_digest
    return tuple(seat for seat, token in tokens.items() if digest_of(token) in seated)


def take_known_seat(room: AnyRoom, phone: Connection, seat: Seat) -> None:
    if seat not in known_seats(room, phone):
        raise Refused("no_such_player")
    let_sit(room, phone, phone.other_tokens[seat])
    _reclaim(room, seat, phone.digest)


def let_sit(room: AnyRoom, phone: Connection, token: str) -> None:
    phone.digest = digest_of(token)
    phone.asks_for = None
    phone.turned_away = False
    phone.parting = ""
    room.outbox.reply(phone, type="seated", token=token)


def _would_oust_heir(room: AnyRoom, number: int, digest: str) -> bool:
    """A host saw who asked for the seat, so an old phone that wakes on its charger needs a tap."""
    is_earlier = digest in room.match.roster.at(number).earlier_digests
    return is_earlier and room.match.hosted and number in room.online()


def _reclaim(room: AnyRoom, number: int, digest: str) -> None:
    """A token takes its seat back from whoever has been given it since."""
    roster = room.match.roster
    earlier = roster.at(number).earlier_digests
    if digest in earlier:
        older = earlier[: earlier.index(digest)]
        roster = roster.alter(number, digest=digest, earlier_digests=older, took_over=False)
        room.change(room.match.with_roster(roster))
