"""What people read of each table game. Its module here has the name of its engine's package."""

from collections.abc import Mapping
from dataclasses import dataclass
from importlib import import_module

from django.utils.functional import Promise


@dataclass(frozen=True, kw_only=True)
class Words:
    title: Promise
    tagline: Promise
    refusals: Mapping[str, Promise]
    page: str = ""
    """The name of the route to a front page of its own."""
    announced: tuple[str, ...] = ()
    """The cues whose lines in the log are also posted to the table's Telegram group."""
    has_points: bool = False
    """Whether its scores mean something to players, so that the history shows them."""


def of(game: str) -> Words:
    words: Words = import_module(f"{__name__}.{game.replace('-', '_')}").WORDS
    return words
