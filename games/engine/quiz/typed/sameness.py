"""When a reply is right: it says what the answer does, in another form."""

import re
from collections import Counter

from rapidfuzz.distance import OSA

from games.engine.quiz.typed import dictionary, endings, numerals, quantities
from games.engine.quiz.typed.phrases import Phrase
from games.engine.quiz.typed.sounds import consonants, sound, standard
from games.engine.quiz.typed.spelling import OVER, Words, is_russian

SHORTEST_WITH_A_SLIP = 5
LONG_WORD = 6
# Shorter words have neighbours that the dictionaries lack, the more so if they lack the word.
VERY_LONG_WORD = 8
# Propane, propene and propyne are three things, and few dictionaries have them all.
CHEMICAL_ENDING = re.compile(r"(?:[aeiy]ne|[ai]te|ide|[ao]l|[ao]se|[аеи]н|[аи]т|ид|[аио]л)s?$")
# Another last letter makes another person: Hobbes, Pavlova, «Терешков».
LAST_LETTER = re.compile("[saoая]$")
# The Russian vowels that sound alike without a stress. «Шубарт» is no slip for «Шуберт».
UNSTRESSED = ({*"ао"}, {*"еиэя"}, {*"иы"}, {*"ую"})
VOWEL = re.compile("[aeiouy]")
LOOK_ALIKES = str.maketrans("abcehkmoptxy", "авсенкмортху")
SYNONYMS = ({"в", "во"}, {"с", "со"}, {"о", "об"}, {"к", "ко"})
# These only place a thing, so one serves for another: «на кухне», «в кухне».
PLACING = frozenset({"in", "at", "on", "в", "во", "на"})


def is_same(said: Phrase, answer: Phrase) -> bool:
    if said.spelling == answer.spelling or _look_alike(said, answer):
        return True
    if not _prepositions_agree(said.preposition, answer.preposition):
        return False
    # A second is not two.
    if {said.is_ordinal, answer.is_ordinal} == {True, False} and not said.date:
        return False
    if _only_looks_like_a_number(said) or _only_looks_like_a_number(answer):
        return False
    if "".join(said.terms) == "".join(answer.terms) and said.numbers == answer.numbers:
        return True
    if fractions := quantities.fractions(said.terms, answer.terms):
        # 6/8 is another metre than 3/4.
        return fractions[0] == fractions[1] and (OVER in said.terms) != (OVER in answer.terms)
    # A pack's 1/2 is no day in February.
    if said.date and answer.date and OVER not in answer.terms:
        return quantities.are_one_date(said.date, answer.date)
    if said.quantity and answer.quantity:
        (ours, our_units), (theirs, their_units) = said.quantity, answer.quantity
        return ours == theirs and bool(our_units & their_units or not (our_units and their_units))
    if len(said.terms) != len(answer.terms):
        return _is_the_count(said, answer)
    return (
        _words_agree(said, answer)
        or _is_surname_first(said.terms, answer.terms)
        or _is_ordinal_first(said, answer)
        or _is_ordinal_first(answer, said)
    )


def _only_looks_like_a_number(phrase: Phrase) -> bool:
    """«Сорока» is a bird as well as a case of forty, and X a letter as well as ten."""
    word = phrase.words[-1]
    if len(phrase.terms) != 1 or not phrase.numbers or not word.isalpha():
        return False
    readings = dictionary.readings(word)
    as_number = {one.lemma for one in readings if not one.is_noun}
    likely = [one for one in readings if one.is_nominative] or readings
    return len(word) == 1 or bool(as_number and {one.lemma for one in likely} - as_number)


def _is_the_count(said: Phrase, answer: Phrase) -> bool:
    """Bones are the unit of "206 bones", but "101 Dalmatians" is a title."""
    if len(answer.terms) != 2 or not said.terms == answer.numbers == answer.terms[:1]:
        return False
    counted = answer.terms[1]
    is_number = counted.removesuffix("s") in (*numerals.numerals(), *numerals.PARTS, "dozen")
    return not is_number and counted not in answer.names and endings.is_plural_noun(counted)


