"""The host's page's list of what can be played: saved games, then packs, a page at a time."""

from collections import defaultdict
from typing import Any

from django.db.models import Q, QuerySet
from msgspec import Struct

from games.builder import saved_games
from games.models import SavedGame, Slot
from games.quiz_setup.sources import KEY, game_key
from packs import contents, library
from packs.boards import FINAL
from packs.contents import Contents
from packs.models import Pack, Theme
from packs.searching import containing, search_words

PAGE_SIZE = 30


class Entry(Struct, frozen=True):
    key: str
    contents: Contents
    game: Any = None
    pack: Pack | None = None

    @property
    def is_ready(self) -> bool:
        return not self.game or bool(self.game.themes and not self.game.lost)


class Listing(Struct, frozen=True):
    """`more` is the number of packs to skip for the next page, or 0 on the last."""

    entries: list[Entry]
    more: int
    words: str
    chosen: str


def first_page(words: str = "", chosen: str = "", *, keep: bool = True) -> Listing:
    """The first that can be played is chosen, if nothing on the page is.

    With `keep`, what was `chosen` stays so: it leads the list if it would not be on it.
    """
    page = later_page(words, 0)
    entries = [*_games(_matching_games(words)), *page.entries]
    if KEY.fullmatch(chosen) and chosen not in {entry.key for entry in entries}:
        wanted = _alone(chosen) if keep else []
        entries, chosen = [*wanted, *entries], chosen if wanted else ""
    chosen = chosen or next((entry.key for entry in entries if entry.is_ready), "")
    return Listing(entries, page.more, words, chosen)


def later_page(words: str, skip: int, chosen: str = "") -> Listing:
    """What is `chosen` is on the page already."""
    found = library.for_playing(words)
    packs = list(found[skip : skip + PAGE_SIZE + 1])
    entries = [entry for entry in _packs(packs[:PAGE_SIZE]) if entry.key != chosen]
    return Listing(entries, skip + PAGE_SIZE if packs[PAGE_SIZE:] else 0, words, chosen)


def _alone(key: str) -> list[Entry]:
    if key.isdecimal():
        return _packs(list(Pack.objects.filter(pk=key)))
    return _games(SavedGame.objects.filter(pk=key.removeprefix(game_key(""))))


def _matching_games(words: str) -> QuerySet[SavedGame]:
    games = SavedGame.objects.filter(quick=False)
    for word in search_words(words):
        themes = Slot.objects.filter(containing(word, "theme__name"))
        games = games.filter(containing(word, "name") | Q(pk__in=themes.values("game")))
    return games


def _games(games: QuerySet[SavedGame]) -> list[Entry]:
    if not (counted := saved_games.counted(games)):
        return []
    slots = Slot.objects.filter(game__in=games)
    themes = Theme.objects.filter(pk__in=slots.values("theme"))
    tallies = {tally.theme: tally for tally in contents.tallies(themes)}
    by_game = defaultdict(list)
    for game, number, theme in slots.values_list("game", "round", "theme"):
        if theme in tallies:
            by_game[game].append(tallies[theme]._replace(final=FINAL if number == FINAL else None))
    for in_game in by_game.values():
        in_game.sort(key=lambda tally: tally.final is not None)
    return [Entry(game_key(game.pk), Contents(by_game[game.pk]), game=game) for game in counted]


def _packs(packs: list[Pack]) -> list[Entry]:
    return [Entry(str(pack.pk), inside, pack=pack) for pack, inside in contents.of_packs(packs)]
