"""Words that are spelled differently and said alike, in one language or across the two."""

import re
from functools import lru_cache

LATIN = "a b v g d e zh z i i k l m n o p r s t u f h ts ch sh sh - i - e iu ia"
TO_LATIN = str.maketrans(dict(zip("абвгдежзийклмнопрстуфхцчшщъыьэюя", LATIN.split(), strict=True)))
SOUNDS = {
    "ph": "f", "th": "t", "kh": "h", "tch": "ch", "sch": "sh", "dzh": "j", "zh": "j", "ch": "ch",
    "ce": "se", "ci": "si", "c": "k", "q": "k", "x": "ks", "w": "v", "z": "s", "y": "i", "-": "",
    "ae": "e", "oe": "e", "ew": "iu",
}  # fmt: skip
SOUND = re.compile("|".join(SOUNDS))
# British spellings with their American ones, and the Russian э that foreign names come with.
STANDARD = [
    (re.compile(british), american)
    for british, american in {
        r"(?<=\w{3})our": "or",
        r"(?<=\w{2}t)re(?=s?$)": "er",
        r"(?<=\w{3})([iy])s(?=e|ation|ing)": r"\1z",
        r"(?<=\w{3})ence$": "ense",
        r"(?<=\w{3})ogue$": "og",
        r"(?<=[fl]i|sa)bre(?=s?$)": "ber",
        r"(?<=[hnp])ae(?=mo|mi|di|st|on)|^oe(?=s)": "e",
        r"(?<=\w{3})ell(?=er|ing|ed)": "el",
        r"(?<=m)ou(?=l[dt])": "o",
        r"gramme": "gram",
        r"aluminium": "aluminum",
        r"sulph": "sulf",
        r"^grey": "gray",
        r"(?<=\w{2})э|э(?=\w{4})": "е",
    }.items()
]


@lru_cache(maxsize=4096)
def standard(word: str) -> str:
    for variant, usual in STANDARD:
        word = variant.sub(usual, word)
    return word


@lru_cache(maxsize=4096)
def sound(word: str) -> str:
    """A rough key in Latin letters."""
    latin = SOUND.sub(lambda letters: SOUNDS[letters[0]], word.translate(TO_LATIN))
    return re.sub(r"(.)\1+", r"\1", latin)


@lru_cache(maxsize=4096)
def consonants(word: str) -> str:
    """Vowels and H change most between the languages: Shakespeare, «Гамлет»."""
    return re.sub("[aeiou]", "", sound(word)).replace("h", "g")
