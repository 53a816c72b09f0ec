"""Closed rooms, kept with their undo points and media so that the host can bring one back."""

from datetime import timedelta

import msgspec
from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from packs.library import TRASH_DAYS
from rooms.clock import calendar_ms
from rooms.models import Room, TelegramChat, TelegramTable
from rooms.storage import store


def trashed() -> QuerySet[Room]:
    return Room.including_closed.exclude(closed_at=None).order_by("-closed_at", "-pk")


@transaction.atomic
def throw_away(code: str) -> None:
    """The revision moves on, so that a process that still runs the room can save no more."""
    bindings = TelegramTable.objects.filter(code=code).order_by("pk")
    Room.objects.filter(code=code).update(
        closed_at=timezone.now(), revision=F("revision") + 1, chat_binding=bindings.values().last()
    )
    bindings.delete()


def take_out(room: Room, code: str) -> None:
    """Opens it again, under a `code` that is free."""
    if not trashed().filter(pk=room.pk).update(closed_at=None, chat_binding=None, code=code):
        return
    if (binding := room.chat_binding) and TelegramChat.objects.filter(pk=binding["chat_id"]):
        TelegramTable.objects.create(**binding | {"id": None, "code": code})
    _renew(room)


def erase(rooms: QuerySet[Room]) -> None:
    for match_id in list(rooms.values_list("match_id", flat=True)):
        deleted, _kinds = trashed().filter(match_id=match_id).delete()
        if deleted:
            store.drop_media(match_id)


def erase_old() -> None:
    erase(trashed().filter(closed_at__lt=timezone.now() - timedelta(days=TRASH_DAYS)))


@transaction.atomic
def renew_open_rooms() -> None:
    """For a backup that is being restored."""
    for room in Room.objects.all():
        _renew(room)


def _renew(room: Room) -> None:
    """The time that it was out of reach counts neither against it nor against its seats."""
    row, now = Room.objects.filter(pk=room.pk), timezone.now()
    row.update(restored_at=now)
    match = store.readable(room)
    if match and (renewed := match.renewed(calendar_ms())) is not match:
        row.update(updated_at=now, snapshot=msgspec.json.encode(renewed).decode())
