"""Matches on disk. Running rooms use one thread of their own, so no page view can hold them up."""

import asyncio
import shutil
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, ParamSpec, TypeVar

import msgspec
from django.conf import settings
from django.db import Error as DatabaseFailure
from django.db import connection, transaction
from django.db.backends.utils import CursorWrapper
from django.db.models import F, QuerySet
from django.utils import timezone
from msgspec.structs import replace

from games.engine.catalog import GAMES, TABLE_GAMES
from games.engine.core import WHOLE_SEAT
from packs import played
from rooms.match.match import Clock, Match, UndoPoint
from rooms.match.quiz import QuizMatch
from rooms.match.roster import Roster, digest_of
from rooms.match.table import TableMatch
from rooms.models import Room, RoomOptions
from rooms.storage import evenings, health, linked_media, lock_timeout, records

FORMAT = 1
FETCH_SECONDS = 120
HEAD_START_SECONDS = 0.001

# Every move waits for these, and the ORM takes longer to build them than SQLite to run them.
UPDATE_ROOM = """
    UPDATE rooms_room SET snapshot = %s, revision = %s, players = %s, finished = %s, updated_at = %s
    WHERE match_id = %s AND revision = %s
"""
INSERT_POINT = "INSERT INTO rooms_savedundopoint (room_id, revision, data) VALUES (%s, %s, %s)"
DELETE_POINT = "DELETE FROM rooms_savedundopoint WHERE room_id = %s AND revision = %s"

P = ParamSpec("P")
T = TypeVar("T")

_thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="store")
_latest: Future[Any] | None = None


class Unreadable(Exception):
    """A save that is damaged, or was made by a newer version."""


class Damaged(Unreadable):
    pass


class Superseded(Exception):
    """The running match has been deleted, replaced, or taken over by another process."""


class _OnlyPeople(msgspec.Struct):
    roster: Roster


