"""The host's hint: how a typed reply compares with the accepted answers.

A wrong highlight misleads a busy host, so whatever is in doubt is "unsure" and gets none.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby, islice, pairwise, product
from typing import Literal

from rapidfuzz.distance import OSA

Ruling = Literal["right", "unsure", "wrong"]
Tokens = tuple[str, ...]

BRACKETS = re.compile(r"(\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\}|<[^<>]*>)")
MAX_VARIANTS = 64

SPELLINGS = str.maketrans(
    dict.fromkeys("‐‑‒–—―−", "-")
    | dict.fromkeys("'`´‘’ʼ™®©", "")
    | {"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "♯": "#", "№": " ", "⁄": "/"}
)
# Marks on other letters make new letters: й is not и, nor が か.
ACCENTS = re.compile(r"(?<=[a-zα-ω])[\u0300-\u036f]+|(?<=е)\u0308|[\u0300\u0301\ufe0e\ufe0f]")
POWER = re.compile(r"[⁻⁰¹²³⁴-⁹]+")
FRACTION = re.compile(r"[¼-¾⅐-⅞]")
# One comma before three digits may be a Russian decimal point, unless the digits are zeros.
THOUSANDS = re.compile(
    r"(?<![\d.,])[1-9]\d{0,2}(?:(?: \d{3})+|(?:,\d{3}){2,}|,000|,\d{3}(?=\.\d))(?!\d)"
)
DATE = re.compile(r"\d+([./])\d+(?:\1\d+)+")
TOKEN = re.compile(
    r"""
    (?:(?<![\w-])-)? (?:\d+(?:[.,]\d+)? | (?<![\w.])\.\d+)   # a number, perhaps below zero
    | \b[a-z]{1,2}-$                                         # a grade or a blood group
    | [^\W\d_]+ (?:[+\#]+(?![\w+\#]))?                       # a word, perhaps C++ or F#
    | \S
    """,
    re.VERBOSE,
)
NUMBER = re.compile(r"-?\d+(?:\.\d+)?")
# Unicode files these under punctuation, yet they change an answer.
SIGNS = frozenset("#%‰&@")
OPERATORS = {"/": "÷", "*": "×"}

ROMAN = re.compile(r"m{0,3}(?:cm|cd|d?c{0,3})(?:xc|xl|l?x{0,3})(?:ix|iv|v?i{0,3})")
ROMAN_DIGITS = {"i": 1, "v": 5, "x": 10, "l": 50, "c": 100, "d": 500, "m": 1000}
NUMBER_WORDS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy "
    "eighty ninety hundred",
    "zeroth first second third fourth fifth sixth seventh eighth ninth tenth",
    "ноль один два три четыре пять шесть семь восемь девять десять одиннадцать двенадцать "
    "тринадцать четырнадцать пятнадцать шестнадцать семнадцать восемнадцать девятнадцать "
    "двадцать тридцать сорок пятьдесят шестьдесят семьдесят восемьдесят девяносто "
    "сто двести триста четыреста пятьсот шестьсот семьсот восемьсот девятьсот тысяча",
    "нуль одна двое трое четверо пятеро шестеро семеро",
    "нулевой первый второй третий четвертый пятый шестой седьмой восьмой девятый десятый",
    "нулевая первая вторая третья четвертая пятая шестая седьмая восьмая девятая десятая",
)
ROW_VALUES = (*range(20), *range(20, 100, 10), *range(100, 1001, 100))
WORD_VALUES = {
    word: value
    for row in NUMBER_WORDS
    for word, value in zip(row.split(), ROW_VALUES, strict=False)
} | {"две": 2, "тысячи": 1000, "тысяч": 1000, "thousand": 1000}

NEGATION = re.compile(r"не|ни|без|not|no|non|never|without|cannot|(?:is|are|was|do|does|did|ca)nt")
FILLER = re.compile(
    r"the|an|of|in|on|at|to|and|is|it|its|what|who|maybe|think"
    r"|во|на|из|от|по|со|об|за|это|наверное|может|думаю"
)

LATIN_KEYS = "`qwertyuiop[]asdfghjkl;'zxcvbnm,.~{}:\"<>"
RUSSIAN_KEYS = "ёйцукенгшщзхъфывапролджэячсмитьбюёхъжэбю"
LAYOUTS = (
    str.maketrans(LATIN_KEYS, RUSSIAN_KEYS),
    str.maketrans(RUSSIAN_KEYS, LATIN_KEYS),
)


def compare(reply: str, answers: Sequence[str]) -> Ruling:
    """The best hint that any of the accepted answers gives."""
    if not _bare(reply):
        return "wrong"
    hints = {_compare_one(reply, answer) for answer in answers if _bare(answer)}
    if "right" in hints:
        return "right"
    return "wrong" if hints == {"wrong"} else "unsure"


def gist(reply: str) -> str:
    """What a reply says. Replies with one gist are equal, and get one verdict."""
    return _spelling(_tokens(reply)) or _bare(reply)


def _compare_one(reply: str, answer: str) -> Ruling:
    if _bare(reply) == _bare(answer):
        return "right"
    # Brackets in a reply are never optional, or "Paris (Rome)" would be two tries in one.
    said = _tokens(BRACKETS.sub(lambda part: part[0][1:-1], reply))
    variants = _variants(answer)
    if any(_spelling(said) == _spelling(variant) for variant in variants):
        return "right"
    if not _has_words(answer):
        # Words may well name the right symbol or emoji.
        return "unsure" if _has_words(reply) else "wrong"
    for variant in variants:
        if _contradicts(said, variant):
            continue
        if any(_resembles(reading, variant) for reading in [said, *_in_other_layouts(reply)]):
            return "unsure"
    return "wrong"


def _bare(text: str) -> str:
    visible = "".join(char for char in text if unicodedata.category(char) != "Cf")
    return " ".join(visible.casefold().split())


def _has_words(text: str) -> bool:
    return any(char.isalnum() for char in text)


def _variants(answer: str) -> list[Tokens]:
    """The answer with and without each part in brackets; `[a|b]` offers either."""
    choices = [
        [*piece[1:-1].split("|"), ""] if index % 2 else [piece]
        for index, piece in enumerate(BRACKETS.split(answer))
    ]
    shortest = [options[-1] for options in choices]
    spelled = [shortest, *islice(product(*choices), MAX_VARIANTS)]
    variants = dict.fromkeys(_tokens("".join(pieces)) for pieces in spelled)
    return [variant for variant in variants if variant]


def _fold(text: str) -> str:
    text = POWER.sub(r"^\g<0>", _bare(text))
    text = FRACTION.sub(r" \g<0>", text).translate(SPELLINGS)
    text = unicodedata.normalize("NFKD", text).casefold().translate(SPELLINGS)
    return unicodedata.normalize("NFC", ACCENTS.sub("", text))


def _tokens(text: str) -> Tokens:
    """Words, numbers and signs, without the punctuation."""
    text = re.sub(r"(?<=\d) ?([-/*]) ?(?=\d)", r"\1", _fold(text))
    text = re.sub(r"^(?:-|minus|минус) (?=\d)", "-", text)
    text = THOUSANDS.sub(lambda number: re.sub("[ ,]", "", number[0]), text)
    text = DATE.sub(lambda date: date[0].replace(date[1], " "), text)
    text = re.sub(r"(?<=\d)[/*](?=\d)", lambda sign: OPERATORS[sign[0]], text)
    tokens = []
    for token in TOKEN.findall(text):
        if token[-1].isdigit():
            tokens.append(re.sub(r"^(-?)\.", r"\g<1>0.", token.replace(",", ".")))
        elif token in SIGNS or unicodedata.category(token[0])[0] != "P":
            tokens.append(token)
    return tuple(tokens)


def _spelling(tokens: Tokens) -> str:
    """Spaces count only around numbers: Spider-Man is Spiderman, but 3:2 is not 32."""
    return "".join(f" {token} " if NUMBER.fullmatch(token) else token for token in tokens)


def _resembles(said: Tokens, answer: Tokens) -> bool:
    if not said:
        return False
    if _is_typo("".join(said), "".join(answer)):
        return True
    # A lone "I" may be a word or a number, so both readings get a chance.
    return _overlaps(said, answer) or _overlaps(_in_digits(said), _in_digits(answer))


def _contradicts(said: Tokens, answer: Tokens) -> bool:
    """Whether a number, a sign or a "not" makes two like texts mean different things."""
    ours, theirs = _numbers(said), _numbers(answer)
    if Counter(ours) - Counter(theirs) and Counter(theirs) - Counter(ours):
        return True
    only_numbers = not any(token.isalpha() for token in said + answer)
    if only_numbers and len(ours) == len(theirs) and ours != theirs:
        return True
    differing = set(said) ^ set(answer)
    stems = [token.rstrip("+#-") for token in differing if token[0].isalpha()]
    if len(stems) != len(set(stems)):
        return True
    return bool((_negated(said) ^ _negated(answer)) & set(said) & set(answer))


def _negated(tokens: Tokens) -> set[str]:
    words = [token for token in tokens if not _is_filler(token)]
    return {
        word
        for before, word in pairwise(words)
        # "No. 5" numbers a thing.
        if NEGATION.fullmatch(before) and not (before == "no" and word.isdigit())
    }


def _numbers(tokens: Tokens) -> list[str]:
    return [token for token in _in_digits(tokens) if NUMBER.fullmatch(token)]


def _in_digits(tokens: Tokens) -> list[str]:
    """Every way to write a number brought to one, loosely enough to serve only for "unsure"."""
    result: list[str] = []
    for spelled, run in groupby(tokens, key=lambda token: token in WORD_VALUES):
        if not spelled:
            result.extend(_plain_number(token) for token in run)
            continue
        sign = "-" if result and result[-1] in ("minus", "минус") else ""
        result.extend(f"{sign}{number}" for number in _add_up(WORD_VALUES[word] for word in run))
    return result


def _add_up(values: Iterable[int]) -> list[int]:
    """Thirty seven is one number and so is five thousand, but seven eleven is two."""
    numbers: list[int] = []
    for value in values:
        if numbers and value in (100, 1000) and numbers[-1] < value:
            numbers[-1] *= value
        elif numbers and numbers[-1] % 10 == 0 and numbers[-1] > value:
            numbers[-1] += value
        else:
            numbers.append(value)
    return numbers


def _plain_number(token: str) -> str:
    # On a Russian keyboard the 20th century is typed with the letter Х.
    roman = token.replace("х", "x")
    if ROMAN.fullmatch(roman):
        digits = [ROMAN_DIGITS[letter] for letter in roman]
        signed = (-digit if digit < after else digit for digit, after in pairwise([*digits, 0]))
        return str(sum(signed))
    if re.fullmatch(r"-?[1-9]\d{0,2}\.\d{3}", token):
        return token.replace(".", "")
    if not NUMBER.fullmatch(token):
        return token
    return token.rstrip("0").rstrip(".") if "." in token else token.lstrip("0") or "0"


def _is_filler(token: str) -> bool:
    is_initial = len(token) == 1 and token.isalpha()
    return is_initial or bool(FILLER.fullmatch(token))


def _keywords(tokens: Sequence[str]) -> Sequence[str]:
    return [token for token in tokens if _has_words(token) and not _is_filler(token)] or tokens


def _overlaps(said: Sequence[str], answer: Sequence[str]) -> bool:
    """Whether either holds all the other's keywords: a surname, a phrase, another order."""
    return _within(_keywords(said), answer) or _within(_keywords(answer), said)


def _within(part: Sequence[str], whole: Sequence[str]) -> bool:
    return all(any(_is_typo(word, other) for other in whole) for word in part)


def _is_typo(one: str, other: str) -> bool:
    if one == other:
        return True
    length = max(len(one), len(other))
    if length < 3 or not any(char.isalpha() for char in one + other):
        return False
    slips = min(4, max(1, (length + 1) // 4))
    return OSA.distance(one, other, score_cutoff=slips) <= slips


def _in_other_layouts(reply: str) -> list[Tokens]:
    if not any(char.isalpha() for char in reply):
        return []
    return [_tokens(reply.lower().translate(layout)) for layout in LAYOUTS]
