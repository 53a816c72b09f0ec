"""Packs with real media, stored as an import or release 1 leaves them: files only."""

from pathlib import Path

from django.conf import settings

from packs import draft
from packs.importing import store
from packs.renditions import for_screens
from packs.rows_to_draft import to_draft
from tests.media.making import id3, sound, tagged
from tests.packs.sample_packs import pack_of, picture, question


def song(folder, seconds=4):
    return tagged(sound(folder / "Innuendo.mp3", seconds=seconds), id3(picture(), TIT2="Innuendo"))


def item(path, kind="audio", **fields):
    return draft.Item(kind=kind, file=str(path), name=path.name, **fields)


def stored(*items):
    """A question for each item."""
    pack = pack_of(*(question(content=(one,)) for one in items))
    return store(pack, open_file=lambda file: Path(file).open("rb"))


def on_screens(row):
    return [one for _place, one in draft.places(for_screens(to_draft(row)))]


def location(one):
    return Path(settings.MEDIA_ROOT, one.file)
