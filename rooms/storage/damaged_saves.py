"""A save that cannot be read leaves the database for a file, where a person can look at it."""

import logging
from contextlib import suppress

from django.conf import settings
from django.core import serializers
from django.db import DatabaseError

from packs import durable
from rooms.models import Room, RoomOptions

logger = logging.getLogger(__name__)


def set_aside(code: str) -> None:
    """The row goes only once the file is written. The room's media stays where it is."""
    with suppress(OSError, DatabaseError, Room.DoesNotExist):
        room = Room.objects.get(code=code)
        path = settings.DATA_DIR / "damaged" / f"room-{code}-{room.pk}-{room.revision}.json"
        path.parent.mkdir(parents=True, exist_ok=True)
        rows = [room, *RoomOptions.objects.filter(room=room), *room.undo_points.all()]
        path.write_text(serializers.serialize("json", rows, indent=2), encoding="utf-8")
        durable.sync(path, path.parent)
        room.delete()
        logger.error("The save of room %s is damaged, and has been moved to %s", code, path)