async def call(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    return await asyncio.wrap_future(_submit(partial(work, *args, **kwargs)))


def start_saving(match: Match, saved: Match, stored_revision: int) -> Future[None]:
    """Returns as the disk's work begins, so that the caller's own can go on beside it.

    Only one thread runs Python at a time. Without this head start, the store's would wait for its
    turn after every statement, and reach the disk when the caller had finished.
    """
    written, is_next = threading.Event(), _latest is None or _latest.done()
    saving = _submit(partial(save, match, saved, stored_revision, written.set))
    if is_next:
        written.wait(HEAD_START_SECONDS)
    return saving


def _submit(work: Callable[[], T]) -> Future[T]:
    global _latest
    _latest = future = _thread.submit(_mending, work)
    return future


def _mending(work: Callable[[], T]) -> T:
    """No request ever ends on this thread, so nothing else would replace a dead connection."""
    health.check()
    try:
        lock_timeout.apply()
        return work()
    except DatabaseFailure as error:
        health.report(error)
        if connection.connection is not None and connection.is_usable():
            lock_timeout.hurry(True)
            raise
    connection.close()
    lock_timeout.apply()
    return work()


def flush() -> None:
    """Waits for the writes under way, and lets go of the database."""
    _thread.submit(lambda: connection.close()).result()


def create(code: str, match: Match, options: Any) -> None:
    with transaction.atomic():
        Room.objects.create(
            code=code,
            match_id=match.id,
            game=match.game_key,
            title=match.title,
            format=FORMAT,
            revision=match.revision,
            updated_at=timezone.now(),
        )
        RoomOptions.objects.create(room_id=match.id, data=_json(options))
        save(match, replace(match, undo_points=()), match.revision)
        records.write_down(match)


def save(
    match: Match, saved: Match, stored_revision: int, on_written: Callable[[], None] = lambda: None
) -> None:
    """Writes what has changed since `saved`, with the history and what has been played.

    The row must still be at `stored_revision`. That fences off a process that has lost the room.
    """
    if match.id != saved.id:
        _succeed(match, saved, stored_revision)
        return
    snapshot = replace(match, state=match.game.thin(match.state), undo_points=())
    now = connection.ops.adapt_datetimefield_value(timezone.now())
    finished = match.result is not None
    row = (_json(snapshot), match.revision, len(match.roster.people), finished, now)
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute(UPDATE_ROOM, (*row, match.id, stored_revision))
        if not cursor.rowcount:
            raise Superseded
        if match.undo_points is not saved.undo_points:
            _save_undo_points(cursor, match, saved)
        if match.evening is not saved.evening:
            evenings.remember(match.evening)
        records.update(match, saved)
        if opened := match.game.opened(saved.state, match.state):
            played.mark(opened)
        on_written()
    lock_timeout.hurry(False)


def _succeed(match: Match, earlier: Match, stored_revision: int) -> None:
    with transaction.atomic():
        rows = Room.objects.filter(match_id=earlier.id, revision=stored_revision)
        if (row := rows.select_for_update().only("code", "match_id").first()) is None:
            raise Superseded
        row.delete()
        create(row.code, match, match.game.options_type())
    drop_media(earlier.id)


def media_folder(match_id: str) -> Path:
    return Path(settings.MEDIA_ROOT) / "rooms" / match_id


def drop_media(match_id: str) -> None:
    drop = partial(shutil.rmtree, media_folder(match_id), ignore_errors=True)
    drop()
    # Windows keeps a file that a screen is still fetching.
    if media_folder(match_id).exists():
        later = threading.Timer(FETCH_SECONDS, drop)
        later.daemon = True
        later.start()


def exists(code: str) -> bool:
    return Room.objects.filter(code=code).exists()


def rosters(rooms: QuerySet[Room]) -> Iterator[tuple[str, Roster]]:
    """Each readable room's code and people, which is much quicker than a glance."""
    for code, snapshot in rooms.values_list("code", "snapshot"):
        with suppress(msgspec.DecodeError):
            yield code, msgspec.json.decode(snapshot, type=_OnlyPeople).roster


def seat_digest(code: str, tokens: Iterable[str]) -> str | None:
    """The digest of the first of these tokens that opens a seat in that room."""
    for _code, roster in rosters(Room.objects.filter(code=code)):
        seated = roster.by_digest
        return next((digest for digest in map(digest_of, tokens) if digest in seated), None)
    return None


def take_over(code: str) -> Match | None:
    """Loads the match, and moves its revision on so that an earlier owner can save no more."""
    with transaction.atomic():
        Room.objects.filter(code=code).update(revision=F("revision") + 1)
        return load(code)


def load(code: str) -> Match | None:
    """The match comes back with its clock stopped."""
    room = Room.objects.filter(code=code).first()
    if room is None:
        return None
    match = glance(room)
    written = RoomOptions.objects.filter(room=room).values_list("data", flat=True).first()
    try:
        without_links = linked_media.hide(written or "", room.match_id)
        options = msgspec.json.decode(without_links, type=match.game.options_type)

        def state(saved: Any) -> Any:
            return match.game.fill(_typed(saved, match.game.state_type), options)

        match = replace(
            match,
            state=match.game.fill(match.state, options),
            revision=room.revision,
            undo_points=_undo_points(room, state),
        )
    except msgspec.DecodeError as error:
        raise Damaged(f"room {code} is damaged: {error}") from error
    _check_showable(code, match)
    return match


def _check_showable(code: str, match: Match) -> None:
    """Or its screens would reconnect for ever. Not `Damaged`, since the fault may be a bug."""
    try:
        if match.state is not None:
            match.game.view(match.state, "host", WHOLE_SEAT)
    except Exception as error:
        raise Unreadable(f"room {code} cannot be shown: {error!r}") from error


def _undo_points(room: Room, state: Callable[[Any], Any]) -> tuple[UndoPoint, ...]:
    """A damaged point costs only the way back past it."""
    points = []
    with suppress(msgspec.DecodeError):
        for row in room.undo_points.order_by("-revision").values_list("data", flat=True):
            point = msgspec.json.decode(row, type=UndoPoint)
            points.append(replace(point, state=state(point.state)))
    return tuple(reversed(points))


def glance(room: Room) -> Match:
    """The match without its questions and undo points: enough for its people and scores."""
    if room.format > FORMAT or room.game not in GAMES:
        raise Unreadable(f"room {room.code} was saved by a newer version")
    kind: type[Match] = TableMatch if room.game in TABLE_GAMES else QuizMatch
    try:
        match = replace(msgspec.json.decode(room.snapshot, type=kind), game_key=room.game)
        undealt = kind is TableMatch and match.state is None
        state = None if undealt else _typed(match.state, match.game.state_type)
    except msgspec.DecodeError as error:
        raise Damaged(f"room {room.code} is damaged: {error}") from error
    return replace(match, state=state, clock=Clock(match.clock.at))


def readable(room: Room | None) -> Match | None:
    with suppress(Unreadable):
        return glance(room) if room else None
    return None


def _save_undo_points(cursor: CursorWrapper, match: Match, saved: Match) -> None:
    written = {point.revision for point in saved.undo_points}
    for gone in written - {point.revision for point in match.undo_points}:
        cursor.execute(DELETE_POINT, (match.id, gone))
    for point in match.undo_points:
        if point.revision not in written:
            data = _json(replace(point, state=match.game.thin(point.state)))
            cursor.execute(INSERT_POINT, (match.id, point.revision, data))


def _typed(decoded: Any, kind: Any) -> Any:
    """JSON's keys are all strings, while a state's may be seats."""
    return msgspec.convert(decoded, kind, str_keys=True)


def _json(value: Any) -> str:
    return msgspec.json.encode(value).decode()
