"""Drawing themes from the Open Trivia Database, no faster than it allows.

Its session tokens are not used. One lapses in six hours and uses up every question that was sent,
wanted or not. Leaving out what the host's packs already have also holds from week to week.
"""

import time
from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import TypeVar

from django.conf import settings
from django.core.cache import cache
from django.utils.translation import gettext as _
from msgspec import Struct

from packs import draft, models
from packs.boards import USUAL_QUESTIONS
from packs.catalogues import fetching, trivia_themes
from packs.catalogues.catalogue import Catalogue, Unavailable
from packs.catalogues.trivia_themes import Trivia
from packs.formats.blocks import tidy
from packs.importing import store
from packs.workers.pool import Progress

GAP_SECONDS = 5
WAIT_SECONDS = 0.05
TURN = "catalogue:open-trivia-turn"
# Asked for more than a category has, it gives nothing. Its smallest has a little over 20.
AMOUNTS = (5, 10, 20, 50)
FIRST_AMOUNT = 20
MOST_REQUESTS_A_THEME = 4
MOST_TRIES_WHEN_BUSY = 3
LONGEST_NAME = 80
FINE, TOO_FEW, USED_UP, TOO_FAST = 0, 1, 4, 5


class Category(Struct):
    id: int
    name: str | None = None


class Reply(Struct, kw_only=True):
    response_code: int = FINE


class Categories(Reply, kw_only=True):
    trivia_categories: list[Category] | None = None


class Questions(Reply, kw_only=True):
    response_code: int
    results: list[Trivia] | None = None


R = TypeVar("R", bound=Reply)
Waiting = Callable[[], None]
"""Is called often during a wait, and may raise to end it."""


def categories(waiting: Waiting = lambda: None) -> dict[int, str]:
    """Names by id, in alphabetical order, without a prefix such as “Entertainment:”."""

    def ask() -> list[Category]:
        listed = _get("api_category.php", {}, Categories, waiting).trivia_categories
        if not listed:
            raise draft.Refused(_("The catalogue lists no categories just now. Try again later."))
        return listed

    listed = fetching.remembered(f"{_database().url}/categories", list[Category], ask)
    names = {one.id: tidy((one.name or "").rpartition(": ")[2])[:LONGEST_NAME] for one in listed}
    return {key: names[key] for key in sorted(names, key=names.__getitem__) if names[key]}


def draw(chosen: Sequence[int], difficulty: str, progress: Progress) -> int:
    """Stores a pack with a theme of each category that has enough, and gives its id."""
    names = categories(partial(progress, 0))
    if not names.keys() >= set(chosen):
        raise _database().failure("gone")
    themes: list[draft.Theme] = []
    notes: list[str] = []
    taken: set[str] = set()
    for done, category in enumerate(chosen):
        waiting = partial(progress, (done + 0.5) / len(chosen))
        try:
            offered = _new_questions(category, difficulty, taken, waiting)
        except Unavailable as failure:
            if not themes:
                raise
            message = _("Left out: %(themes)s. %(reason)s")
            rest = ", ".join(names[one] for one in chosen[done:])
            notes.append(message % {"themes": rest, "reason": failure})
            break
        if len(offered) < USUAL_QUESTIONS:
            message = _("“%(theme)s” has too few questions that you do not have already.")
            notes.append(message % {"theme": names[category]})
            continue
        five = trivia_themes.rising_five(offered)
        taken |= {one.text for one in five}
        themes.append(trivia_themes.theme(names[category], five, Random()))
    if not themes:
        raise draft.Refused(
            _("Too few new questions were found. Choose other categories or another difficulty.")
        )
    progress(1)
    return store(
        trivia_themes.pack(themes),
        notes=[draft.Note(message=message) for message in notes],
        source_name=trivia_themes.NAME,
        source_format=trivia_themes.LICENCE,
    ).pk


def _new_questions(
    category: int, difficulty: str, taken: set[str], waiting: Waiting
) -> list[Trivia]:
    """Enough for a theme, if a few requests find so many."""
    query: dict[str, str | int] = {"category": category, "encode": "url3986"}
    query |= {"difficulty": difficulty} if difficulty else {}
    amounts, amount = list(AMOUNTS), FIRST_AMOUNT
    new: dict[str, Trivia] = {}
    for _request in range(MOST_REQUESTS_A_THEME):
        reply = _get("api.php", query | {"amount": amount}, Questions, waiting)
        if reply.response_code in (TOO_FEW, USED_UP):
            amounts = [smaller for smaller in amounts if smaller < amount]
        else:
            sent = {one.text: one for one in (reply.results or [])[: AMOUNTS[-1]] if one.is_whole}
            if reply.results and not sent:
                raise _database().failure("malformed")
            had = models.Item.objects.filter(text__in=sent).values_list("text", flat=True)
            old = taken.union(had)
            new |= {text: one for text, one in sent.items() if text not in old}
        if len(new) >= USUAL_QUESTIONS or not amounts:
            break
        amount = amounts[-1]
    return list(new.values())


def _get(path: str, query: fetching.Query, shape: type[R], waiting: Waiting) -> R:
    """Tries again when told to slow down, as someone else on the Wi-Fi may have had the turn."""
    for _try in range(MOST_TRIES_WHEN_BUSY):
        try:
            reply = _get_in_turn(path, query, shape, waiting)
        except Unavailable as failure:
            if failure.fault == "busy":
                continue
            raise
        if reply.response_code in (FINE, TOO_FEW, USED_UP):
            return reply
        if reply.response_code != TOO_FAST:
            raise _database().failure("down")
    raise _database().failure("busy")


def _get_in_turn(path: str, query: fetching.Query, shape: type[R], waiting: Waiting) -> R:
    """The gap runs from the end of a reply, and the cache shares it among draws and processes."""
    waiting()
    while not cache.add(TURN, True, fetching.REPLY_SECONDS + GAP_SECONDS):
        time.sleep(WAIT_SECONDS)
        waiting()
    try:
        return fetching.get(_database(), path, query, shape)
    finally:
        cache.set(TURN, True, GAP_SECONDS)


def _database() -> Catalogue:
    return Catalogue(settings.OPEN_TRIVIA_URL)
