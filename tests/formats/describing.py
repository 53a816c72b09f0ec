"""What the data holds, in plain values that do not depend on how it is stored."""

import hashlib
from pathlib import Path

import msgspec
from django.apps import apps
from django.conf import settings
from django.db.migrations.loader import MigrationLoader
from msgspec.structs import replace

from games.models import SavedGame
from history.game_pages.four import models as four
from history.game_pages.preferans import models as preferans
from history.models import Record
from jeopardy.backups import archive
from jeopardy.cli import OUR_APPS
from packs import draft
from packs.formats import native
from packs.models import Pack
from packs.rows_to_draft import to_draft
from rooms.storage import store


def versions():
    latest = MigrationLoader(None).graph.leaf_nodes()
    ours = [app.label for app in apps.get_app_configs() if app.name.startswith(OUR_APPS)]
    return {
        "migrations": {app: name for app, name in latest if app in ours},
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
            for match in Record.objects.all()
        },
        "players": rows(four.Player, "account__nickname", "pve", "coins", "mine", "puzzles"),
        "purchases": rows(four.Purchase, "player__account__nickname", "item"),
        "four": rows(four.Participant, "game__moves", "side", "account__nickname", "change"),
        "pools": rows(preferans.Participant, "account__nickname", "telegram", "name", "thirds"),
    }


def rows(model, *fields):
    return [list(row) for row in model.objects.order_by("pk").values_list(*fields)]
