"""Opening a quiz's room, with the media that it keeps for itself."""

import os
import re
import secrets
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from functools import cache, partial
from pathlib import Path
from random import Random

import msgspec
from django.conf import settings
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _
from msgspec.structs import replace

from games.engine.catalog import QUIZ_GAMES
from games.quiz_setup.to_script import KeepMedia, Lineup
from packs import durable
from rooms.match.evening import Evening
from rooms.match.quiz import QuizMatch
from rooms.match.roster import Roster
from rooms.models import Room
from rooms.screens.words import refusal
from rooms.storage import evenings, linked_media, store, trash
from rooms.storage.codes import CannotOpen, explained, free_code

# A host who means "for ever" may ask for more days than the calendar has behind it.
MOST_IDLE_DAYS = 36_500


def open_room(
    compose: Callable[[KeepMedia], Lineup],
    *,
    confirm_returns: bool = True,
    prepare: Callable[[QuizMatch], QuizMatch] = lambda match: match,
) -> str:
    """Saves a new room and returns its code. It starts running when a screen connects."""
    with _new_match_id() as match_id:
        _close_idle_rooms()
        lineup = compose(partial(_keep_media, match_id))
        roster = Roster(confirm_returns=confirm_returns)
        match = prepare(_start(match_id, lineup, roster, evenings.last()))
        _sync_media(match_id)
        with transaction.atomic():
            code = free_code()
            store.create(code, match, lineup.options)
    return code


def play_again(
    code: str,
    earlier_id: str,
    compose: Callable[[KeepMedia], Lineup],
    *,
    confirm_returns: bool,
    abandon: bool = False,
) -> None:
    """Puts a new match in place of the earlier one, with the same people in the same seats.

    The caller then stops the running room, which sends its screens to the new match.
    """
    with _new_match_id() as match_id:
        lineup = _inherit_media(compose(partial(_keep_media, match_id)), earlier_id, match_id)
        _sync_media(match_id)
        with transaction.atomic():
            earlier = store.load(code)
            if earlier is None or earlier.id != earlier_id:
                raise CannotOpen(_("This room has moved on to another game. Look at it first."))
            if earlier.underway and not abandon:
                raise CannotOpen(_("The game in this room is not over. Tick the box to end it."))
            roster = replace(earlier.roster.away_from_table(), confirm_returns=confirm_returns)
            if len(roster.seats) > settings.MAX_SEATS:
                raise CannotOpen(refusal("", "room_full"))
            # A room that began as a table has never been dressed.
            is_bare = earlier.evening == Evening() and not isinstance(earlier, QuizMatch)
            evening = evenings.last() if is_bare else earlier.evening
            match = _start(match_id, lineup, roster, evening).in_place_of(earlier)
            if earlier.underway:
                trash.throw_away(code)
            else:
                Room.objects.filter(code=code).delete()
            store.create(code, match, lineup.options)
    if not earlier.underway:
        store.drop_media(earlier_id)


@contextmanager
def _new_match_id() -> Iterator[str]:
    """A match that fails to be saved leaves no media behind."""
    match_id = secrets.token_hex(12)
    try:
        with explained():
            yield match_id
    except BaseException:
        store.drop_media(match_id)
        raise


def _start(match_id: str, lineup: Lineup, roster: Roster, evening: Evening) -> QuizMatch:
    seed = secrets.token_hex(16)
    game = QUIZ_GAMES[lineup.game]
    state = game.start(lineup.options, roster.seats, Random(seed))
    if (people := roster.with_bots_of(() if game.hosted(state) else game.bots)) != roster:
        return _start(match_id, lineup, people, evening)
    match = QuizMatch(match_id, lineup.game, lineup.title, seed, state, roster)
    return replace(match, evening=evening, logo=lineup.logo)


def _close_idle_rooms() -> None:
    too_old = timezone.now() - timedelta(days=min(settings.IDLE_ROOM_DAYS, MOST_IDLE_DAYS))
    idle = Room.objects.filter(updated_at__lt=too_old).exclude(restored_at__gte=too_old)
    for code in idle.values_list("code", flat=True):
        trash.throw_away(code)
    trash.erase_old()


def _inherit_media(lineup: Lineup, earlier_id: str, match_id: str) -> Lineup:
    """Questions that are played again still point into the earlier match's folder."""
    address = re.compile(rf'{re.escape(settings.MEDIA_URL)}(rooms/{earlier_id}/[\w.]+)(?="|$)')
    keep = cache(partial(_keep_media, match_id))
    moved = partial(address.sub, lambda found: keep(found[1]) or found[0])
    text = linked_media.restore(msgspec.json.encode(lineup.options).decode(), earlier_id)
    options = msgspec.json.decode(moved(text), type=QUIZ_GAMES[lineup.game].options_type)
    return replace(lineup, options=options, logo=moved(lineup.logo))


def _keep_media(match_id: str, file: str) -> str | None:
    """Gives the room its own name for a pack's file, so that the pack may change or go."""
    source = Path(settings.MEDIA_ROOT) / file
    if not source.is_file():
        return None
    kept = store.media_folder(match_id) / f"{secrets.token_hex(12)}{source.suffix}"
    kept.parent.mkdir(parents=True, exist_ok=True)
    try:
        os.link(source, kept)
    except OSError:
        shutil.copyfile(source, kept)
        durable.sync(kept)
    return f"{settings.MEDIA_URL}rooms/{match_id}/{kept.name}"


def _sync_media(match_id: str) -> None:
    if (folder := store.media_folder(match_id)).exists():
        durable.sync(folder, folder.parent)
