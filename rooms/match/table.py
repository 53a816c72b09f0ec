"""A table's match, with what it keeps beside its game."""

import secrets
from typing import Any, Self

from django.utils.translation import gettext_lazy as _
from msgspec import Struct
from msgspec.structs import replace

from games.engine.catalog import TABLE_GAMES
from games.engine.core import Role, Seat, TableGame
from rooms.match.match import Match
from rooms.match.roster import Person

MAX_NAME_LENGTH = 30
TITLES = (
    _("Cosy Kitchen"),
    _("Sunny Veranda"),
    _("Night Train"),
    _("Captain's Cabin"),
    _("Secret Attic"),
    _("Blanket Fort"),
    _("Tree House"),
    _("Old Samovar"),
    _("Moon Base"),
    _("Green Lamp"),
    _("Polar Station"),
    _("Back Row"),
)


def any_title() -> str:
    """Never a game's name, since a table keeps its own through all its games."""
    return str(secrets.choice(TITLES))


class Line(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    """A line of the chat, which has `text`, or of the log. It keeps names, since people leave.

    `at` is the calendar's time. `game` words the line; with none, the room does. One that is
    `relayed` was said in the table's group.
    """

    number: int
    at: int
    name: str
    tone: str
    game: str = ""
    seat: Seat | None = None
    who: str = ""
    other: str = ""
    details: tuple[str, ...] = ()
    text: str = ""
    to: tuple[Role, ...] | None = None
    relayed: bool = False


class Group(Struct, frozen=True, omit_defaults=True):
    """The chat outside this site that a table belongs to. Its links hold the `key`.

    `photos` are addresses, by a person's number.
    """

    key: str
    in_call: bool = False
    call_link: str = ""
    photos: dict[int, str] = {}


class LastGame(Struct, frozen=True):
    """The game before this lobby. Its `readers` are shown its end until they move on themselves.

    `state` is JSON, and `recorded` says that the history has it.
    """

    match_id: str
    recorded: bool
    state: str = ""
    seats: tuple[Seat, ...] = ()
    readers: tuple[int, ...] = ()


class Table(Struct, frozen=True):
    """`options` are the game's, as JSON's types. `lines` are the oldest first.

    `announced` says that the end of this game is in the log. `moved_at` is the calendar's time of
    the last move, if the game can expire. A table saved as `attended` has people connected, or had
    when the server stopped.
    """

    private: bool = False
    options: dict[str, Any] = {}
    lines: tuple[Line, ...] = ()
    announced: bool = False
    moved_at: int = 0
    group: Group | None = None
    last_game: LastGame | None = None
    attended: bool = False


class TableMatch(Match, frozen=True, kw_only=True):
    table: Table

    @classmethod
    def empty(cls, game: str, title: str, table: Table) -> Self:
        return cls(secrets.token_hex(12), game, title, secrets.token_hex(16), None, table=table)

    @property
    def game(self) -> TableGame[Any, Any]:
        return TABLE_GAMES[self.game_key]

    @property
    def uses_stand_ins(self) -> bool:
        return self.underway and bool(self.game.stand_in_level)

    def opens_seat(self, person: Person, account: int | None) -> bool:
        return person.account in (None, account)

    def bot_levels(self) -> dict[Seat, str]:
        """A game with stand-ins cannot go on with an empty seat."""
        people = self.roster.people if self.uses_stand_ins else self.roster.present
        return {one.seat: level for one in people if (level := one.stand_in or one.bot)}

    def renewed(self, now: int) -> Self:
        """A group's visitors get their tokens anew with each visit."""
        people = (one if one.visitor else replace(one, token_at=now) for one in self.roster.people)
        table = replace(self.table, moved_at=now)
        return replace(self, table=table, roster=self.roster.with_people(people))

    def with_table(self, **changes: Any) -> Self:
        return replace(self, table=replace(self.table, **changes), revision=self.revision + 1)

    def is_reading(self, person: Person) -> bool:
        """Whether they are still looking at the end of the last game."""
        return self.table.last_game is not None and person.number in self.table.last_game.readers
