"""The puzzles are our own, so their pictures are checked against CLDR's words for the emoji."""

import json
import re
from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import pytest

from packs.generated.emoji import drawings
from packs.generated.kind import LANGUAGES
from tests.generated.asking import puzzles
from tests.generated.lettering import place_of, read

KEYWORDS = json.loads(Path(__file__).with_name("emoji_keywords.json").read_text(encoding="utf-8"))
# What people call these pictures, and CLDR does not.
ALSO_CALLED = {"🌊": "sea", "🎀": "bow", "⚔️": "sword", "👄": "lip", "🧤": "glove"}
ALSO_CALLED |= {"⛈️": "storm", "🔟": "ten", "🎈": "шар"}


def emoji_in(svg):
    found = ((svg.find(f">{shapes}</g>"), sign) for sign, shapes in drawings().items())
    return [sign for place, sign in sorted(found) if place >= 0]


def words_for(sign, language):
    said = " ".join([*KEYWORDS[sign][language], ALSO_CALLED.get(sign, "")])
    return set(re.findall(r"\w+", said))


def writing_in(svg, language):
    groups = ElementTree.fromstring(svg).findall("{*}g")
    written = [group for group in groups if group.get("transform").startswith("matrix")]
    return [read(group, language) for group in sorted(written, key=lambda one: place_of(one)[1])]


def test_a_rebus_is_read_from_its_letters_and_the_names_of_its_pictures():
    rebuses = [(language, one) for language, *_where, one in puzzles("emoji") if one.comment]
    for language, puzzle in rebuses:
        reading, _comma, aloud = puzzle.comment.partition(",")
        parts = reading.split(" + ")
        written = [part for part in writing_in(puzzle.picture, language) if part != "+"]
        pictured = [part for part in parts if part not in written]

        assert aloud or "".join(parts) == puzzle.right[0].lower()
        assert [part for part in parts if part in written] == written
        for part, sign in zip(pictured, emoji_in(puzzle.picture), strict=True):
            assert part in words_for(sign, language)
    assert len(rebuses) > 50


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_two_puzzles_are_told_with_the_same_pictures(language):
    told = [
        frozenset((*emoji_in(puzzle.picture), *writing_in(puzzle.picture, language)))
        for *_where, puzzle in puzzles("emoji", [language])
    ]

    assert len(set(told)) == len(told) > 100


def test_a_translated_word_is_what_cldr_calls_its_picture_in_the_guests_language():
    for language, *_where, puzzle in puzzles("translations"):
        [sign] = emoji_in(puzzle.answer_picture)
        answers = {answer.lower().replace("ё", "е") for answer in puzzle.right}
        known = {*KEYWORDS[sign][language], *words_for(sign, language)}

        assert answers & {word.replace("ё", "е") for word in known}


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_two_things_share_most_of_their_foreign_names(language):
    names = [set(one.text.splitlines()[1:]) for *_where, one in puzzles("translations", [language])]

    assert min(map(len, names)) >= 4
    assert max(len(one & other) for one, other in combinations(names, 2)) <= 1
