"""Generated themes for the places of a saved game."""

import secrets
from collections.abc import Mapping
from datetime import timedelta
from typing import cast

from django.utils import timezone
from django.utils.translation import get_language

from games.builder.theme_picker import Place
from games.models import SavedGame, Slot
from packs import played
from packs.generated import storing
from packs.generated.evening import Order, Wish, compose
from packs.generated.kind import Language
from packs.generated.themes import Audience
from packs.models import Pack
from packs.workers import pool

# Anything younger may be on its way to its place.
UNCLAIMED_AFTER = timedelta(minutes=1)


def fill(game: SavedGame, kinds: Mapping[Place, str]) -> None:
    """Each place gets a new theme of its kind, or of any if that is blank."""
    if kinds:
        order = _order(game, [Wish(place.round, kind) for place, kind in kinds.items()])
        for place, wish, made in zip(kinds, order.wishes, pool.run(compose, order), strict=True):
            theme = storing.store_dealt(wish, made, order.language)
            held = {"theme": theme, "name": theme.name}
            game.slots.update_or_create(round=place.round, position=place.position, defaults=held)
    _release_unclaimed()


def _order(game: SavedGame, wishes: list[Wish]) -> Order:
    generated = Slot.objects.filter(theme__questions__origin__gt="", game__trashed_at=None)
    origins = list(generated.values_list("game", "round", "theme__questions__origin"))
    return Order(
        wishes=wishes,
        language=cast(Language, game.language or get_language()),
        audience=cast(Audience, game.generated or "grown_up"),
        seed=secrets.token_hex(),
        present=[(number, origin) for pk, number, origin in origins if pk == game.pk],
        reserved={origin for _pk, _number, origin in origins},
        played=played.origins(),
    )


def _release_unclaimed() -> None:
    claimed = Slot.objects.exclude(theme=None).values("theme__round__pack")
    for pack in Pack.objects.exclude(dealt_digest="").exclude(pk__in=claimed):
        storing.release(pack, delete=pack.created_at < timezone.now() - UNCLAIMED_AFTER)
