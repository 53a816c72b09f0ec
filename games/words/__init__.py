"""What people read of each game. Its module here has the name of its engine's package."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from importlib import import_module

from django.utils.functional import Promise

from games.engine.catalog import package_of


@dataclass(frozen=True, kw_only=True)
class Words:
    title: Promise
    tagline: Promise | str = ""
    """A table game's line in the list of games."""
    refusals: Mapping[str, Promise]
    bot_levels: Mapping[str, Promise]
    undo_labels: Mapping[str, Promise] = field(default_factory=dict)
    """By the first cue of each undo point. `%(name)s` is the player of that cue."""
    page: str = ""
    """The name of the route to a front page of its own."""
    announced: tuple[str, ...] = ()
    """The cues whose lines in the log are also posted to the table's Telegram group."""
    has_points: bool = False
    """Whether its scores mean something to players, so that the history shows them."""


def of(game: str) -> Words:
    words: Words = import_module(f"{__name__}.{package_of(game)}").WORDS
    return words