def _is_ordinal_first(one: Phrase, other: Phrase) -> bool:
    """The Second World War is World War II."""
    is_ordinal = numerals.ending_is_ordinal(one.words[:1]) and len(one.numbers) == 1
    return bool(is_ordinal) and (*one.terms[1:], one.terms[0]) == other.terms


def _look_alike(one: Phrase, other: Phrase) -> bool:
    """«Витамин С» with a Latin C, or «Н2О» in Russian letters; but "cop" is not «сор»."""
    ours, theirs = one.spelling, other.spelling
    if len(ours) != len(theirs) or ours.translate(LOOK_ALIKES) != theirs.translate(LOOK_ALIKES):
        return False
    are_letters = all(len(word) == 1 or not word.isalpha() for word in one.words)
    return are_letters or (is_russian(ours) and is_russian(theirs))


def _is_surname_first(said: Words, answer: Words) -> bool:
    is_reversed = len(said) == 2 and said == answer[::-1]
    return is_reversed and sorted(map(dictionary.is_first_name, said)) == [False, True]


def _prepositions_agree(one: str, other: str) -> bool:
    pair = {one, other}
    return one == other or "" in pair or pair in SYNONYMS or pair <= PLACING


def _words_agree(said: Phrase, answer: Phrase) -> bool:
    has_slipped = False
    for ours, theirs in zip(said.terms, answer.terms, strict=True):
        if ours == theirs or standard(ours) == standard(theirs):
            continue
        if not (ours.isalpha() and theirs.isalpha()):
            return False
        if endings.are_forms(ours, said, theirs, answer):
            continue
        if has_slipped or not any(_is_slip(ours, form) for form in _forms(theirs)):
            return False
        has_slipped = True
    return True


def _forms(word: str) -> set[str]:
    """A pack declines its answer to suit the question, and a player seldom does."""
    return {word, *dictionary.nominatives(word)} if dictionary.is_known(word) else {word}


def _is_slip(typed: str, word: str) -> bool:
    if len(word) < SHORTEST_WITH_A_SLIP or is_russian(typed) != is_russian(word):
        return False
    if {typed, LAST_LETTER.sub("", typed)} & {word, LAST_LETTER.sub("", word)}:
        return False
    # An F for a PH is one slip too.
    slips = OSA.distance(typed.replace("ph", "f"), word.replace("ph", "f"), score_cutoff=1)
    if min(slips, OSA.distance(standard(typed), standard(word))) > 1 or dictionary.is_known(typed):
        return False
    if sound(typed) == sound(word):
        return not _is_other_compound(typed, word)
    # A first letter is seldom mistyped, and often makes the opposite: atypical.
    if typed[0] != word[0] or _is_other_compound(typed, word):
        return False
    if len(word) >= VERY_LONG_WORD:
        return True
    return len(word) >= LONG_WORD and dictionary.is_known(word) and _is_usual_slip(typed, word)


def _is_usual_slip(typed: str, word: str) -> bool:
    """A lost letter, a swap or a vowel. A new consonant is more often another name: Newtown."""
    if len(typed) == len(word) and sorted(typed) != sorted(word):
        changed = {*(Counter(typed) - Counter(word)), *(Counter(word) - Counter(typed))}
        if is_russian(word):
            return any(changed <= alike for alike in UNSTRESSED)
        # English stresses the first vowel, and a stressed one is heard: Mendel, Mandel.
        if VOWEL.findall(typed)[:1] != VOWEL.findall(word)[:1]:
            return False
    return len(typed) < len(word) or Counter(consonants(typed)) == Counter(consonants(word))


def _is_other_compound(typed: str, word: str) -> bool:
    ours, theirs = CHEMICAL_ENDING.search(typed), CHEMICAL_ENDING.search(word)
    if not (ours and theirs) or typed[: ours.start()] != word[: theirs.start()]:
        return False
    return not dictionary.is_russian_name(word)
