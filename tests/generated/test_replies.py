"""Replies as guests type them, where a question has more than one fair answer."""

import pytest

from games.engine.quiz.typed import compare
from packs.generated.catalogue import all_kinds
from tests.generated.asking import puzzles

FAIR = [
    ("translations", "ru", "палатка", "шатёр"),
    ("translations", "ru", "самолёт", "аэроплан"),
    ("translations", "en", "pig", "swine"),
    ("tunes", "en", "twinkle", "ABC song"),
    ("tunes", "en", "lullaby", "brahms lullaby"),
    ("tunes", "ru", "birthday", "хеппи бездей ту ю"),
    ("emoji", "en", "Snow White", "snow white and the seven dwarves"),
    ("emoji", "ru", "Медведь на ухо наступил", "медведь наступил на ухо"),
    ("emoji", "ru", "Когда рак на горе свистнет", "пока рак на горе не свистнет"),
    ("emoji", "ru", "В джазе только девушки", "some like it hot"),
    ("translations", "ru", "лук", "луковица"),
    ("tunes", "en", "macdonald", "old mcdonald had a farm"),
    ("tunes", "ru", "swans", "Чайковский Лебединое озеро"),
    ("capitals", "ru", "MD", "Chisinau"),
    ("flags", "en", "LK", "ceylon"),
    ("flags", "en", "ZA", "RSA"),
]


@pytest.mark.parametrize(("key", "language", "subject", "reply"), FAIR)
def test_a_fair_variant_is_right(key, language, subject, reply):
    puzzle = all_kinds()[key].ask(subject, language)

    assert compare(reply, puzzle.right, puzzle.wrong) == "right"


def test_the_odd_one_is_named_by_its_own_number_alone():
    for language, *_where, puzzle in puzzles("odd_one", per_level=1):
        word = {"en": "number", "ru": "номер"}[language]
        passed = [n for n in range(1, 25) if compare(f"{word} {n}", puzzle.right) == "right"]

        assert passed == [int(puzzle.right[0])]


def test_the_name_of_a_constellation_has_plain_spaces():
    assert all_kinds()["constellations"].ask("CrB", "ru").right == ("Северная Корона",)
