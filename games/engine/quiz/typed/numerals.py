"""Numbers in words and Roman numerals, turned into digits."""

import re
from collections.abc import Iterator
from decimal import Decimal
from functools import cache
from itertools import groupby, pairwise
from typing import NamedTuple

from games.engine.quiz.typed.spelling import DECADE, OVER, Words, is_number

LANGUAGES = ("en", "ru")
SCALES = (10**3, 10**6, 10**9, 10**12)
NAMED = (*range(20), *range(20, 100, 10), *range(100, 1000, 100), *SCALES)
# Spelling these out gives a scale's other Russian forms: «две тысячи», «пять тысяч».
MULTIPLES = (2, 5)
SHORT_SCALES = {"тыс": 10**3, "млн": 10**6, "млрд": 10**9, "трлн": 10**12}
# Unicode's rules spell none of these.
GROUPS = {"двое": 2, "трое": 3, "четверо": 4, "пятеро": 5, "шестеро": 6, "семеро": 7}
DOZENS = (("dozen",), ("one", "dozen"), ("дюжина",))
PARTS = {
    "half": 2,
    "quarter": 4,
    "половина": 2,
    "треть": 3,
    "трети": 3,
    "четверть": 4,
    "четверти": 4,
}
DECADE_ENDINGS = ("ties", "ые", "ых")
MINUS = ("minus", "negative", "минус")
LONGEST_NUMBER = 20

ROMAN = re.compile(r"m{0,3}(?:cm|cd|d?c{0,3})(?:xc|xl|l?x{0,3})(?:ix|iv|v?i{0,3})")
# Vitamin C, Washington DC and a mix are no numbers.
SELDOM_ROMAN = re.compile(r"[lcdm].?|mix|div")
ROMAN_DIGITS = {"i": 1, "v": 5, "x": 10, "l": 50, "c": 100, "d": 500, "m": 1000}


class Numeral(NamedTuple):
    value: int
    is_ordinal: bool


@cache
def numerals() -> dict[str, Numeral]:
    """Each word for a number, in every gender and case, by Unicode's rules for spelling them."""
    from unicode_rbnf import FormatPurpose, RbnfEngine

    found = {word: Numeral(value, False) for word, value in (SHORT_SCALES | GROUPS).items()}
    cardinals = [(value, value) for value in NAMED]
    cardinals += [(scale * times, scale) for scale in SCALES for times in MULTIPLES]
    ordinals = [(value, value) for value in NAMED if value <= SCALES[0]]
    for engine in map(RbnfEngine.for_language, LANGUAGES):
        for purpose, numbers in (
            (FormatPurpose.CARDINAL, cardinals),
            (FormatPurpose.ORDINAL, ordinals),
        ):
            for number, value in numbers:
                for text in engine.format_number(number, purpose).text_by_ruleset.values():
                    word = text.split()[-1].replace("ё", "е")
                    found.setdefault(word, Numeral(value, purpose == FormatPurpose.ORDINAL))
    return found


def ending_is_ordinal(words: Words) -> bool | None:
    """Whether the last number in words is an ordinal, or None if there is no such number."""
    spelled = [numerals()[word] for word in words if word in numerals()]
    return spelled[-1].is_ordinal if spelled and not _fraction(words) else None


def in_digits(words: Words) -> Words:
    if fraction := _fraction(words):
        return fraction
    if words in DOZENS:
        return ("12",)
    result: list[str] = []
    for is_spelled, run in groupby(_prepared(words), key=lambda word: word in numerals()):
        if not is_spelled:
            result.extend(map(_plain, run))
            continue
        parts = [numerals()[word] for word in run]
        if result and _is_multiplier(result[-1]) and parts[0].value in SCALES:
            result[-1] = _plain(f"{Decimal(result[-1]) * parts.pop(0).value:f}")
        result.extend(map(str, _as_year(list(_added_up(parts)))))
    return _with_signs(result)


def _fraction(words: Words) -> Words:
    """A half, three quarters or «две пятых»."""
    if not 1 <= len(words) <= 2:
        return ()
    top = numerals().get(words[0]) if len(words) == 2 else Numeral(1, False)
    name = words[-1].removesuffix("s")
    ordinal = numerals().get(name) if len(words) == 2 else None
    bottom = ordinal.value if ordinal and ordinal.is_ordinal else PARTS.get(name, 0)
    # One second is a time, and twenty first a place.
    if not top or top.is_ordinal or not top.value < min(bottom, 10) or name == "second":
        return ()
    return (str(top.value), OVER, str(bottom))


def _prepared(words: Words) -> Iterator[str]:
    for before, word, after in zip(("", *words), words, (*words[1:], ""), strict=False):
        tens = numerals().get(word.replace("ties", "ty")) if word.endswith(DECADE_ENDINGS) else None
        if tens and tens.value in range(20, 100, 10):
            yield from (f"19{tens.value}", DECADE)
        elif after == DECADE and len(word) == 2:
            yield f"19{word}"
        # Two hundred and six is one number.
        elif not (word == "and" and before in ("hundred", "thousand") and after in numerals()):
            yield word


def _is_multiplier(word: str) -> bool:
    return is_number(word) and len(word) < LONGEST_NUMBER


def _added_up(parts: list[Numeral]) -> Iterator[int]:
    """Thirty seven is one number and so is five thousand, but seven eleven is two."""
    terms: list[int] = []
    for value, is_ordinal in parts:
        smaller = [term for term in terms if term < value]
        if smaller and (value in SCALES or (value == 100 and len(smaller) == 1)):
            terms[-len(smaller) :] = [sum(smaller) * value]
        elif terms and not _has_room(terms[-1], value):
            yield sum(terms)
            terms = [value]
        else:
            terms.append(value)
        if is_ordinal:
            yield sum(terms)
            terms = []
    if terms:
        yield sum(terms)


def _has_room(term: int, value: int) -> bool:
    return term >= 20 and value > 0 and term % 10 ** len(str(value)) == 0


def _as_year(numbers: list[int]) -> list[int]:
    """Nineteen eighty-four."""
    if len(numbers) == 2 and 10 <= numbers[0] <= 20 and 10 <= numbers[1] <= 99:
        return [numbers[0] * 100 + numbers[1]]
    return numbers


def _with_signs(words: list[str]) -> Words:
    """Minus 40, 3 point 14, 2 and a half, and the year 19 oh 5."""
    text = re.sub(r"(?<=\d) point((?: \d+)+)", _decimals, " ".join(words))
    text = re.sub(rf"^(\d+) (?:and half|с половиной|1 {OVER} 2)\b", r"\1.5", text)
    text = re.sub(r"^(1\d|20) oh? (\d)$", r"\g<1>0\2", text)
    return tuple(re.sub(rf"(?<!\d )\b(?:{'|'.join(MINUS)}) (?=\d)", "-", text).split())


def _decimals(digits: re.Match[str]) -> str:
    return "." + digits[1].replace(" ", "")


def _plain(word: str) -> str:
    # On a Russian keyboard the 20th century is typed with the letter Х.
    roman = word.replace("х", "x")
    if ROMAN.fullmatch(roman) and not SELDOM_ROMAN.fullmatch(roman):
        digits = [ROMAN_DIGITS[letter] for letter in roman]
        return str(sum(-one if one < after else one for one, after in pairwise([*digits, 0])))
    if not is_number(word):
        return word
    if "." in word:
        return word.rstrip("0").rstrip(".")
    # 09 is a day or a month, but 007 is an agent.
    return word.removeprefix("0") if len(word) == 2 else word
