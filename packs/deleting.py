"""Removing rows and files in short transactions, since a long write stalls every live room."""

from typing import Any

from django.db.models import QuerySet

from packs import models

BATCH = 500


def delete_pack(pack: models.Pack) -> None:
    row = models.Pack.including_partial.filter(pk=pack.pk)
    row.update(whole=False)
    _delete_in_batches(models.Question.objects.filter(theme__round__pack=pack))
    _delete_in_batches(models.Theme.objects.filter(round__pack=pack))
    _delete_in_batches(pack.files.all())
    row.delete()


def delete_unused_files(pack: models.Pack) -> None:
    _delete_in_batches(pack.files.filter(items=None, logo_of=None))


def _delete_in_batches(rows: QuerySet[Any]) -> None:
    ids = list(rows.values_list("pk", flat=True))
    for start in range(0, len(ids), BATCH):
        rows.model.objects.filter(pk__in=ids[start : start + BATCH]).delete()
