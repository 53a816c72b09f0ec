"""The saved tables: opening one, listing them, and clearing idle ones away."""

from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _
from msgspec import Struct

from games.engine.catalog import TABLE_GAMES
from games.engine.core import Lapsed
from rooms import opening, store
from rooms.latency import wall_ms
from rooms.match import Match, Sender
from rooms.models import Room
from rooms.tables import log, seats, succession, upkeep
from rooms.tables.state import Table

# More would overflow the calendar.
MOST_IDLE_MINUTES = 50_000_000


class Listed(Struct, frozen=True):
    code: str
    match: Match

    @property
    def players(self) -> list[str]:
        return [person.name for person in seats.seated(self.match.roster) if not person.gone]

    @property
    def obstacle(self) -> str:
        return seats.obstacle(self.match)


def open_table(
    game: str,
    title: str,
    name: str,
    *,
    private: bool,
    admin: bool,
    bots: str = "",
    account: int | None = None,
) -> tuple[str, str]:
    """Saves a table with its creator seated, and returns its code and their token.

    With a level of `bots`, they take the other seats and the game is dealt.
    """
    empty = succession.lay(game, title, Table(private or bool(bots)))
    match, token = seats.welcome(empty, name, watching=False, admin=admin)
    if bots:
        match = match.with_roster(match.roster.alter(match.roster.seats[0], account=account))
        match, step = seats.deal(seats.filled(match, bots), Sender(None, wall_ms()))
        match = log.with_cues(match, step.cues)
    return save_new(match), token


def save_new(match: Match) -> str:
    """Returns the table's code."""
    with opening.explained(), transaction.atomic():
        close_idle_tables()
        if _tables().count() >= settings.MAX_TABLES:
            message = _("All the tables are taken: the limit is %(limit)d. Try again later.")
            raise opening.CannotOpen(message % {"limit": settings.MAX_TABLES})
        code = opening.free_code()
        store.create(code, match, match.game.options_type())
    return code


def public_tables() -> list[Listed]:
    """Those with a free seat come first."""
    listed = []
    for room in _tables().exclude(pk__in=_idle()).order_by("-pk"):
        try:
            match = store.glance(room)
        except store.Unreadable:
            continue
        if match.table and not match.table.private:
            listed.append(Listed(room.code, match))
    return sorted(listed, key=lambda table: bool(table.obstacle))


def close_idle_tables() -> None:
    """A running table clears itself away. This is for those that no process has loaded."""
    for room in _idle().defer("options"):
        match = _long_game_in(room)
        if match and upkeep.lapses_in_ms(match) > 0:
            continue
        with transaction.atomic():
            deleted, _kinds = _idle().filter(pk=room.pk, revision=room.revision).delete()
            if match and deleted:
                store.write_down(match.play(Lapsed(), Sender(None, wall_ms()))[0])


def _long_game_in(room: Room) -> Match | None:
    if room.finished or not TABLE_GAMES[room.game].customs.lapses_ms:
        return None
    try:
        match = store.glance(room)
    except store.Unreadable:
        return None
    return match if match.underway else None


def _tables() -> QuerySet[Room]:
    return Room.objects.filter(game__in=TABLE_GAMES)


def _idle() -> QuerySet[Room]:
    minutes = min(settings.IDLE_TABLE_MINUTES, MOST_IDLE_MINUTES)
    return _tables().filter(updated_at__lt=timezone.now() - timedelta(minutes=minutes))
