"""Giving a room of either kind its code, and taking it back."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.db import DatabaseError, transaction
from django.utils.translation import gettext as _

from rooms.models import Room
from rooms.storage import store, trash

CODES = range(1000, 10_000)


class CannotOpen(Exception):
    """The message is for the host and names the cause."""


def free_code(wanted: str = "") -> str:
    taken = set(Room.objects.values_list("code", flat=True))
    if len(taken) >= min(settings.MAX_ROOMS, len(CODES)):
        message = _("The limit on open rooms is %(limit)d. Close one on the host's page first.")
        raise CannotOpen(message % {"limit": settings.MAX_ROOMS})
    if wanted and wanted not in taken:
        return wanted
    return secrets.choice([str(code) for code in CODES if str(code) not in taken])


def reopen(pk: int) -> str | None:
    """Brings a room back from the trash, under its old code if that is free. Returns the code."""
    with explained(), transaction.atomic():
        room = trash.trashed().filter(pk=pk).first()
        if room is None:
            return None
        code = free_code(room.code)
        trash.take_out(room, code)
    return code


def close_room(code: str) -> None:
    """For good, as a table that is over closes itself. Its record in the history stays."""
    for room in Room.objects.filter(code=code).only("match_id"):
        room.delete()
        store.drop_media(room.match_id)


@contextmanager
def explained() -> Iterator[None]:
    try:
        yield
    except (OSError, DatabaseError) as error:
        cause = getattr(error, "strerror", None) or error
        message = _("The room could not be saved: %(cause)s.")
        raise CannotOpen(message % {"cause": cause}) from error
