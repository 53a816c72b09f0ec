"""What a room can be opened on: a pack or a saved game."""

import re
from collections.abc import Callable, Iterable
from functools import partial

from msgspec import Struct

from games.builder.to_pack import to_pack
from games.engine.quiz.placing import NO_MODIFIERS, Plan
from games.models import SavedGame
from packs import draft, validation
from packs.models import Pack, Theme
from packs.rows_to_draft import to_draft

KEY = re.compile(r"(game-)?([0-9]{1,18})")

Problems = Iterable[validation.Problem]


class Source(Struct, frozen=True):
    pack: draft.Pack
    theme_ids: list[int]
    question_ids: dict[draft.Place, int]
    links: Callable[[Problems], list[tuple[validation.Problem, str]]]
    modifiers: Plan = NO_MODIFIERS
    game: SavedGame | None = None
    lost: int = 0


def game_key(pk: int | str) -> str:
    return f"game-{pk}"


def find(key: str) -> Source | None:
    """A pack's key is its number; a saved game's is `game_key`."""
    parts = KEY.fullmatch(key)
    if parts is None:
        return None
    if parts[1]:
        game = SavedGame.objects.filter(pk=parts[2]).first()
        return of_game(game) if game else None
    pack = Pack.objects.filter(pk=parts[2]).first()
    return _of_pack(pack) if pack else None


def of_game(game: SavedGame, *, own_prices: bool = False) -> Source:
    whole = to_pack(game, own_prices=own_prices)
    ids = whole.question_ids()
    return Source(whole.pack, whole.theme_ids, ids, whole.links, game.modifiers, game, whole.lost)


def _of_pack(pack: Pack) -> Source:
    themes = list(Theme.objects.filter(round__pack=pack).values_list("pk", flat=True))
    links = partial(validation.problem_links, pack)
    return Source(to_draft(pack), themes, validation.question_ids(pack), links)
