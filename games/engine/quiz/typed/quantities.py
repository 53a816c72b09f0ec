"""Numbers with a unit, and dates. Their words come from Unicode's locale data."""

import re
from collections import defaultdict
from fractions import Fraction
from functools import cache
from itertools import pairwise, product
from typing import Literal, NamedTuple

from games.engine.quiz.typed import dictionary
from games.engine.quiz.typed.numerals import LANGUAGES
from games.engine.quiz.typed.spelling import BREAK, DECADE, OVER, Words, is_number, split

YEAR = "duration-year"
# The locale data has no short names for money, nor these everyday ones.
EVERYDAY_UNITS = {
    "dollar": "$, dollar, dollars, usd, доллар",
    "euro": "€, euro, euros, евро",
    "rouble": "₽, ruble, rubles, rouble, roubles, рубль, руб",
    "mass-pound": "£, lbs",
    "concentr-percent": "per cent",
    "temperature-celsius": "°, degrees, градус, c, celsius, degrees c, градусов по цельсию",
    "temperature-fahrenheit": "°, degrees, градус, f, fahrenheit, degrees f",
    YEAR: "years old, ad, ce, гг, нашей эры, г нашей эры, год нашей эры",
}
LENGTHS: tuple[Literal["long", "short"], ...] = ("long", "short")
LONGEST_UNIT = 4
YEAR_WORDS = ("г", "гг", "год", "года", "году", "годы", "годах", "годов")
DATE_FILLERS = ("of", "year", *YEAR_WORDS)
PER = ("per", "an", "в")
FRACTION = re.compile(r"-?\d{1,9}(?:/[1-9]\d{0,8}|\.\d{1,9})")
YEARLESS = re.compile(rf"([0-3]\d)\.(0[1-9]|1[12])|([1-3]?\d) {OVER} ([1-3]?\d)")


class Quantity(NamedTuple):
    number: str
    # All that the unit's word may mean: «г» is a gram or a year. Empty for a bare number.
    units: frozenset[str]


class Date(NamedTuple):
    day: int
    month: int
    year: str
    is_day_first: bool
    # Not so for 04.07.1776, which is in April for an American.
    is_certain: bool


def load() -> None:
    _units()
    _months()


def quantity(terms: Words) -> Quantity | None:
    """A number, alone or with its unit."""
    if len(terms) == 2 and terms[0] in ("$", "€", "£", "year"):
        terms = terms[::-1]
    if not terms or not is_number(terms[0]) or len(terms) > 1 + LONGEST_UNIT:
        return None
    number, *unit = terms
    if not unit:
        return Quantity(number, frozenset())
    units = _units_named(unit) or _ratios(unit)
    return Quantity(number, frozenset(units)) if units else None


def fractions(one: Words, other: Words) -> tuple[Fraction, Fraction] | None:
    """The values of both, if one is a fraction and the other a fraction or a decimal."""
    if OVER not in one + other:
        return None
    ours, theirs = _value(one), _value(other)
    return (ours, theirs) if ours and theirs else None


def without_year_words(terms: Words) -> Words:
    """«Война 1812 года», «60-е годы»."""
    return tuple(
        term
        for before, term in pairwise(("", *terms))
        if not (term in YEAR_WORDS and (before == DECADE or before.isdecimal()))
    )


def date(terms: Words) -> Date | None:
    if yearless := YEARLESS.fullmatch(" ".join(terms)):
        first, second = map(int, filter(None, yearless.groups()))
        return _date_in_digits(first, second, year="")
    parts = [term for term in terms if term not in DATE_FILLERS]
    numbers = [part for part in parts if part.isdecimal() and len(part) <= 4]
    months = [_months()[part] for part in parts if part in _months()]
    if not numbers or len(numbers) + len(months) != len(parts) or len(months) > 1:
        return None
    is_year_first = len(numbers[0]) > 2
    year = numbers.pop(0 if is_year_first else -1) if is_year_first or len(parts) == 3 else ""
    if months and len(numbers) == 1:
        return Date(int(numbers[0]), months[0], year, parts[0] == numbers[0], is_certain=True)
    if months or len(numbers) != 2 or len(year) not in (2, 4):
        return None
    first, second = map(int, numbers)
    if is_year_first:
        return Date(second, first, year, is_day_first=False, is_certain=True)
    return _date_in_digits(first, second, year=year)


def _date_in_digits(first: int, second: int, year: str) -> Date:
    if second > 12:
        return Date(second, first, year, is_day_first=False, is_certain=True)
    return Date(first, second, year, is_day_first=True, is_certain=first > 12)


def are_one_date(one: Date, other: Date) -> bool:
    if one.is_certain and other.is_certain:
        return one[:3] == other[:3]
    # 04.07 is read in the order of the date that it is compared with.
    plain, vague = (one, other) if one.is_certain else (other, one)
    order = (plain.day, plain.month) if plain.is_day_first else (plain.month, plain.day)
    return (vague.day, vague.month, vague.year) == (*order, plain.year)


def may_be_one_date(one: Date, other: Date) -> bool:
    """Whether only a year is missing, or digits might be in another country's order."""
    swapped = not (one.is_certain and other.is_certain) and one[:2] == (other.month, other.day)
    same_year = one.year.endswith(other.year) or other.year.endswith(one.year)
    return same_year and (one[:2] == other[:2] or swapped)


def _value(terms: Words) -> Fraction | None:
    text = " ".join(terms).replace(f" {OVER} ", "/")
    return Fraction(text) if FRACTION.fullmatch(text) else None


def _units_named(words: list[str]) -> set[str]:
    names = ["".join(words).replace("metre", "meter").replace("litre", "liter")]
    if len(words) == 1:
        names += dictionary.lemmas(words[0])
    return {unit for name in names for unit in _units().get(name, ())}


def _ratios(words: list[str]) -> set[str]:
    """The locale data lacks most of these, such as km/s."""
    if len(words) == 3 and words[1] in PER:
        words = words[::2]
    if len(words) != 2:
        return set()
    times = [unit for unit in _units_named(words[1:]) if unit.startswith("duration-")]
    return {f"{unit}-per-{time}" for unit in _units_named(words[:1]) for time in times}


@cache
def _units() -> dict[str, set[str]]:
    from babel import Locale
    from babel.units import format_unit

    names = [(unit, name) for unit, text in EVERYDAY_UNITS.items() for name in text.split(", ")]
    for locale in map(Locale, LANGUAGES):
        for unit, count, length in product(locale.unit_display_names, (1, 2, 5), LENGTHS):
            names.append((unit, format_unit(count, unit, length, locale=locale).lstrip("125")))
    units = defaultdict(set)
    for unit, name in set(names):
        units["".join(split(name)).replace(BREAK, "")].add(unit)
    return dict(units)


@cache
def _months() -> dict[str, int]:
    from babel import Locale

    return {
        name.lower().rstrip("."): number
        for locale in map(Locale, LANGUAGES)
        for context in ("format", "stand-alone")
        for width in ("wide", "abbreviated")
        for number, name in locale.months[context][width].items()
    }
