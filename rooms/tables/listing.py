"""The saved tables: opening one, listing them, and clearing idle ones away."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _
from msgspec import Struct

from games.engine.catalog import TABLE_GAMES
from games.engine.core import Expired
from rooms.clock import wall_ms
from rooms.match.match import Sender
from rooms.match.table import Table, TableMatch
from rooms.models import Room
from rooms.storage import codes, records, store, trash
from rooms.tables import log, seats, upkeep

# More would overflow the calendar.
MOST_IDLE_MINUTES = 50_000_000
# A few minutes of play.
FEW_MOVES = 40
# Long enough to send a link, or to read a review.
SPARE_AFTER = timedelta(minutes=10)


class Listed(Struct, frozen=True):
    code: str
    match: TableMatch

    @property
    def players(self) -> list[str]:
        return [person.name for person in seats.seated(self.match.roster) if not person.gone]

    @property
    def has_rivals(self) -> bool:
        """A bot waits for ever."""
        return len(seats.players(self.match.roster)) > 1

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
    empty = TableMatch.empty(game, title, Table(private or bool(bots)))
    match, token = seats.welcome(empty, name, watching=False, admin=admin, account=account)
    if bots:
        match, step = seats.deal(seats.filled(match, bots), Sender(None, wall_ms()))
        match = log.with_step(match, step)
    return save_new(match), token


def save_new(match: TableMatch) -> str:
    """Returns the table's code."""
    with codes.explained(), transaction.atomic():
        close_idle_tables()
        if _tables().count() >= settings.MAX_TABLES:
            _close_least_missed()
        if _tables().count() >= settings.MAX_TABLES:
            message = _("All the tables are taken: the limit is %(limit)d. Try again later.")
            raise codes.CannotOpen(message % {"limit": settings.MAX_TABLES})
        code = codes.free_code()
        store.create(code, match, match.game.options_type())
    return code


def public_tables() -> list[Listed]:
    """Those with a free seat come first."""
    listed = open_tables(Q(updated_at__gte=_idle_before()))
    public = [table for table in listed if not table.match.table.private]
    return sorted(public, key=lambda table: bool(table.obstacle))


def open_tables(wanted: Q) -> list[Listed]:
    """The newest first, without those that only wait to be cleared away."""
    return [
        Listed(room.code, match)
        for room, match in _readable(_tables().filter(wanted).order_by("-pk"))
        if _is_kept(room, match)
    ]


def saved_tables() -> list[Listed]:
    return [Listed(room.code, match) for room, match in _readable(_tables())]


def close_idle_tables() -> None:
    """A running table clears itself away. This is for those that no process has loaded."""
    for room in _tables().filter(updated_at__lt=_idle_before()):
        match = _glance(room)
        if match and _is_kept(room, match):
            continue
        if match and match.underway and not match.uses_stand_ins:
            trash.throw_away(room.code)
        else:
            _close(room, match)


def _close_least_missed() -> None:
    """No guest can be told from another by address, so it is the table that is judged."""
    spare = [(room, match) for room, match in _readable(_tables()) if _is_spare(room, match)]
    if not spare:
        return
    room, match = min(spare, key=lambda each: _worth(*each))
    # One guest's freshly dealt games must not fill the trash instead.
    if _is_well_begun(match) or (match.underway and len(seats.players(match.roster)) > 1):
        trash.throw_away(room.code)
    else:
        _close(room, match)


def _is_spare(room: Room, match: TableMatch) -> bool:
    is_alone = len(seats.players(match.roster)) <= 1
    if room.updated_at < _idle_before():
        return is_alone or not _is_well_begun(match)
    if match.table.attended or not is_alone or _is_well_begun(match):
        return False
    return match.uses_stand_ins or room.updated_at < timezone.now() - SPARE_AFTER


def _worth(room: Room, match: TableMatch) -> tuple[bool, bool, datetime]:
    return _is_well_begun(match), len(seats.players(match.roster)) > 1, room.updated_at


def _is_well_begun(match: TableMatch) -> bool:
    return match.uses_stand_ins and match.scene >= FEW_MOVES


def _is_kept(room: Room, match: TableMatch) -> bool:
    """A game that was cut short, or a table that the server stopped under, waits overnight."""
    if match.uses_stand_ins:
        return upkeep.expires_in_ms(match) > 0
    waits = match.underway or match.table.attended
    is_recent = room.updated_at >= timezone.now() - timedelta(milliseconds=upkeep.WAITS_MS)
    return room.updated_at >= _idle_before() or (waits and is_recent)


@transaction.atomic
def _close(room: Room, match: TableMatch | None) -> None:
    deleted, _kinds = _tables().filter(pk=room.pk, revision=room.revision).delete()
    if deleted and match and match.uses_stand_ins:
        records.write_down(match.play(Expired(), Sender(None, wall_ms()))[0])


def _readable(rooms: QuerySet[Room]) -> Iterator[tuple[Room, TableMatch]]:
    return ((room, match) for room in rooms if (match := _glance(room)))


def _glance(room: Room) -> TableMatch | None:
    return match if isinstance(match := store.readable(room), TableMatch) else None


def _tables() -> QuerySet[Room]:
    return Room.objects.filter(game__in=TABLE_GAMES)


def _idle_before() -> datetime:
    return timezone.now() - timedelta(minutes=min(settings.IDLE_TABLE_MINUTES, MOST_IDLE_MINUTES))
