"""What the dictionaries know: whether a word exists, and whose form it is."""

import re
from array import array
from bisect import bisect_right
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from games.engine.quiz.typed.spelling import is_russian

if TYPE_CHECKING:
    from pymorphy3 import MorphAnalyzer

LONGEST_ENDING = 3
RUSSIAN_WORD = re.compile("[а-я]+")
DECLINED = frozenset({"NOUN", "ADJF", "PRTF", "NUMR"})
PROPER = frozenset({"Name", "Surn", "Patr", "Geox"})
# A singular's ending, and the plural's in its place.
PLURALS = [
    (re.compile(f"{singular}$"), plural)
    for singular, plural in {
        r"(?<=\w\w[^s])": "s",
        r"(?<=[sxzho])": "es",
        r"(?<=[^aeiou])y": "ies",
        r"(?<=[laior])fe?": "ves",
        r"man": "men",
        r"(?<=child)": "ren",
        r"(?<=\b[ml])ouse": "ice",
        r"(?<=\b[ftg])oo(t|th|se)": r"ee\1",
        r"(?<=\w{3})us": "i",
        r"(?<=\w{5})(?:um|on)": "a",
        r"(?<=\w{3})a": "ae",
        r"(?<=\w{2}s)is": "es",
    }.items()
]


class Reading(NamedTuple):
    """One way to understand a Russian word."""

    lemma: str
    # Tells apart words that the dictionary files together: Иванов and Иванова, хороший and лучший.
    kind: str
    is_headword: bool
    # Which of PROPER it is, if any.
    proper: frozenset[str]


def load() -> None:
    _english()
    _russian()


@lru_cache(maxsize=4096)
def is_known(word: str) -> bool:
    if is_russian(word):
        return bool(_russian().word_is_known(word))
    place = bisect_right(_english(), hash(word))
    return _english()[place - 1] == hash(word)


def is_russian_name(word: str) -> bool:
    return is_russian(word) and any(reading.proper for reading in _readings(word))


def nominatives(word: str) -> set[str]:
    """None for a word that is in the nominative already."""
    return set() if _headwords(word) else lemmas(word)


def is_first_name(word: str) -> bool:
    return is_russian(word) and any("Name" in reading.proper for reading in _readings(word))


def lemmas(word: str) -> set[str]:
    return {reading.lemma for reading in _readings(word)} if is_russian(word) else set()


def are_forms(one: str, other: str) -> bool:
    """Whether they differ only by a Russian case or a plural."""
    if not (is_russian(one) and is_russian(other)):
        return _is_plural(one, other) or _is_plural(other, one)
    # Guessing at an unknown word is slow, and can find only another ending.
    stem = max(3, len(one) - LONGEST_ENDING, len(other) - LONGEST_ENDING)
    if one[:stem] != other[:stem] and not (is_known(one) and is_known(other)):
        return False
    return any(
        (ours.lemma, ours.kind) == (theirs.lemma, theirs.kind)
        for ours in _readings(one)
        for theirs in _readings(other)
    )


def are_two_headwords(one: str, other: str) -> bool:
    """«Полка» is a case of «полк», but also a word of its own. So is «Александра»."""
    if not all(is_russian(word) and is_known(word) for word in (one, other)):
        return False
    ours, theirs = _headwords(one), _headwords(other)
    return bool(ours and theirs and not ours & theirs)


def _headwords(word: str) -> set[str]:
    # Every «Пушкина» is somebody's wife as well, but is seldom meant so.
    return {one.lemma for one in _readings(word) if one.is_headword and "Surn" not in one.proper}


def _is_plural(plural: str, singular: str) -> bool:
    if plural[0] != singular[0]:
        return False
    if not any(ending.sub(new, singular) == plural for ending, new in PLURALS):
        return False
    # Mars and news have possessives of their own, which no plural in -s has.
    return not (plural.endswith("s") and is_known(f"{plural}'s"))


@lru_cache(maxsize=4096)
def _readings(word: str) -> tuple[Reading, ...]:
    # The analyser fails on some rare letters of other scripts.
    if not RUSSIAN_WORD.fullmatch(word):
        return ()
    readings = []
    for parse in _russian().parse(word):
        marks = parse.tag.grammemes
        if marks & DECLINED:
            is_noun = "NOUN" in marks
            kind = "femn" if is_noun and "femn" in marks else "Supr" if "Supr" in marks else ""
            reading = Reading(
                lemma=parse.normal_form.replace("ё", "е"),
                kind=kind,
                is_headword=is_noun and marks >= {"nomn", "sing"},
                proper=marks & PROPER,
            )
            readings.append(reading)
    return tuple(readings)


# The imports wait too: most commands never judge a reply.
@cache
def _english() -> "array[int]":
    """The sorted hashes of the words: 1 MB, where the words themselves take 20."""
    from spellchecker import SpellChecker

    return array("q", sorted(map(hash, SpellChecker(language="en"))))


@cache
def _russian() -> "MorphAnalyzer":
    from pymorphy3 import MorphAnalyzer

    return MorphAnalyzer(lang="ru", probability_estimator_cls=None)
