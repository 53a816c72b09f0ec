"""The small words of English and Russian, which carry little of an answer."""

import re
from itertools import pairwise

from games.engine.quiz.typed.spelling import Words, has_words


def _listed(words: str) -> frozenset[str]:
    return frozenset(words.split())


# Not "before", "under" or «без», which are an answer's point.
PREPOSITIONS = _listed(
    "in on at to from of by for with into в во на из у к ко с со о об по от при про за для"
)
ALTERNATIVES = _listed("or или либо")
NEGATIONS = _listed(
    "not no non never without except cannot isnt arent wasnt dont doesnt didnt cant "
    "не ни нет без кроме"
)
HEDGES = _listed(
    "is it its what who maybe perhaps probably think guess um well know "
    "это наверное может быть возможно кажется думаю моему ну знаю"
)
FILLERS = PREPOSITIONS | ALTERNATIVES | HEDGES | _listed("the an and")

QUESTION = re.compile(
    r"(?:(?:what|who|where|when) (?:is|are|was|were)|whats|whos|wheres|its|it is|it was"
    r"|(?:что|кто) (?:такое|такой|такая|такие|это)|это) "
)
SHORT_FORMS = {
    "mt": "mount",
    "st": "saint",
    "dr": "doctor",
    "mr": "mister",
    "jr": "junior",
    "vs": "versus",
    "bce": "bc",
    "sept": "september",
    "нэ": "нашей эры",
    "и": "and",
    "полтора": "1.5",
    "полторы": "1.5",
}
# Before these, A is a note or a blood group.
AFTER_THE_LETTER_A = _listed("minor major flat sharp positive negative and or + /")


def without_openers(words: Words) -> Words:
    """Without "what is" and the articles."""
    text = " ".join(words)
    while question := QUESTION.match(text):
        text = text[question.end() :]
    said = text.split()
    kept = [
        word
        for before, word, after in zip(["", *said], said, [*said[1:], ""], strict=False)
        if not _is_article(before, word, after)
    ]
    return tuple(kept)


def spelled_out(words: Words) -> Words:
    """With the few short forms that can mean only one thing written in full."""
    full = [SHORT_FORMS.get(word, word) for word in words]
    if len(words) > 1 and words[-1] == "st":
        full[-1] = "street"
    if len(words) > 1 and words[0] == "ft":
        full[0] = "fort"
    if "n" in words[1:-1]:
        full[words.index("n", 1)] = "and"
    text = re.sub(r"(?<=\w )(?:no|number|номер) (?=\d)", "", " ".join(full))
    # Alone, MT and ST are anything.
    return tuple(text.split()) if len(words) > 1 or len(words[0]) > 3 else words


def preposition(words: Words) -> str:
    return words[0] if len(words) > 1 and words[0] in PREPOSITIONS else ""


def keywords(words: Words) -> Words:
    return tuple(word for word in words if has_words(word) and not _is_filler(word))


def negated(words: Words) -> Words:
    """The words that follow a "not"."""
    kept = (
        word for word in words if word not in PREPOSITIONS and (len(word) > 1 or word.isdigit())
    )
    return tuple(
        word
        for before, word in pairwise(kept)
        # "No. 5" numbers a thing.
        if before in NEGATIONS and not (before == "no" and word.isdigit())
    )


def _is_filler(word: str) -> bool:
    return word in FILLERS or (len(word) == 1 and word.isalpha())


def _is_article(before: str, word: str, after: str) -> bool:
    if not after or word not in ("the", "an", "a"):
        return False
    if word != "a":
        return True
    # "Vitamin A deficiency" and "A4" have no article.
    opens = not before or before in PREPOSITIONS or before in ("and", "or", "/")
    return opens and after.isalpha() and len(after) > 1 and after not in AFTER_THE_LETTER_A
