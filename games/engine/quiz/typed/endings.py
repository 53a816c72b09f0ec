"""Whether two words differ only by an English plural or a Russian case."""

import re

from games.engine.quiz.typed import dictionary
from games.engine.quiz.typed.dictionary import Reading
from games.engine.quiz.typed.phrases import Phrase
from games.engine.quiz.typed.spelling import is_russian

LONGEST_ENDING = 3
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
        r"(?<=\box)": "en",
        r"(?<=\bpe)rson": "ople",
        r"(?<=\b[ml])ouse": "ice",
        r"(?<=\b[ftg])oo(t|th|se)": r"ee\1",
        r"(?<=\w{3})us": "i",
        r"(?<=\w{5})(?:um|on)": "a",
        r"(?<=\w{3})a": "ae",
        r"(?<=\w{2}s)is": "es",
        r"(?<=\w{3})[ei]x": "ices",
    }.items()
]


def may_be_forms(one: str, other: str) -> bool:
    """Whether they are one word in any of their senses."""
    if not (is_russian(one) and is_russian(other)):
        return _is_plural(one, other) or _is_plural(other, one)
    # Guessing at an unknown word is slow, and can find only another ending.
    stem = max(3, len(one) - LONGEST_ENDING, len(other) - LONGEST_ENDING)
    if one[:stem] != other[:stem] and not all(map(dictionary.is_known, (one, other))):
        return False
    return bool(dictionary.lemmas(one) & dictionary.lemmas(other))


def are_forms(ours: str, said: Phrase, theirs: str, answer: Phrase) -> bool:
    """Whether a reply's word and an answer's are one word, in the senses that they have there."""
    if not may_be_forms(ours, theirs):
        return False
    if not is_russian(theirs):
        # Adams is not several of Adam.
        return theirs not in answer.names
    offered, meant = _senses(ours, said), _senses(theirs, answer)
    shared = [sense for sense in meant if any(_is_one_word(sense, one) for one in offered)]
    # The other words of a phrase settle which sense is meant.
    if not shared or len(answer.terms) > 1:
        return bool(shared)
    if _is_nominative(answer) and _is_another_thing(offered, meant):
        return False
    return _is_the_likely_sense(shared, meant, is_name=theirs in answer.names)


def is_plural_noun(word: str) -> bool:
    stems = (word[:-1], word[:-2], f"{word[:-3]}y")
    return any(stem and _is_plural(word, stem) and dictionary.is_known(stem) for stem in stems)


def _is_plural(plural: str, singular: str) -> bool:
    if plural[0] != singular[0]:
        return False
    if not any(ending.sub(new, singular) == plural for ending, new in PLURALS):
        return False
    # Mars and news have possessives of their own, which no plural in -s has.
    return not (plural.endswith("s") and dictionary.is_known(f"{plural}'s"))


def _senses(word: str, phrase: Phrase) -> list[Reading]:
    """What can be in the nominative is taken so: «Каренина» is a woman, «у Каренина» a man."""
    senses = list(dictionary.readings(word))
    if phrase.preposition:
        senses = [one for one in senses if not one.is_nominative] or senses
    elif _is_nominative(phrase):
        senses = [one for one in senses if one.is_nominative]
    # «Анну Каренину» is no man.
    genders = {one.gender for one in dictionary.readings(phrase.terms[0]) if "Name" in one.proper}
    if genders and word != phrase.terms[0]:
        return [one for one in senses if "Surn" not in one.proper or one.gender in {*genders, ""}]
    return senses


def _is_nominative(phrase: Phrase) -> bool:
    # «Петра I» is no woman.
    return not phrase.numbers and all(
        any(one.is_nominative for one in readings)
        for readings in map(dictionary.readings, phrase.terms)
        if readings
    )


def _is_one_word(one: Reading, other: Reading) -> bool:
    # A plural adjective has no gender.
    is_any_gender = any(sense.is_plural and not sense.is_noun for sense in (one, other))
    is_same_gender = is_any_gender or one.gender == other.gender
    return (
        one.lemma == other.lemma and one.is_superlative == other.is_superlative and is_same_gender
    )


def _is_another_thing(offered: list[Reading], meant: list[Reading]) -> bool:
    """«Вены» are not several of Vienna, nor «Афины» of Athena, nor «часы» of an hour."""
    is_place = any(one.is_place and not one.is_plural for one in meant)
    if is_place and all(one.is_plural for one in offered):
        return True
    things = [one for one in offered if one.is_noun and (one.is_place or not one.proper)]
    return bool({one.lemma for one in things if one.is_nominative} - {one.lemma for one in meant})


def _is_the_likely_sense(shared: list[Reading], meant: list[Reading], is_name: bool) -> bool:
    """«На Луне» is about the moon, but «На дне» may be about a bottom or a day."""
    others = [sense for sense in meant if sense.is_noun and sense not in shared]
    # «Каренину» may be her as well as him.
    if any(
        "Surn" in one.proper and one.gender == "femn" and not one.is_nominative for one in others
    ):
        return False
    rivals = [one for one in others if one.lemma not in {sense.lemma for sense in shared}]
    if any(one.is_nominative for one in rivals):
        return False
    if is_name and any(sense.is_place for sense in shared):
        return True
    return sum(sense.likelihood for sense in shared) > sum(one.likelihood for one in rivals)
