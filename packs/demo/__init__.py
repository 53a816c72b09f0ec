"""The packs that come with the program."""

from pathlib import Path

import msgspec
from django.db import transaction

from packs import draft, models
from packs.importing import store

FOLDER = Path(__file__).parent


def read_demo(slug: str) -> draft.Pack:
    return msgspec.json.decode((FOLDER / f"{slug}.json").read_bytes(), type=draft.Pack)


def load_demos() -> None:
    """Loads each demo that this data folder has never had."""
    loaded = set(models.LoadedDemo.objects.values_list("slug", flat=True))
    for path in sorted(FOLDER.glob("*.json")):
        if path.stem in loaded:
            continue
        pack = read_demo(path.stem)
        # One transaction, so that two commands started together load a demo once.
        with transaction.atomic():
            _mark, first_time = models.LoadedDemo.objects.get_or_create(slug=path.stem)
            if first_time:
                store(pack, demo=path.stem)
