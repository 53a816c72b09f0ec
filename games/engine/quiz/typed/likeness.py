"""When a reply that is not right is still close enough for a person to look at."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from rapidfuzz.distance import OSA, LCSseq

from games.engine.quiz.typed import dictionary, endings, quantities
from games.engine.quiz.typed.phrases import Phrase
from games.engine.quiz.typed.sounds import consonants, sound
from games.engine.quiz.typed.spelling import Words, is_number, is_russian

SHORTEST_STEM = 4
# Colombia and Columbia.
EASILY_MIXED_UP = 7
MOST_SLIPS = 4
# Longer texts are searched only for exact words, which bounds the time that a reply takes.
MOST_PAIRS = 40
ROUNDING = 0.005
FORMULA = re.compile(r"[cnhosfak][a-z]{0,3} \d\d?(?: [a-z]{1,3}(?: \d\d?)?)*")


def is_like(said: Phrase, answer: Phrase) -> bool:
    # 0.33 for a third, or 2/4 for 1/2.
    if fractions := quantities.fractions(said.terms, answer.terms):
        return abs(fractions[0] - fractions[1]) < ROUNDING
    if said.date and answer.date:
        return quantities.may_be_one_date(said.date, answer.date)
    if _has_other_number(said, answer) or _has_other_sign(said.terms, answer.terms):
        return False
    if _denies(said, answer) or _denies(answer, said):
        return False
    ours, theirs = said.keywords, answer.keywords
    return (
        # A surname, a longer phrase or another order.
        all(_found(ours, answer.terms))
        or all(_found(theirs, said.terms))
        or _is_respaced(said.terms, answer.terms)
        or _abbreviates(ours, theirs)
        or _abbreviates(theirs, ours)
        or _is_nickname(ours, theirs)
        or _has_an_epithet(said.terms, answer.terms)
        or _may_be_its_formula(said.words, answer.terms)
        or _may_be_its_formula(answer.words, said.terms)
    )


def _has_other_number(said: Phrase, answer: Phrase) -> bool:
    if said.quantity and answer.quantity and said.quantity.units and answer.quantity.units:
        return said.quantity.number != answer.quantity.number or not (
            said.quantity.units & answer.quantity.units
        )
    ours, theirs = said.numbers, answer.numbers
    if not (ours and theirs):
        return False
    if Counter(ours) - Counter(theirs) and Counter(theirs) - Counter(ours):
        return True
    # 2:3 for 3:2, or several tries at a year.
    only_numbers = len(ours) == len(said.terms) and len(theirs) == len(answer.terms)
    return only_numbers and ours != theirs and len(ours) >= len(theirs) and not said.date


def _has_other_sign(said: Words, answer: Words) -> bool:
    """C for C++, A+ for A-, or vitamin D for vitamin C."""
    differing = {*said} ^ {*answer}
    if len(said) == len(answer) and len(differing) == 2:
        ours, theirs = differing
        if len(ours) == len(theirs) == 1 and ours.isalpha() and theirs.isalpha():
            return is_russian(ours) == is_russian(theirs)
    signed = any(word[-1] in "+#-" for word in differing)
    stems = [word.rstrip("+#-") for word in differing if word[0].isalpha()] if signed else []
    return len(stems) != len(set(stems))


def _denies(one: Phrase, other: Phrase) -> bool:
    """Whether one negates a word that the other has plainly."""
    plain = tuple(word for word in other.words if word not in other.negated) if one.negated else ()
    return any(_found(one.negated, plain))


def _found(part: Words, whole: Words) -> Iterator[bool]:
    """For each word of a part, whether the whole has it or something near."""
    is_quick = len(part) * len(whole) <= MOST_PAIRS
    for word in part:
        yield word in whole or (is_quick and any(_is_near(word, other) for other in whole))


def _is_respaced(said: Words, answer: Words) -> bool:
    """A typo together with a space too many or too few."""
    if len(said) == len(answer):
        return False
    ours, theirs = "".join(said), "".join(answer)
    return ours.isalpha() and _is_typo(ours, theirs, most=2)


@lru_cache(maxsize=4096)
def _is_near(one: str, other: str) -> bool:
    if min(len(one), len(other)) < 2 or not (one.isalpha() and other.isalpha()):
        return False
    if is_russian(one) != is_russian(other):
        return _is_transliteration(one, other)
    if sound(one) == sound(other) or _share_a_stem(one, other):
        return True
    if not (_is_typo(one, other) or _is_typo(sound(one), sound(other))):
        return False
    # Ireland is no typo for Iceland, but an answer of its own.
    if not (dictionary.is_known(one) and dictionary.is_known(other)):
        return True
    is_mixed_up = len(one) >= EASILY_MIXED_UP and consonants(one) == consonants(other)
    return is_mixed_up or sorted(one) == sorted(other) or endings.may_be_forms(one, other)


def _is_typo(one: str, other: str, most: int = MOST_SLIPS) -> bool:
    length = max(len(one), len(other))
    slips = min(most, max(1, (length + 1) // 4))
    return length >= 3 and OSA.distance(one, other, score_cutoff=slips) <= slips


def _share_a_stem(one: str, other: str) -> bool:
    """Egypt and Egyptian, «Питер» and «Петербург»."""
    shorter, longer = sorted((one, other), key=len)
    stem = shorter[: max(SHORTEST_STEM, len(shorter) - 1)]
    if len(stem) >= SHORTEST_STEM and longer.startswith(stem):
        return True
    is_clipped = SHORTEST_STEM < len(shorter) < len(longer) - 3
    return is_clipped and OSA.distance(shorter, longer[: len(shorter)]) <= 1


def _is_transliteration(one: str, other: str) -> bool:
    ours, theirs = consonants(one), consonants(other)
    if ours == theirs and len(ours) >= 3:
        return True
    return _is_typo(sound(one), sound(other)) or (len(ours) > 4 and _is_typo(ours, theirs, most=1))


def _abbreviates(short: Words, full: Words) -> bool:
    """USA, WWII, «СПб», Mt Everest."""
    rest = [word for word in short if word not in full]
    if len(rest) != 1 or not rest[0].isalpha() or not 2 <= len(rest[0]) <= 5:
        return False
    [letters] = rest
    left_out = [word for word in full if word not in short]
    if not left_out or letters[0] != left_out[0][0]:
        return False
    initials = "".join(word[0] for word in left_out if word.isalpha())
    if len(initials) > 1 and (letters.startswith(initials) or initials.startswith(letters)):
        return True
    is_short = len(letters) <= 3 and (len(short) > 1 or not dictionary.is_known(letters))
    return is_short and LCSseq.similarity(letters, "".join(left_out)) == len(letters)


def _is_nickname(said: Words, answer: Words) -> bool:
    """Teddy Roosevelt, but not Franklin."""
    if not len(said) == len(answer) == 2 or said[1] != answer[1]:
        return False
    return "".join(said).isalpha() and said[0][0] == answer[0][0]


def _has_an_epithet(said: Words, answer: Words) -> bool:
    """«Пётр Великий» for «Пётр I»."""
    if not len(said) == len(answer) == 2 or is_number(said[1]) == is_number(answer[1]):
        return False
    return said[0].isalpha() and (said[0] == answer[0] or _is_near(said[0], answer[0]))


def _may_be_its_formula(formula: Words, name: Words) -> bool:
    """Only a person can tell whether CO2 is the gas."""
    return bool(FORMULA.fullmatch(" ".join(formula))) and "".join(name).isalpha()
