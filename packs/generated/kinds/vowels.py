"""Words, titles and sayings without their vowels. First the gaps go, and then the true spaces."""

from random import Random
from textwrap import wrap

from packs.generated.drawing import BLUE, GREEN, ORANGE, SHADE, VIOLET, WHITE, WIDTH, picture
from packs.generated.kind import Kind, Language, Puzzle, Words
from packs.generated.wordplay import by_level, capitalised, entries, in_a_row, tile

GAP = "_"
FIRST_LEVEL_OF_FALSE_SPACES = 6
TILES_IN_A_ROW = 9
BANNER_HEIGHT = 400

WITH_GAPS: Words = {"en": "Fill in the vowels.", "ru": "Вставьте гласные."}
CLOSED_UP: Words = {
    "en": "The vowels have gone. Put them back.",
    "ru": "Верните пропавшие гласные.",
}
RESPACED: Words = {
    "en": "The vowels have gone, and the spaces have moved.",
    "ru": "Гласные пропали, а пробелы перепутались.",
}


def _ask(answer: str, language: Language) -> Puzzle:
    entry = entries("vowels", language)[answer]
    shown = " ".join(entry.lines)
    if entry.level >= FIRST_LEVEL_OF_FALSE_SPACES:
        instruction = RESPACED
    else:
        instruction = WITH_GAPS if GAP in shown else CLOSED_UP
    ground = Random(answer).choice((BLUE, GREEN, ORANGE, VIOLET))
    return Puzzle(
        text=f"{instruction[language]}\n{entry.clue}",
        picture=picture(*_tiles(shown), ground=ground, height=BANNER_HEIGHT),
        right=(capitalised(answer),),
    )


def _tiles(shown: str) -> list[str]:
    rows = wrap(shown, TILES_IN_A_ROW, break_long_words=False)
    step = min(170, (WIDTH - 30) / max(map(len, rows)), BANNER_HEIGHT / len(rows) / 1.25)
    return [
        tile(letter.strip(GAP), (x, y), step * 0.9, SHADE if letter == GAP else WHITE)
        for row, y in zip(rows, in_a_row(len(rows), BANNER_HEIGHT / 2, step * 1.2), strict=True)
        for letter, x in zip(row, in_a_row(len(row), WIDTH / 2, step), strict=True)
        if letter != " "
    ]


KINDS = (
    Kind(
        key="vowels",
        group="words",
        name={"en": "Missing vowels", "ru": "Без гласных"},
        titles={
            "en": ("Mssng vwls", "Vowel play", "Disemvowelled", "Vowel of silence"),
            "ru": ("Ни «а», ни «о»", "Все согласны", "Эпоха негласности", "Гласные в отпуске"),
        },
        subjects=lambda language: by_level(entries("vowels", language)),
        ask=_ask,
    ),
)
