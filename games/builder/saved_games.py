"""Filling a saved game with themes, and changing them."""

from collections import Counter
from collections.abc import Sequence
from random import SystemRandom
from typing import Any

from django.db import transaction
from django.db.models import Count, Exists, OuterRef, Q, QuerySet
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from games.builder import theme_picker
from games.builder.theme_picker import FINAL, Candidate, Place
from games.models import PlayedTheme, SavedGame, Slot, playable_themes
from packs import library
from packs.deleting import BATCH
from packs.long_writes import then_a_gap
from packs.models import Pack, Round, Theme

FIRST_PACKS = 3


def counted(games: QuerySet[SavedGame]) -> QuerySet[SavedGame]:
    """Adds `themes`, and how many of them are `lost`."""
    alive = Q(Exists(playable_themes().filter(pk=OuterRef("slots__theme"))))
    return games.annotate(
        themes=Count("slots"), lost=Count("slots") - Count("slots", filter=alive)
    ).order_by("-created_at", "-pk")


def listed_packs() -> list[Pack]:
    """The host's own packs, newest first; then the demos, the host's language first.

    The first is chosen until the host picks another, so packs with no questions come last.
    """

    def order(pack: Any) -> tuple[bool, ...]:
        is_demo = bool(pack.demo)
        return not pack.questions, is_demo, is_demo and pack.language != get_language()

    return sorted(library.counted(Pack.objects.order_by("-created_at")), key=order)


def slots(game: SavedGame) -> dict[Place, Slot]:
    return {slot.place: slot for slot in game.slots.select_related("theme__round__pack")}


def on_offer(game: SavedGame) -> list[Candidate]:
    """The themes of the game's packs that can be played."""
    packs = game.packs.all()
    numbers = {}
    so_far: Counter[int] = Counter()
    for pk, pack, final in Round.objects.filter(pack__in=packs).values_list("pk", "pack", "final"):
        so_far[pack] += not final
        numbers[pk] = FINAL if final else so_far[pack]
    was_played = Exists(PlayedTheme.objects.filter(theme=OuterRef("pk")))
    themes = playable_themes().filter(round__in=numbers).annotate(played=was_played)
    rows = themes.values_list("pk", "round__pack", "round", "played")
    return [Candidate(pk, pack, numbers[round_id], played) for pk, pack, round_id, played in rows]


def spare_for(game: SavedGame, place: Place) -> list[Candidate]:
    used = set(game.slots.values_list("theme", flat=True))
    return [
        one for one in on_offer(game) if one.theme not in used and theme_picker.suits(one, place)
    ]


@transaction.atomic
def new_game() -> SavedGame:
    """Starts from the host's newest packs, or else from the demos in their language."""
    today = date_format(timezone.localdate(), "j E")
    game = SavedGame.objects.create(name=_("Game of %(date)s") % {"date": today})
    packs = Pack.objects.order_by("-created_at")
    own, demos = packs.filter(demo=""), packs.filter(language=get_language())
    game.packs.set(own[:FIRST_PACKS] or demos[:FIRST_PACKS])
    fit(game)
    return game


@transaction.atomic
def fit(game: SavedGame) -> None:
    """Brings the themes to the game's size. Those that still have a place keep it."""
    places = game.places
    for place, slot in slots(game).items():
        if place not in places:
            slot.delete()
    taken = slots(game)
    _fill(game, [place for place in places if place not in taken], on_offer(game))


@transaction.atomic
def redeal(game: SavedGame) -> None:
    game.slots.all().delete()
    fit(game)


@transaction.atomic
def repair(game: SavedGame) -> None:
    """A lost theme that nothing can replace leaves its place empty, and the game can start."""
    for slot in slots(game).values():
        if slot.lost:
            slot.delete()
    fit(game)


@transaction.atomic
def swap(game: SavedGame, place: Place, theme: int | None = None) -> bool:
    """For the given theme, or else one at random. False if no such theme is spare."""
    candidates = [one for one in spare_for(game, place) if theme in (None, one.theme)]
    if candidates:
        game.slots.filter(round=place.round, position=place.position).delete()
        _fill(game, [place], candidates)
    return bool(candidates)


def mark_played(themes: Sequence[int]) -> None:
    for start in range(0, len(themes), BATCH):
        with then_a_gap(), transaction.atomic():
            still_there = Theme.objects.filter(pk__in=themes[start : start + BATCH])
            marks = [PlayedTheme(theme_id=pk) for pk in still_there.values_list("pk", flat=True)]
            PlayedTheme.objects.bulk_create(marks, ignore_conflicts=True)


def _fill(game: SavedGame, vacant: list[Place], candidates: list[Candidate]) -> None:
    kept = {
        place: Candidate(slot.theme.pk, slot.theme.round.pack_id, place.round)
        for place, slot in slots(game).items()
        if slot.theme
    }
    picked = theme_picker.pick(candidates, vacant, kept, SystemRandom())
    themes = Theme.objects.in_bulk([one.theme for one in picked.values()])
    for place, one in picked.items():
        game.slots.create(round=place.round, position=place.position, theme=themes[one.theme])
