"""The packs that come with the program."""

from datetime import timedelta
from pathlib import Path

import msgspec
from django.db import transaction

from packs import draft, models
from packs.importing import store

FOLDER = Path(__file__).parent
MEDIA = FOLDER / "media"


def read_demo(slug: str) -> draft.Pack:
    """An item's `file` is a name in MEDIA."""
    return msgspec.json.decode((FOLDER / f"{slug}.json").read_bytes(), type=draft.Pack)


def load_demos() -> None:
    """Loads each demo that this data folder has never had."""
    loaded = set(models.LoadedDemo.objects.values_list("slug", flat=True))
    for slug in sorted({path.stem for path in FOLDER.glob("*.json")} - loaded):
        pack = read_demo(slug)
        # One transaction, so that two commands started together load a demo once.
        with transaction.atomic():
            _mark, first_time = models.LoadedDemo.objects.get_or_create(slug=slug)
            if first_time:
                _list_last(store(pack, open_file=lambda name: (MEDIA / name).open("rb"), demo=slug))


def _list_last(row: models.Pack) -> None:
    """Packs are listed newest first, and a further demo must not displace its language's first."""
    others = models.Pack.objects.filter(language=row.language).exclude(demo="").exclude(pk=row.pk)
    if oldest := others.order_by("created_at").first():
        row.created_at = oldest.created_at - timedelta(seconds=1)
        row.save(update_fields=["created_at"])
