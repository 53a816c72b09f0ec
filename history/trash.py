"""Games that the host has deleted. Their rows leave the tables, so no figure can count them."""

import json
from datetime import timedelta

from django.core import serializers
from django.db import transaction
from django.db.models import Model
from django.utils import timezone

from history import merging
from history.game_pages.hooks import hooks_of
from history.models import NAMELESS, Log, Record, Result, TrashedRecord
from packs.library import TRASH_DAYS


@transaction.atomic
def throw_away(record: Record) -> None:
    models: list[type[Model]] = [Log, Result, *hooks_of(record.game).rows_of_a_record]
    rows = [row for one in models for row in one._base_manager.filter(match=record).order_by("pk")]
    about = {"game": record.game, "title": record.title, "finished_at": record.finished_at}
    fixture = serializers.serialize("json", rows)
    TrashedRecord.objects.update_or_create(id=record.pk, defaults={**about, "rows": fixture})
    record.delete()
    TrashedRecord.objects.filter(trashed_at__lt=timezone.now() - timedelta(TRASH_DAYS)).delete()


@transaction.atomic
def restore(match_id: str) -> bool:
    """Whether the game is in the history afterwards. Its names follow the merges made meanwhile."""
    trashed = TrashedRecord.objects.select_for_update().filter(pk=match_id).first()
    if trashed is None:
        return Record.objects.filter(pk=match_id).exists()
    Record.objects.create(
        id=match_id, game=trashed.game, title=trashed.title, finished_at=trashed.finished_at
    )
    merged = merging.people_by_spelling()
    for loaded in serializers.deserialize("json", trashed.rows, ignorenonexistent=True):
        row = loaded.object
        if isinstance(row, Result):
            row.person = merged.get(row.spelling, row.spelling)
        # After a restore from a backup, its number may have been given to another row.
        if row._meta.auto_field:
            row.pk = None
        row.save()
    trashed.delete()
    return True


def forget_account(account: int) -> set[str]:
    """Does to these rows what deleting the account does to the others. Gives its spellings."""
    spellings = set()
    for trashed in TrashedRecord.objects.all():
        before, rows = json.loads(trashed.rows), []
        for row in before:
            if row["fields"].get("account") != account:
                rows.append(row)
            elif row["model"] == Result._meta.label_lower:
                spellings.add(row["fields"]["spelling"])
                rows.append(row | {"fields": row["fields"] | NAMELESS})
        if rows != before:
            TrashedRecord.objects.filter(pk=trashed.pk).update(rows=json.dumps(rows))
    return spellings
