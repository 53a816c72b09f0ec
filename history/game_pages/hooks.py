"""What shared code may ask of a game's own pages. Each exports `HOOKS` from its `hooks.py`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import Any

from django.db.models import Model
from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern

from games.engine.catalog import package_of
from games.engine.core import Part
from history.entries import Contestant, Entry
from history.game_pages import APPS

Seated = Sequence[Contestant]


@dataclass(frozen=True, kw_only=True)
class Hooks:
    urls: Sequence[URLPattern] = ()

    keep_result: Callable[[str, Sequence[Entry], str], None] = lambda *result: None
    """Given a match's id, entries and transcript, inside the room's save. It may come twice."""

    rows_of_a_record: tuple[type[Model], ...] = ()
    """The models whose `match` is a record. Their rows go to the trash with it, and come back."""

    stakes: Callable[[Seated], str] = lambda seated: ""
    """`rated`, `open` while a seat is free, or why it is unrated. Empty if there is no rating."""

    cost_of_leaving: Callable[[Any, Seated, int], int | None] = lambda state, seated, account: None
    """The change in this account's rating, or None if leaving now goes unrated."""

    table_statistics: Callable[[HttpRequest, str, Seated], HttpResponse] | None = None
    """The page about the people at one table, given its title."""

    kept_sheet: Callable[[str], Part | None] = lambda match_id: None
    """A finished match's score sheet, which `templates/KEY/kept_sheet.html` frames."""

    review_url: Callable[[str], str] = lambda match_id: ""

    @property
    def has_rating(self) -> bool:
        return bool(self.stakes(()))


def hooks_of(game: str) -> Hooks:
    app = f"{__package__}.{package_of(game)}"
    return import_module(f"{app}.hooks").HOOKS if app in APPS else Hooks()
