"""What a reply says, as a key that equal replies share."""

import re
from functools import lru_cache

from games.engine.quiz.typed import dictionary, grammar
from games.engine.quiz.typed.spelling import bare, has_words, is_russian, split

LATIN_KEYS = "`qwertyuiop[]asdfghjkl;'zxcvbnm,.~{}:\"<>"
RUSSIAN_KEYS = "ёйцукенгшщзхъфывапролджэячсмитьбюёхъжэбю"
TO_RUSSIAN = str.maketrans(LATIN_KEYS, RUSSIAN_KEYS)
TO_LATIN = str.maketrans(RUSSIAN_KEYS[:33], LATIN_KEYS[:33])
# Fewer letters make a word in the other layout by chance.
SHORTEST_RETYPED = 3
WORD = re.compile(r"[^\W\d_]+")


@lru_cache(maxsize=2048)
def gist(reply: str) -> str:
    """Replies with one gist say the same, and get one ruling against any answer."""
    return essence(_retyped(bare(reply)))


def essence(text: str) -> str:
    """The words without "what is" and articles; or, if there are none, the symbols as they are."""
    return " ".join(grammar.without_openers(split(text))) if has_words(text) else _symbols(text)


def in_other_layout(text: str) -> str:
    """What the same keys give in the other layout. Nothing, if the text makes sense as it is."""
    words = WORD.findall(text)
    # Only a key inside a word is sure to have been meant as a letter.
    hides_letters = re.search(r"[\[\];,`{<][a-z]|(?<![a-z])[.:][a-z]", text)
    if not words or len(text) < SHORTEST_RETYPED:
        return ""
    if not hides_letters and all(map(dictionary.is_known, words)):
        return ""
    return text.translate(TO_LATIN if is_russian(text) else TO_RUSSIAN)


def _retyped(text: str) -> str:
    """Seven Russian letters share keys with punctuation, so they are saved before it is dropped."""
    retyped = "" if is_russian(text) else in_other_layout(text)
    words = WORD.findall(retyped)
    saves_letters = len("".join(words)) > len("".join(WORD.findall(text)))
    is_likely = saves_letters and max(map(len, words)) >= SHORTEST_RETYPED
    return retyped if is_likely and all(map(dictionary.is_known, words)) else text


def _symbols(text: str) -> str:
    return bare(text.replace("\ufe0f", "").replace("\ufe0e", ""))
