"""Name a country's capital, or a capital's country."""

from functools import cache, partial

from msgspec import Struct

from packs.generated import extracts
from packs.generated.kind import Kind, Language, Puzzle, Words
from packs.generated.maps import NATURAL_EARTH, pin, region_map, region_of
from packs.generated.places import (
    CLDR,
    GEONAMES,
    country_name,
    country_names,
    ladder_in,
    mistaken_for,
)
from packs.generated.projection import Degrees

FORWARDS = {"en": "Name the capital of this country.", "ru": "Назовите столицу этой страны."}
BACKWARDS = {"en": "Which country has this capital?", "ru": "Назовите страну по её столице."}


class Capitals(Struct, frozen=True):
    backwards: str
    names: dict[str, dict[Language, tuple[str, ...]]]
    traps: dict[str, Words]


def ask(code: str, language: Language) -> Puzzle:
    capitals, place = _capitals(), _places()[code]
    names, region = capitals.names[code][language], region_of(place)
    marked = region_map(region, pin(region.frame.spot(place)))
    if code in capitals.backwards.split():
        return Puzzle(
            text=f"{BACKWARDS[language]}\n{names[0]}",
            right=country_names(code, language),
            wrong=mistaken_for(code, language),
            answer_picture=marked,
        )
    return Puzzle(
        text=f"{FORWARDS[language]}\n{country_name(code, language)}",
        picture=marked,
        right=names,
        wrong=(capitals.traps[code][language],) if code in capitals.traps else (),
    )


@cache
def _capitals() -> Capitals:
    return extracts.read("capitals.toml", Capitals)


@cache
def _places() -> dict[str, Degrees]:
    return extracts.read("capitals.json", dict[str, Degrees])


KINDS = (
    Kind(
        key="capitals",
        group="maps",
        name={"en": "Capitals", "ru": "Столицы"},
        titles={
            "en": ("Capital gains", "A capital idea", "Venture capitals"),
            "ru": ("Столичные штучки", "Дорогая моя столица", "Салат «Столичный»"),
        },
        subjects=partial(ladder_in, "capitals.toml"),
        ask=ask,
        credits=(GEONAMES, NATURAL_EARTH, CLDR),
    ),
)
