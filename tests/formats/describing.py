"""What the data holds, in plain values that do not depend on how it is stored."""

import hashlib
from pathlib import Path

import msgspec
from django.conf import settings
from django.db.migrations.loader import MigrationLoader
from msgspec.structs import replace

from games.models import SavedGame
from history.models import Match
from jeopardy.backups import archive
from jeopardy.cli import OUR_APPS
from packs import draft
from packs.formats import native
from packs.models import Pack
from packs.reading import to_draft
from rooms import store


def versions():
    latest = MigrationLoader(None).graph.leaf_nodes()
    return {
        "migrations": {app: name for app, name in latest if app in OUR_APPS},
        "room": store.FORMAT,
        "pack": native.VERSION,
        "backup": archive.FORMAT,
    }


def digest(file):
    return hashlib.sha256(Path(settings.MEDIA_ROOT, file).read_bytes()).hexdigest()[:16]


def pack(row, media=True):
    """Files are known by their contents, since each import names them anew."""

    def by_content(item):
        return replace(item, file=digest(item.file) if item.file and media else "")

    return msgspec.json.decode(msgspec.json.encode(draft.map_items(to_draft(row), by_content)))


def library():
    return {
        "packs": [pack(row) for row in Pack.objects.order_by("pk")],
        "games": {
            game.name: [[slot.round, slot.position, slot.theme.name] for slot in game.slots.all()]
            for game in SavedGame.objects.all()
        },
        "history": {
            match.pk: {
                "finished_at": match.finished_at.isoformat(),
                "results": [[one.name, one.score, one.right] for one in match.results.all()],
            }
            for match in Match.objects.all()
        },
    }
