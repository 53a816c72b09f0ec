"""Deleted saved games, kept so that the host can bring one back."""

from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from games.models import SavedGame
from packs.library import TRASH_DAYS


def trashed() -> QuerySet[SavedGame]:
    return SavedGame.including_trashed.exclude(trashed_at=None).order_by("-trashed_at")


def throw_away(pk: int) -> None:
    SavedGame.objects.filter(pk=pk).update(trashed_at=timezone.now())
    trashed().filter(trashed_at__lt=timezone.now() - timedelta(days=TRASH_DAYS)).delete()


def restore(pk: int) -> None:
    trashed().filter(pk=pk).update(trashed_at=None)
