"""Who is in a room. People stand outside the game's state, so an undo never removes one."""

from hashlib import sha256

from msgspec import Struct
from msgspec.structs import replace

from games.engine.core import Refused, Seat
from history import names


def key_of(token: str) -> str:
    """Only this digest is stored, so a copy of the database opens no seat."""
    return sha256(token.encode()).hexdigest()


def tidy_name(raw: str) -> str:
    name = names.clean(raw)
    if not name:
        raise Refused("name_empty")
    if len(name) > names.MAX_LENGTH:
        raise Refused("name_too_long")
    return name


class Person(Struct, frozen=True):
    seat: Seat
    name: str
    key: str


class Roster(Struct, frozen=True):
    """A seat number is never used twice in a room."""

    people: tuple[Person, ...] = ()
    next_seat: Seat = 0
    locked: bool = False
    confirm_returns: bool = True

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(person.seat for person in self.people)

    def at(self, seat: Seat) -> Person:
        for person in self.people:
            if person.seat == seat:
                return person
        raise Refused("no_such_player")

    def named(self, name: str) -> Person | None:
        wanted = names.key(name)
        return next((person for person in self.people if names.key(person.name) == wanted), None)

    def add(self, name: str, key: str) -> "Roster":
        if self.named(name):
            raise Refused("name_taken")
        people = (*self.people, Person(self.next_seat, name, key))
        return replace(self, people=people, next_seat=self.next_seat + 1)

    def rename(self, seat: Seat, name: str) -> "Roster":
        if (namesake := self.named(name)) and namesake.seat != seat:
            raise Refused("name_taken")
        return self._update(replace(self.at(seat), name=name))

    def hand_over(self, seat: Seat, key: str) -> "Roster":
        return self._update(replace(self.at(seat), key=key))

    def remove(self, seat: Seat) -> "Roster":
        leaver = self.at(seat)
        return replace(self, people=tuple(person for person in self.people if person != leaver))

    def _update(self, changed: Person) -> "Roster":
        people = tuple(changed if other.seat == changed.seat else other for other in self.people)
        return replace(self, people=people)
