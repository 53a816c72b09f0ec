"""Opening and closing rooms, with the media that each keeps for itself."""

import os
import secrets
import shutil
from collections.abc import Callable
from datetime import timedelta
from pathlib import Path
from random import Random

from django.conf import settings
from django.db import DatabaseError, transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from games.compose import KeepMedia, Lineup
from games.engine.catalog import GAMES
from rooms import store
from rooms.match import Match
from rooms.models import Room
from rooms.roster import Roster

CODES = range(1000, 10_000)


class CannotOpen(Exception):
    """The message is for the host and names the cause."""


def open_room(
    compose: Callable[[KeepMedia], Lineup],
    *,
    confirm_returns: bool = True,
    prepare: Callable[[Match], Match] = lambda match: match,
) -> str:
    """Saves a new room and returns its code. It starts running when a screen connects."""
    match_id = secrets.token_hex(12)
    try:
        _close_idle_rooms()
        lineup = compose(lambda file: _keep_media(match_id, file))
        seed = secrets.token_hex(16)
        state = GAMES[lineup.game].start(lineup.options, (), Random(seed))
        roster = Roster(confirm_returns=confirm_returns)
        match = prepare(Match(match_id, lineup.game, lineup.title, seed, state, roster))
        with transaction.atomic():
            code = _free_code()
            store.create(code, match, lineup.options)
    except BaseException as error:
        shutil.rmtree(_media_folder(match_id), ignore_errors=True)
        if isinstance(error, OSError | DatabaseError):
            cause = getattr(error, "strerror", None) or error
            message = _("The room could not be saved: %(cause)s.")
            raise CannotOpen(message % {"cause": cause}) from error
        raise
    return code


def close_room(code: str) -> None:
    """Its record in the history stays."""
    for room in Room.objects.filter(code=code).only("match_id"):
        room.delete()
        shutil.rmtree(_media_folder(room.match_id), ignore_errors=True)


def _close_idle_rooms() -> None:
    too_old = timezone.now() - timedelta(days=settings.IDLE_ROOM_DAYS)
    for code in Room.objects.filter(updated_at__lt=too_old).values_list("code", flat=True):
        close_room(code)


def _free_code() -> str:
    taken = set(Room.objects.values_list("code", flat=True))
    if len(taken) >= min(settings.MAX_ROOMS, len(CODES)):
        message = _("The limit on open rooms is %(limit)d. Close one on the host's page first.")
        raise CannotOpen(message % {"limit": settings.MAX_ROOMS})
    return secrets.choice([str(code) for code in CODES if str(code) not in taken])


def _media_folder(match_id: str) -> Path:
    return Path(settings.MEDIA_ROOT) / "rooms" / match_id


def _keep_media(match_id: str, file: str) -> str | None:
    """Gives the room its own name for a pack's file, so that the pack may change or go."""
    source = Path(settings.MEDIA_ROOT) / file
    if not source.is_file():
        return None
    kept = _media_folder(match_id) / f"{secrets.token_hex(12)}{source.suffix}"
    kept.parent.mkdir(parents=True, exist_ok=True)
    try:
        os.link(source, kept)
    except OSError:
        shutil.copyfile(source, kept)
    return f"{settings.MEDIA_URL}rooms/{match_id}/{kept.name}"
