"""What the dictionaries know: whether a word exists, and how it can be understood."""

import re
from array import array
from bisect import bisect_right
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from games.engine.quiz.typed.spelling import is_russian

if TYPE_CHECKING:
    from pymorphy3 import MorphAnalyzer

RUSSIAN_WORD = re.compile("[а-я]+")
DECLINED = frozenset({"NOUN", "ADJF", "PRTF", "NUMR"})
PROPER = frozenset({"Name", "Surn", "Patr", "Geox"})


class Reading(NamedTuple):
    """One way to understand a Russian word."""

    lemma: str
    # The dictionary files Иванова under Иванов, and лучший under хороший.
    gender: str
    is_superlative: bool
    is_noun: bool
    is_nominative: bool
    is_plural: bool
    # Which of PROPER it is, if any.
    proper: frozenset[str]
    # How often texts use the word so, from 0 to 1.
    likelihood: float

    @property
    def is_place(self) -> bool:
        return "Geox" in self.proper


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
    return is_russian(word) and any(reading.proper for reading in readings(word))


def nominatives(word: str) -> set[str]:
    """None for a word that is in the nominative already."""
    is_headword = any(one.is_nominative and not one.is_plural for one in readings(word))
    return set() if is_headword else lemmas(word)


def is_first_name(word: str) -> bool:
    return is_russian(word) and any("Name" in reading.proper for reading in readings(word))


def lemmas(word: str) -> set[str]:
    return {reading.lemma for reading in readings(word)} if is_russian(word) else set()


@lru_cache(maxsize=4096)
def readings(word: str) -> tuple[Reading, ...]:
    # The analyser fails on some rare letters of other scripts.
    if not RUSSIAN_WORD.fullmatch(word):
        return ()
    return tuple(
        Reading(
            lemma=parse.normal_form.replace("ё", "е"),
            gender=str(parse.tag.gender or ""),
            is_superlative="Supr" in marks,
            is_noun="NOUN" in marks,
            is_nominative="nomn" in marks,
            is_plural="plur" in marks,
            proper=marks & PROPER,
            likelihood=parse.score,
        )
        for parse in _russian().parse(word)
        if (marks := parse.tag.grammemes) & DECLINED
    )


# The imports wait too: most commands never judge a reply.
@cache
def _english() -> "array[int]":
    """The sorted hashes of the words: 1 MB, where the words themselves take 20."""
    from spellchecker import SpellChecker

    return array("q", sorted(map(hash, SpellChecker(language="en"))))


@cache
def _russian() -> "MorphAnalyzer":
    from pymorphy3 import MorphAnalyzer

    return MorphAnalyzer(lang="ru")
