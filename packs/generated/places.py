"""Countries and cities: what they are called and where they are."""

from functools import cache

from msgspec import Struct

from packs.generated import extracts
from packs.generated.kind import LANGUAGES, Ladder, Language, Words
from packs.generated.projection import Degrees

CLDR = "Names of countries: Unicode CLDR (Unicode License v3)"
GEONAMES = "Places: GeoNames, geonames.org (CC BY 4.0)"


class Country(Struct, frozen=True):
    name: Words
    continent: str
    area_km2: int
    middle: Degrees


class Naming(Struct, frozen=True):
    alike: list[str]
    shown: dict[Language, dict[str, str]]
    also: dict[Language, dict[str, list[str]]]


class City(Struct, frozen=True):
    """`capital` is false for a capital that we do not ask about."""

    name: Words
    country: str
    place: Degrees
    level: dict[Language, int]
    capital: bool


@cache
def countries() -> dict[str, Country]:
    """By their ISO codes."""
    return extracts.read("countries.json", dict[str, Country])


@cache
def cities() -> dict[str, City]:
    """By their English names."""
    return extracts.read("cities.json", dict[str, City])


def country_name(code: str, language: Language) -> str:
    return country_names(code, language)[0]


def country_names(code: str, language: Language) -> tuple[str, ...]:
    """The one to show, then the others that people say."""
    standard = countries()[code].name[language]
    shown = _naming().shown[language].get(code, standard)
    return tuple(dict.fromkeys((shown, standard, *_naming().also[language].get(code, ()))))


def mistaken_for(code: str, language: Language) -> tuple[str, ...]:
    return tuple(country_name(other, language) for other in grouped_with(code, _naming().alike))


def city_and_country(city: City, language: Language) -> str:
    return f"{city.name[language]} ({country_name(city.country, language)})"


def grouped_with(code: str, groups: list[str]) -> list[str]:
    """A group is codes with spaces between them."""
    members = (group.split() for group in groups)
    return [other for group in members if code in group for other in group if other != code]


@cache
def ladder_in(table: str, language: Language) -> Ladder:
    """Of a table whose `ladder` has a line of codes for each level."""
    return [level.split() for level in extracts.read(table, _Laddered).ladder[language]]


def codes_in(table: str) -> list[str]:
    """Those that either language asks about."""
    ladders = (ladder_in(table, language) for language in LANGUAGES)
    return sorted({code for ladder in ladders for level in ladder for code in level})


class _Laddered(Struct, frozen=True):
    ladder: dict[Language, list[str]]


@cache
def _naming() -> Naming:
    return extracts.read("countries.toml", Naming)
