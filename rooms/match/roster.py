"""Who is in a room. People stand outside the game's state, so an undo never removes one."""

from collections.abc import Container, Iterable
from hashlib import sha256
from itertools import chain, count
from typing import Any

from django.utils.translation import gettext_lazy as _
from msgspec import Struct, field
from msgspec.structs import replace

from games.engine.core import Member, Refused, Seat
from history import names

BOT_NAMES = (_("Bolt"), _("Widget"), _("Sprocket"), _("Pixel"), _("Gizmo"), _("Rivet"))


def digest_of(token: str) -> str:
    """Only this digest is stored, so a copy of the database opens no seat."""
    return sha256(token.encode()).hexdigest()


def tidy_name(raw: str) -> str:
    name = names.clean(raw)
    if not name:
        raise Refused("name_empty")
    if len(name) > names.MAX_LENGTH:
        raise Refused("name_too_long")
    return name


class Person(Struct, frozen=True, omit_defaults=True):
    """Their `seat` is their own `number`, or their team's.

    `digest` is of their phone's token. `hotkey` is their buzzer on the laptop, and `bot` a level.
    At a table, one who is `watching` is not in the game, and one who is `gone` has left it.
    `account` is the one that they play this game under, and `visitor` their id in the group.
    `stand_in` is the level of the bot that plays their seat while they are away.
    `earlier_digests` opened this seat before it was handed over, the oldest first, and still do.
    A member who has come to a team in mid-question `waits` for the next, and till then counts for
    the team that they `came_from`. With no host, a phone that `took_over` a seat in mid-question
    may be a rival's. `look` picks one of the faces that their name yields.
    """

    number: int
    seat: Seat
    name: str
    digest: str = field(name="key")
    hotkey: str = ""
    bot: str = ""
    has_tv: bool = True
    watching: bool = False
    ready: bool = False
    gone: bool = False
    admin: bool = False
    token_at: int = 0
    account: int | None = None
    visitor: int | None = field(default=None, name="telegram")
    stand_in: str = ""
    earlier_digests: tuple[str, ...] = field(default=(), name="earlier_keys")
    waits: bool = False
    came_from: Seat | None = None
    took_over: bool = False
    look: int = 0

    @property
    def plays_for(self) -> Seat | None:
        return self.came_from if self.waits else self.seat

    @property
    def has_phone(self) -> bool:
        return bool(self.digest)

    @property
    def digests(self) -> tuple[str, ...]:
        return (*self.earlier_digests, self.digest) if self.digest else ()


class Team(Struct, frozen=True):
    seat: Seat
    name: str
    captain: int | None = None


class Roster(Struct, frozen=True):
    """People and teams draw their numbers from one series, and none is given twice."""

    people: tuple[Person, ...] = ()
    teams: tuple[Team, ...] = ()
    next_seat: Seat = 0
    locked: bool = False
    confirm_returns: bool = True

    @property
    def seats(self) -> tuple[Seat, ...]:
        """The game never hears of a team that is empty, or of a spectator."""
        return tuple(sorted({person.seat for person in self.people if not person.watching}))

    @property
    def present(self) -> list[Person]:
        """Online or not, but without those who are `gone`."""
        return [person for person in self.people if not person.gone]

    @property
    def with_phones(self) -> list[Person]:
        return [person for person in self.people if person.has_phone]

    @property
    def names(self) -> dict[int, str]:
        return {team.seat: team.name for team in self.teams} | {
            person.number: person.name for person in self.people
        }

    @property
    def by_digest(self) -> dict[str, Person]:
        return {digest: person for person in self.people for digest in person.digests}

    def at(self, number: int) -> Person:
        for person in self.people:
            if person.number == number:
                return person
        raise Refused("no_such_player")

    def team_at(self, seat: Seat) -> Team | None:
        return next((team for team in self.teams if team.seat == seat), None)

    def members(self, seat: Seat) -> tuple[Person, ...]:
        return tuple(person for person in self.people if person.seat == seat)

    def member_of(self, person: Person) -> Member:
        team = self.team_at(person.seat) if self.teams else None
        if team is None:
            return Member(took_over=person.took_over)
        leads = team.captain == person.number and not person.waits
        return Member(person.number, leads, person.waits, person.took_over)

    def players(self, seat: Seat) -> tuple[Person, ...]:
        """The members who have been admitted to the game."""
        return tuple(person for person in self.members(seat) if not person.waits)

    def named(self, name: str) -> Person | None:
        wanted = names.key(name)
        return next((person for person in self.present if names.key(person.name) == wanted), None)

    def add(self, name: str, digest: str, seat: Seat | None = None, **traits: Any) -> "Roster":
        if self.named(name):
            raise Refused("name_taken")
        number = self.next_seat
        person = Person(number, number if seat is None else seat, name, digest, **traits)
        return replace(self, next_seat=number + 1).with_people((*self.people, person))

    def rename(self, number: int, name: str) -> "Roster":
        if team := self.team_at(number):
            rivals = (other for other in self.teams if other != team)
            if any(names.key(other.name) == names.key(name) for other in rivals):
                raise Refused("name_taken")
            return self.with_team(replace(team, name=name))
        if (namesake := self.named(name)) and namesake.number != number:
            raise Refused("name_taken")
        return self.alter(number, name=name)

    def give_hotkey(self, number: int, hotkey: str) -> "Roster":
        if self.at(number).bot:
            raise Refused("not_allowed")
        if hotkey and any(one.hotkey == hotkey and one.number != number for one in self.people):
            raise Refused("key_taken")
        return self.alter(number, hotkey=hotkey)

    def free_bot_name(self) -> str:
        numbered = (f"{name} {number}" for number in count(2) for name in BOT_NAMES)
        return next(name for name in chain(map(str, BOT_NAMES), numbered) if not self.named(name))

    def alter(self, number: int, **changes: Any) -> "Roster":
        changed = replace(self.at(number), **changes)
        return self.with_people(changed if one.number == number else one for one in self.people)

    def remove(self, number: int) -> "Roster":
        """A team's number removes all its members."""
        leavers = self.members(number) or (self.at(number),)
        return self.with_people(person for person in self.people if person not in leavers)

    def with_bots_of(self, levels: Container[str]) -> "Roster":
        return self.with_people(one for one in self.people if not one.bot or one.bot in levels)

    def away_from_table(self) -> "Roster":
        """Everyone who is still here, spectators too, as players."""
        return self.with_people(
            replace(one, watching=False, ready=False, token_at=0, stand_in="")
            for one in self.present
        ).all_admitted()

    def all_admitted(self) -> "Roster":
        if not any(person.waits or person.took_over for person in self.people):
            return self
        return self.with_people(
            replace(one, waits=False, came_from=None, took_over=False) for one in self.people
        )

    def with_team(self, changed: Team) -> "Roster":
        teams = tuple(changed if team.seat == changed.seat else team for team in self.teams)
        return replace(self, teams=teams)

    def with_people(self, people: Iterable[Person]) -> "Roster":
        roster = replace(self, people=tuple(people))
        teams = (replace(team, captain=roster._captain_of(team)) for team in self.teams)
        return replace(roster, teams=tuple(teams))

    def _captain_of(self, team: Team) -> int | None:
        """The one it has, if still fit; or else its earliest member, with a phone if any has."""
        members = self.players(team.seat) or self.members(team.seat)
        fit = [one.number for one in members if one.has_phone] or [one.number for one in members]
        return team.captain if team.captain in fit else next(iter(fit), None)
