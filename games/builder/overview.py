"""What the builder shows of a saved game."""

from collections import defaultdict
from typing import cast

from django.utils.translation import get_language, ngettext
from msgspec import Struct

from games.builder import saved_games
from games.builder.theme_picker import Place
from games.builder.to_pack import to_pack
from games.models import SavedGame, Slot, has_questions, too_long
from packs import validation
from packs.boards import FINAL, round_name
from packs.generated.catalogue import kinds_for
from packs.generated.kind import Language
from packs.models import Pack, Theme
from packs.played import was_begun


class Tile(Struct, frozen=True):
    place: Place
    slot: Slot | None
    played: bool
    prices: list[int]
    can_swap: bool


class Overview(Struct, frozen=True):
    rounds: list[tuple[str, list[Tile]]]
    themes: int
    lost: int
    shortages: list[str]
    held_back: int
    can_fill: bool
    to_split: list[Pack]
    faults: list[tuple[validation.Problem, str]]


def overview(game: SavedGame) -> Overview:
    slots, on_offer, whole = saved_games.slots(game), saved_games.on_offer(game), to_pack(game)
    used = whole.theme_ids
    played = set(Theme.objects.filter(was_begun("pk"), pk__in=used).values_list("pk", flat=True))
    unused = [one for one in on_offer if one.theme not in used]
    spare = saved_games.dealable(game, unused)
    has_spare = {one.round == FINAL for one in spare}
    drafts = (theme for pack_round in whole.pack.rounds for theme in pack_round.themes)
    prices = {
        pk: [question.price for question in theme.questions if not question.gap]
        for pk, theme in zip(used, drafts, strict=True)
    }
    rounds = defaultdict(list)
    for place in game.places:
        slot = slots.get(place)
        theme = (slot and slot.theme_id) or 0
        final = place.round == FINAL
        shown_prices = [] if final else prices.get(theme, [])
        can_swap = final in has_spare or bool(game.generated or (slot and slot.is_generated))
        tile = Tile(place, slot, theme in played, shown_prices, can_swap)
        rounds[round_name(place.round)].append(tile)
    placed = [place.round for place, slot in slots.items() if not slot.lost]
    errors = [problem for problem in validation.check(whole.pack) if problem.error]
    long_themes = Theme.objects.filter(too_long("pk"), has_questions("pk"))
    return Overview(
        rounds=list(rounds.items()),
        themes=len(used),
        lost=whole.lost,
        shortages=[] if game.generated else _shortages(game, placed + [one.round for one in spare]),
        held_back=len(unused) - len(spare),
        can_fill=any(t.can_swap and not t.slot for tiles in rounds.values() for t in tiles),
        to_split=list(game.packs.filter(pk__in=long_themes.values("round__pack"))),
        faults=whole.links(errors),
    )


def offers(game: SavedGame, place: Place) -> list[tuple[Pack, list[tuple[Theme, bool]]]]:
    """The themes that could take a place, by pack, each with whether it has been played."""
    played = {one.theme: one.played for one in saved_games.spare_for(game, place)}
    themes = Theme.objects.filter(round__pack__in=game.packs.all()).select_related("round__pack")
    by_pack = defaultdict(list)
    for theme in themes.order_by("round__pack__title", "round__position", "position"):
        if theme.pk in played:
            by_pack[theme.round.pack].append((theme, played[theme.pk]))
    return list(by_pack.items())


def kinds_on_offer(place: Place) -> list[tuple[str, str]]:
    """The key and name of each kind of generated theme that could take a place."""
    kinds = kinds_for(place.round)
    language = cast(Language, get_language())
    return sorted(((kind.key, kind.name[language]) for kind in kinds), key=lambda kind: kind[1])


def _shortages(game: SavedGame, rounds: list[int]) -> list[str]:
    """`rounds` has the round of each theme that the game holds or could be dealt."""
    finals = rounds.count(FINAL)
    ordinary, wanted = len(rounds) - finals, game.rounds * game.themes_per_round
    shortages = []
    if ordinary < wanted:
        message = ngettext(
            "The rounds need %(count)d theme, and the chosen packs have %(found)d.",
            "The rounds need %(count)d themes, and the chosen packs have %(found)d.",
            wanted,
        )
        shortages.append(message % {"count": wanted, "found": ordinary})
    if finals < game.final_themes:
        message = ngettext(
            "The final needs %(count)d theme, and the finals of the chosen packs have %(found)d.",
            "The final needs %(count)d themes, and the finals of the chosen packs have %(found)d.",
            game.final_themes,
        )
        shortages.append(message % {"count": game.final_themes, "found": finals})
    return shortages
