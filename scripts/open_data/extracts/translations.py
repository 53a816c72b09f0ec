"""For each thing in concepts.toml, its names in other languages, the most guessable first."""

import tomllib
import unicodedata
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import NamedTuple

import cldr
from babel import Locale
from dictionaries import is_rude
from files import DATA, from_npm, keep_licence, write

# Languages that guests may have met at school or on holiday.
SCHOOL = {"en": ("fr", "de", "es", "it"), "ru": ("de", "fr", "it")}
# Relatives of the guests' own, of which one gives a foothold.
RELATIVES = {"en": ("nl", "sv", "da", "pt"), "ru": ("pl", "cs", "bg", "sr", "hr")}
FOOTHOLD = 0.5
FEWEST_NAMES = 4
# A thing is no puzzle if even its least helpful name but one is this like the answer.
GIVEAWAY = 0.8
# A word that guests have learnt is at least this easy, however unlike the answer it is.
LEARNT = 0.72
# CLDR names the picture: a lion's face, a fly agaric, a drum kit. The rest suggest a second answer.
MISFITS = {"lejonansikte", "vargansikte", "ulvehoved", "Fliegenpilz", "batterie"}
MISFITS |= {"Hase", "crayon", "рак", "rak", "стол", "мишка", "столица", "stolica", "пaтлиџaн"}
RUSSIAN_IN_LATIN = str.maketrans(
    "абвгдеёжзийклмнопрстуфхцчшщыэюяјђћљњ", "abvgdeezziiklmnoprstufhccssieuaidcln", "ъь"
)
SOUND_ALIKE = {"cz": "c", "sz": "s", "rz": "r", "ch": "h", "w": "v", "j": "i", "y": "i", "ł": "l"}


class Thing(NamedTuple):
    emoji: str
    clue: str
    answers: list[str]
    is_first_year: bool


def extract() -> None:
    for language in SCHOOL:
        asked = [(thing, _names(thing, language)) for thing in things(language)]
        asked = [(thing, names) for thing, names in asked if _is_a_puzzle(thing, names)]
        asked.sort(key=lambda pair: -_ease(*pair))
        entries = {
            thing.answers[0]: (thing.answers[1:], thing.clue, thing.emoji, _named(names, language))
            for thing, names in asked
        }
        write(f"translations.{language}.json", entries)
    keep_licence("cldr-annotations", from_npm(cldr.ANNOTATIONS)["LICENSE"])


def things(language: str) -> Iterator[Thing]:
    table = tomllib.loads((DATA / "concepts.toml").read_text(encoding="utf-8"))
    for category in table["categories"]:
        for line in category["things"].splitlines():
            emoji, _space, rest = line.partition(" ")
            answers = dict(zip(SCHOOL, rest.split("; "), strict=True))[language].split(", ")
            is_first_year = emoji in table["first_year"].split()
            yield Thing(emoji, category["clue"][language], answers, is_first_year)


def _names(thing: Thing, language: str) -> dict[str, str]:
    """By language: the school ones, and the relative that is least like the answer yet like it.

    Where no relative helps, Russian guests get English.
    """
    usable = _usable_names(thing, language)
    relatives = [code for code in RELATIVES[language] if code in usable]
    helpful = [code for code in relatives if _likeness(usable[code], thing) >= FOOTHOLD]
    helpful.sort(key=lambda code: _likeness(usable[code], thing))
    last = (helpful or (["en"] if language == "ru" else relatives))[:1]
    return {code: usable[code] for code in (*SCHOOL[language], *last) if code in usable}


def _usable_names(thing: Thing, language: str) -> dict[str, str]:
    """A name of several words describes the picture, and is no translation."""
    names = {code: cldr.name(thing.emoji, code) for code in SCHOOL[language] + RELATIVES[language]}
    english = next(one for one in things("en") if one.emoji == thing.emoji).answers[0]
    return {
        code: name
        for code, name in (names | {"en": english}).items()
        if name.isalpha() and name not in MISFITS and not is_rude(name, language)
        if name.lower() not in thing.answers
    }


def _is_a_puzzle(thing: Thing, names: dict[str, str]) -> bool:
    likenesses = sorted(_likeness(name, thing) for name in names.values())
    return len(names) >= FEWEST_NAMES and likenesses[1] < GIVEAWAY


def _ease(thing: Thing, names: dict[str, str]) -> float:
    *_rest, second, best = sorted(_likeness(name, thing) for name in names.values())
    is_learnt = thing.is_first_year or "en" in names
    return max(0.75 * best + 0.25 * second, LEARNT * is_learnt)


def _likeness(name: str, thing: Thing) -> float:
    return max(SequenceMatcher(a=_sound(name), b=_sound(one)).ratio() for one in thing.answers)


def _sound(word: str) -> str:
    latin = word.lower().translate(RUSSIAN_IN_LATIN)
    for spelling, sound in SOUND_ALIKE.items():
        latin = latin.replace(spelling, sound)
    return unicodedata.normalize("NFD", latin).encode("ascii", "ignore").decode()


def _named(names: dict[str, str], language: str) -> dict[str, str]:
    return {Locale(language).languages[code].capitalize(): name for code, name in names.items()}
