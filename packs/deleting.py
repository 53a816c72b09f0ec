"""Removing rows and files in short transactions, since a long write stalls every live room."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import timedelta
from pathlib import Path
from typing import Any

from django.conf import settings
from django.db.models import QuerySet
from django.utils import timezone

from packs import media, models, unclaimed_media

BATCH = 500
# Anything younger may belong to an import that is still running.
ABANDONED_AFTER = timedelta(days=1)


def delete_pack(pack: models.Pack) -> None:
    row = models.Pack.including_partial.filter(pk=pack.pk)
    row.update(whole=False)
    _delete_in_batches(pack.notes.all())
    _delete_in_batches(models.Question.objects.filter(theme__round__pack=pack))
    _delete_in_batches(models.Theme.objects.filter(round__pack=pack))
    _delete_in_batches(pack.files.all())
    row.delete()


def delete_unused_files(pack: models.Pack, among: Sequence[int] | None = None) -> None:
    """`among` spares a look at every file of a large pack."""
    files = pack.files.all() if among is None else models.MediaFile.objects.filter(pk__in=among)
    _delete_in_batches(files.filter(items=None, logo_of=None))


def delete_abandoned_packs() -> None:
    """Clears the hidden rows that a killed import or deletion left."""
    long_ago = timezone.now() - ABANDONED_AFTER
    for row in models.Pack.including_partial.filter(whole=False, created_at__lt=long_ago):
        delete_pack(row)


def delete_orphan_files() -> None:
    """Clears the files that a killed import copied before it wrote their rows."""
    long_ago = (timezone.now() - ABANDONED_AFTER).timestamp()
    known = set(models.MediaFile.objects.values_list("path", flat=True))
    for path in (f"{media.FOLDER}/{name}" for name in unclaimed_media.names()):
        with suppress(OSError):
            if path in known:
                unclaimed_media.forget([path])
            elif Path(settings.MEDIA_ROOT, path).stat().st_mtime < long_ago:
                media.remove(path)


def _delete_in_batches(rows: QuerySet[Any]) -> None:
    ids = list(rows.values_list("pk", flat=True))
    for start in range(0, len(ids), BATCH):
        rows.model.objects.filter(pk__in=ids[start : start + BATCH]).delete()
