"""A familiar word on jumbled letter tiles. Longer words are harder."""

import math
from random import Random

from packs.generated.drawing import (
    BLUE,
    GREEN,
    HEIGHT,
    PINK,
    VIOLET,
    WHITE,
    WIDTH,
    YELLOW,
    Point,
    picture,
)
from packs.generated.kind import Kind, Language, Puzzle
from packs.generated.wordplay import by_level, capitalised, entries, in_a_row, tile


def _ask(word: str, language: Language) -> Puzzle:
    entry, rng = entries("anagrams", language)[word], Random(word)
    [scramble] = entry.lines
    places, side = rng.choice((_in_rows, _in_a_ring))(len(word))
    first = scramble.index(word[0])
    tiles = (
        tile(letter, places[index], side, YELLOW if index == first else WHITE, rng.uniform(-9, 9))
        for index, letter in enumerate(scramble)
    )
    instruction = {
        "en": "Unscramble the word. It starts with the yellow letter.",
        "ru": "Соберите слово. Жёлтая буква — первая.",
    }[language]
    return Puzzle(
        text=f"{instruction}\n{entry.clue}",
        picture=picture(*tiles, ground=rng.choice((BLUE, GREEN, PINK, VIOLET))),
        right=(capitalised(word),),
    )


def _in_rows(count: int) -> tuple[list[Point], float]:
    lengths = (math.ceil(count / 2), count // 2)
    step = min(210, (WIDTH - 40) / lengths[0])
    rows = zip(lengths, in_a_row(2, HEIGHT / 2, step * 1.1), strict=True)
    return [(x, y) for length, y in rows for x in in_a_row(length, WIDTH / 2, step)], step * 0.84


def _in_a_ring(count: int) -> tuple[list[Point], float]:
    side = min(165, 980 / count)
    down = HEIGHT / 2 - side * 0.6 - 10
    turns = (math.tau * place / count for place in range(count))
    ring = [(WIDTH / 2 + 1.3 * down * math.sin(a), HEIGHT / 2 - down * math.cos(a)) for a in turns]
    return ring, side


KINDS = (
    Kind(
        key="anagrams",
        group="words",
        name={"en": "Anagrams", "ru": "Анаграммы"},
        titles={
            "en": ("Alphabet soup", "Scrambled words", "A night on the tiles", "Out of order"),
            "ru": ("Буквы разбежались", "Словесный винегрет", "Каша из букв", "Шиворот-навыворот"),
        },
        subjects=lambda language: by_level(entries("anagrams", language)),
        ask=_ask,
    ),
)
