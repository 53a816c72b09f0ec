"""Solved from the picture, with another dictionary than the one that the puzzles were made with."""

import re
from collections import defaultdict
from functools import cache

from pymorphy3 import MorphAnalyzer
from spellchecker import SpellChecker

from packs.generated.catalogue import all_kinds
from packs.generated.drawing import YELLOW
from packs.generated.kind import LANGUAGES
from tests.generated.asking import puzzles
from tests.generated.lettering import rows_in, tiles_in

VOWEL = "[aeiouаеёиоуыэюя]"
# The list holds rare words and names too, which no guest would offer.
COMMONEST = 10_000
NAMES = {"brian", "eric"}
DIRECTIONS = {
    "diagonally, left to right|по диагонали, слева направо": {(1, 1), (1, -1)},
    "diagonally, right to left|по диагонали, справа налево": {(-1, 1), (-1, -1)},
    "across or down|слева направо или сверху вниз": {(1, 0), (0, 1)},
    "backwards or up|справа налево или снизу вверх": {(-1, 0), (0, -1)},
    "across|слева направо": {(1, 0)},
    "down|сверху вниз": {(0, 1)},
}


@cache
def common_words(language):
    counts = SpellChecker(language=language).word_frequency.dictionary
    words = sorted(counts, key=counts.get, reverse=True)[:COMMONEST]
    return set(words if language == "en" else filter(is_a_plain_noun, words)) - NAMES


@cache
def morphology():
    return MorphAnalyzer()


def is_a_plain_noun(word):
    tag = morphology().parse(word)[0].tag
    return {"NOUN", "nomn", "sing"} in tag and not {"Name", "Surn", "Geox"} & tag.grammemes


@cache
def words_by(shape, language):
    words = defaultdict(set)
    for word in common_words(language):
        words[shape(word)].add(word)
    return words


def jumbled(word):
    return "".join(sorted(word))


def gapped(word):
    return re.sub(VOWEL, "_", word)


def closed_up(text):
    return re.sub(rf"{VOWEL}|\W", "", text)


def test_the_tiles_of_an_anagram_spell_its_answer_alone_from_the_yellow_one():
    for language, *_where, puzzle in puzzles("anagrams"):
        tiles, answer = tiles_in(puzzle.picture, language), puzzle.right[0].lower()
        seen = "".join(tile.letter for tile in tiles)

        assert jumbled(seen) == jumbled(answer)
        assert seen != answer
        assert words_by(jumbled, language)[jumbled(seen)] <= {answer}
        assert [tile.letter for tile in tiles if tile.fill == YELLOW] == [answer[0]]


def test_only_the_answer_fits_what_is_left_without_vowels():
    for language, level, _subject, puzzle in puzzles("vowels"):
        seen, answer = "".join(rows_in(puzzle.picture, language)), puzzle.right[0].lower()
        shape = gapped if level <= 2 else closed_up

        assert seen == shape(answer)
        assert words_by(shape, language)[seen] <= {answer}


def test_a_grid_read_as_its_instruction_says_holds_the_answer_once_and_no_other_word():
    for language, *_where, puzzle in puzzles("word_grids", per_level=12):
        rows, answer = rows_in(puzzle.picture, language), puzzle.right[0].lower()
        length = int(re.search(r"\d", puzzle.text)[0])
        steps = next(DIRECTIONS[said] for said in DIRECTIONS if re.search(said, puzzle.text))
        runs = [
            "".join(rows[y + dy * n][x + dx * n] for n in range(length))
            for dx, dy in steps
            for y in range(len(rows))
            for x in range(len(rows[0]))
            if 0 <= x + dx * (length - 1) < len(rows[0]) and 0 <= y + dy * (length - 1) < len(rows)
        ]
        lit = [
            one.letter for one in tiles_in(puzzle.answer_picture, language) if one.fill == YELLOW
        ]

        assert [run for run in runs if run == answer or run in common_words(language)] == [answer]
        assert "".join(lit) in (answer, answer[::-1])


def test_no_two_phrases_leave_the_same_consonants():
    for language in LANGUAGES:
        ladder = all_kinds()["vowels"].subjects(language)
        left = [closed_up(answer.lower()) for level in ladder[2:] for answer in level]

        assert len(set(left)) == len(left)
