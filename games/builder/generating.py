"""Generated themes for the places of a saved game."""

import secrets
from collections.abc import Mapping
from datetime import timedelta
from typing import cast

from django.db import transaction
from django.utils import timezone
from django.utils.translation import get_language

from games.builder.theme_picker import Place
from games.models import SavedGame, Slot
from packs import played
from packs.deleting import delete_pack
from packs.generated import storing
from packs.generated.evening import Order, Wish, compose
from packs.generated.kind import Language
from packs.generated.themes import Audience
from packs.models import Pack, Question
from packs.workers import pool

# Anything younger may be on its way to its place.
UNCLAIMED_AFTER = timedelta(minutes=1)


def fill(game: SavedGame, kinds: Mapping[Place, str]) -> None:
    """Each place gets a new theme of its kind, or of any if that is blank."""
    if kinds:
        order = _order(game, kinds)
        composed = zip(order.wishes, pool.run(compose, order), strict=True)
        themes = [storing.store_dealt(wish, made, order.language) for wish, made in composed]
        # All at once, so that of two tabs that deal together one has the last word.
        with transaction.atomic():
            for place, theme in zip(kinds, themes, strict=True):
                game.slots.filter(round=place.round, position=place.position).delete()
                game.slots.create(round=place.round, position=place.position, theme=theme)
    _release_unclaimed()


def _order(game: SavedGame, kinds: Mapping[Place, str]) -> Order:
    fields = ("round", "position", "theme__questions__origin", "theme__questions__kind")
    cells = list(game.slots.exclude(theme=None).values_list(*fields))
    staying = [cell for cell in cells if cell[:2] not in kinds]
    stored = Question.objects.filter(theme__round__pack__trashed_at=None).exclude(origin="")
    return Order(
        wishes=[Wish(place.round, kind) for place, kind in kinds.items()],
        language=cast(Language, game.language or get_language()),
        audience=cast(Audience, game.generated or "grown_up"),
        seed=secrets.token_hex(),
        present=[(number, origin) for number, _row, origin, _kind in cells if origin],
        specials={(number, kind) for number, _row, _origin, kind in staying},
        reserved=set(stored.values_list("origin", flat=True)),
        played=played.keys(),
    )


def _release_unclaimed() -> None:
    claimed = Slot.objects.exclude(theme=None).values("theme__round__pack")
    dealt = Pack.objects.filter(created_at__lt=timezone.now() - UNCLAIMED_AFTER)
    for pack in dealt.exclude(dealt_digest="").exclude(pk__in=claimed):
        if not storing.shelve_if_edited(pack):
            delete_pack(pack)
