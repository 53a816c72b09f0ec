"""One word hidden in a grid of letters. The grid grows, and the word runs ever more awkwardly."""

from collections.abc import Container
from itertools import product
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
    picture,
)
from packs.generated.kind import Kind, Language, Puzzle, Words
from packs.generated.wordplay import by_level, capitalised, entries, in_a_row, tile

Cell = tuple[int, int]

DIRECTIONS: tuple[Words, ...] = (
    {"en": "across", "ru": "слева направо"},
    {"en": "down", "ru": "сверху вниз"},
    {"en": "across or down", "ru": "слева направо или сверху вниз"},
    {"en": "backwards or up", "ru": "справа налево или снизу вверх"},
    {"en": "diagonally, left to right", "ru": "по диагонали, слева направо"},
    {"en": "diagonally, left to right", "ru": "по диагонали, слева направо"},
    {"en": "diagonally, right to left", "ru": "по диагонали, справа налево"},
)


def _ask(word: str, language: Language) -> Puzzle:
    entry = entries("grids", language)[word]
    direction = DIRECTIONS[entry.level - 1][language]
    instruction = {
        "en": f"Find the {len(word)}-letter word that runs {direction}.",
        "ru": f"Найдите слово из {len(word)} букв: {direction}.",
    }[language]
    ground = Random(word).choice((BLUE, GREEN, PINK, VIOLET))
    return Puzzle(
        text=f"{instruction}\n{entry.clue}",
        picture=_drawn(entry.lines, (), ground),
        right=(capitalised(word),),
        answer_picture=_drawn(entry.lines, _cells_of(word, entry.lines), ground),
    )


def _cells_of(word: str, rows: tuple[str, ...]) -> list[Cell]:
    letters = {(x, y): letter for y, row in enumerate(rows) for x, letter in enumerate(row)}
    runs = (
        [(x + dx * step, y + dy * step) for step in range(len(word))]
        for (x, y), dx, dy in product(letters, (-1, 0, 1), (-1, 0, 1))
    )
    return next(run for run in runs if [letters.get(cell) for cell in run] == list(word))


def _drawn(rows: tuple[str, ...], marked: Container[Cell], ground: str) -> str:
    step = min((WIDTH - 20) / len(rows[0]), (HEIGHT - 20) / len(rows))
    across, down = in_a_row(len(rows[0]), WIDTH / 2, step), in_a_row(len(rows), HEIGHT / 2, step)
    tiles = (
        tile(letter, (across[x], down[y]), step * 0.92, YELLOW if (x, y) in marked else WHITE)
        for y, row in enumerate(rows)
        for x, letter in enumerate(row)
    )
    return picture(*tiles, ground=ground)


KINDS = (
    Kind(
        key="word_grids",
        group="words",
        name={"en": "A word in a grid", "ru": "Слово среди букв"},
        titles={
            "en": ("Hide and speak", "Gridlock", "Search party", "Lost for words"),
            "ru": ("Слово в розыске", "Прятки с буквами", "Между строк", "Иголка в стоге букв"),
        },
        subjects=lambda language: by_level(entries("grids", language)),
        ask=_ask,
    ),
)
