"""The ways to play, as the page that opens a room offers them."""

import json
from typing import Any, NamedTuple

from django.utils.translation import gettext_lazy as _
from msgspec.structs import asdict, replace

from games.engine.quiz.settings import WAYS, Settings

WORDS = {
    "classic": (_("Classic"), _("For 2–10 friends: buzzers, cats and auctions")),
    "everyone": (_("Everyone answers"), _("For a class, an office or a pub: up to 300 phones")),
    "american": (_("American"), _("For fans of the TV show and its Daily Doubles")),
    "sport": (_("Sport"), _("For a weekly club: theme by theme")),
}
VALUES = {key: asdict(settings) for key, settings in WAYS.items()}
TELLING = [name for name in VALUES["classic"] if len({way[name] for way in VALUES.values()}) > 1]


class Offer(NamedTuple):
    """`values` is JSON: what it has for each setting in which the ways differ."""

    key: str
    name: Any
    suits: Any
    values: str


def offers() -> list[Offer]:
    return [
        Offer(key, *WORDS[key], json.dumps({name: values[name] for name in TELLING}))
        for key, values in VALUES.items()
    ]


def nearest(settings: Settings) -> str:
    own = asdict(settings)
    return min(VALUES, key=lambda key: sum(own[name] != VALUES[key][name] for name in TELLING))


def adjusted(way: str, given: dict[str, Any], shown_way: str) -> Settings:
    """The way's settings, with what the host has changed in a form filled in for `shown_way`."""
    changed = {name: value for name, value in given.items() if value != VALUES[shown_way][name]}
    return replace(WAYS[way], **changed)
