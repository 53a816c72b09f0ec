"""Filling a saved game with themes, and changing them."""

from collections import Counter
from collections.abc import Callable
from random import SystemRandom

from django.db import transaction
from django.db.models import Count, Exists, OuterRef, Q, QuerySet
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from games.builder import generating, theme_picker
from games.builder.theme_picker import Candidate, Place
from games.models import SavedGame, Slot, playable_themes
from packs import library
from packs.boards import FINAL
from packs.draft import Refused
from packs.models import Pack, Round, Theme
from packs.played import was_begun

FIRST_PACKS = 3


def counted(games: QuerySet[SavedGame]) -> QuerySet[SavedGame]:
    """Adds `themes`, and how many of them are `lost`."""
    alive = Q(Exists(playable_themes().filter(pk=OuterRef("slots__theme"))))
    return games.annotate(
        themes=Count("slots"), lost=Count("slots") - Count("slots", filter=alive)
    ).order_by("-created_at", "-pk")


def slots(game: SavedGame) -> dict[Place, Slot]:
    return {slot.place: slot for slot in game.slots.select_related("theme__round__pack")}


def on_offer(game: SavedGame) -> list[Candidate]:
    """The themes of the game's packs that can be played."""
    return candidates_in(game.packs.all())


def candidates_in(packs: QuerySet[Pack]) -> list[Candidate]:
    numbers = {}
    so_far: Counter[int] = Counter()
    for pk, pack, final in Round.objects.filter(pack__in=packs).values_list("pk", "pack", "final"):
        so_far[pack] += not final
        numbers[pk] = FINAL if final else so_far[pack]
    themes = playable_themes().filter(round__pack__in=packs).annotate(played=was_begun("pk"))
    rows = themes.values_list("pk", "round__pack", "round", "played")
    return [Candidate(pk, pack, numbers[round_id], played) for pk, pack, round_id, played in rows]


def spare_for(game: SavedGame, place: Place) -> list[Candidate]:
    used = set(game.slots.values_list("theme", flat=True))
    return [
        one for one in on_offer(game) if one.theme not in used and theme_picker.suits(one, place)
    ]


def new_game() -> SavedGame:
    """Starts from the host's newest packs, or else from the demos in their language."""
    today = date_format(timezone.localdate(), "j E")
    game = SavedGame.objects.create(name=_("Game of %(date)s") % {"date": today})
    packs = library.shelved()
    own, demos = packs.filter(demo=""), packs.filter(language=get_language())
    game.packs.set(own[:FIRST_PACKS] or demos[:FIRST_PACKS])
    fit(game)
    return game


def fit(game: SavedGame, *, keeps: Callable[[Slot], bool] = lambda slot: True) -> None:
    """Brings the themes to the game's size. Those that it `keeps` and has a place for stay."""
    with transaction.atomic():
        for place, slot in slots(game).items():
            if place not in game.places or not keeps(slot):
                slot.delete()
        fill(game, share_of_packs(game), dealable(game, on_offer(game)))
    generating.fill(game, dict.fromkeys(vacant(game), "") if game.generated else {})


def redeal(game: SavedGame) -> None:
    """With nothing fresh to deal, the themes of its packs stay, or the game would be emptied."""
    staying = {one.theme for one in on_offer(game)} if is_spent(game) else set()
    fit(game, keeps=lambda slot: slot.theme_id in staying)


def is_spent(game: SavedGame) -> bool:
    """Whether it has themes to draw on, but may deal none."""
    themes = on_offer(game)
    return bool(themes) and not (game.generated or dealable(game, themes))


def repair(game: SavedGame) -> None:
    """A lost theme that nothing can replace leaves its place empty, and the game can start."""
    fit(game, keeps=lambda slot: not slot.lost)


def swap(game: SavedGame, place: Place, theme: int | None = None) -> None:
    """For the given theme, or else one at random, which is generated if the old one was."""
    with transaction.atomic():
        spare, slot = spare_for(game, place), slots(game).get(place)
        at_random = theme is None
        named = [one for one in spare if one.theme == theme]
        chosen = dealable(game, spare) if at_random else named
        stays_generated = at_random and slot and slot.is_generated
        if chosen and not stays_generated:
            game.slots.filter(round=place.round, position=place.position).delete()
            fill(game, [place], chosen)
            return
    if not (stays_generated or (at_random and game.generated)):
        raise Refused(_("There is no such theme to spare. Add a pack."))
    generating.fill(game, {place: ""})


def dealable(game: SavedGame, candidates: list[Candidate]) -> list[Candidate]:
    return [one for one in candidates if game.deals_played or not one.played]


def vacant(game: SavedGame) -> list[Place]:
    taken = set(game.slots.values_list("round", "position"))
    return [place for place in game.places if place not in taken]


def share_of_packs(game: SavedGame) -> list[Place]:
    """The vacant places for the packs' themes. Generated ones, if wanted, get every other."""
    return [place for place in vacant(game) if not (game.generated and place.position % 2)]


def fill(game: SavedGame, places: list[Place], candidates: list[Candidate]) -> None:
    kept = {
        place: Candidate(slot.theme.pk, slot.theme.round.pack_id, place.round)
        for place, slot in slots(game).items()
        if slot.theme
    }
    picked = theme_picker.pick(candidates, places, kept, SystemRandom())
    themes = Theme.objects.in_bulk([one.theme for one in picked.values()])
    for place, one in picked.items():
        game.slots.create(round=place.round, position=place.position, theme=themes[one.theme])
