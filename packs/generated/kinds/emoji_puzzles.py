"""Rebuses, and tales, films and sayings told in emoji."""

import math
from collections.abc import Iterator
from functools import cache

from msgspec import Struct

from packs.generated import extracts
from packs.generated.drawing import HEIGHT, WIDTH, Point, letters, picture
from packs.generated.emoji import CREDIT, GROUND, drawings, emoji
from packs.generated.kind import Kind, Language, Puzzle, Words
from packs.generated.wordplay import by_level, in_a_row

INSTRUCTIONS: dict[str, Words] = {
    "rebus": {
        "en": "Name the pictures, and put them together to make one word.",
        "ru": "Разгадайте ребус: получится одно слово.",
    },
    "tale": {"en": "Which story or book is this?", "ru": "Что это за сказка, басня или книга?"},
    "film": {"en": "Which film is this?", "ru": "Что это за фильм или мультфильм?"},
    "saying": {"en": "Which saying is this?", "ru": "Что это за пословица или выражение?"},
}
BANNER_HEIGHT = 360
MOST_IN_A_ROW = 3


class Riddle(Struct, frozen=True, array_like=True):
    level: int
    signs: str
    right: tuple[str, ...]
    reading: str = ""


@cache
def _sorts(language: Language) -> dict[str, list[Riddle]]:
    return extracts.read("emoji_puzzles.toml", dict[Language, dict[str, list[Riddle]]])[language]


@cache
def _riddles(language: Language) -> dict[str, Riddle]:
    """Spelled as the other word kinds spell the same answers."""
    return {
        riddle.right[0].lower() if sort == "rebus" else riddle.right[0]: riddle
        for sort, riddles in _sorts(language).items()
        for riddle in riddles
    }


def _ask(subject: str, language: Language) -> Puzzle:
    riddle = _riddles(language)[subject]
    [sort] = [sort for sort, riddles in _sorts(language).items() if riddle in riddles]
    signs = riddle.signs.split()
    return Puzzle(
        text=INSTRUCTIONS[sort][language],
        picture=_rebus(signs) if sort == "rebus" else _story(signs),
        right=riddle.right,
        comment=riddle.reading,
    )


def _story(signs: list[str]) -> str:
    if len(signs) <= MOST_IN_A_ROW:
        return picture(*_row(signs, BANNER_HEIGHT / 2), ground=GROUND, height=BANNER_HEIGHT)
    cut = math.ceil(len(signs) / 2)
    upper, lower = in_a_row(2, HEIGHT / 2, 270)
    return picture(*_row(signs[:cut], upper), *_row(signs[cut:], lower), ground=GROUND)


def _row(signs: list[str], y: float) -> Iterator[str]:
    for sign, x in zip(signs, in_a_row(len(signs), WIDTH / 2, 255), strict=True):
        yield _drawn(sign, (x, y), 215)


def _rebus(signs: list[str]) -> str:
    step, y = (WIDTH - 20) / len(signs), BANNER_HEIGHT / 2
    places = zip(signs, in_a_row(len(signs), WIDTH / 2, step), strict=True)
    parts = (_drawn(sign, (x, y), step * 0.72) for sign, x in places)
    pluses = (letters("+", (x, y), 70) for x in in_a_row(len(signs) - 1, WIDTH / 2, step))
    return picture(*parts, *pluses, ground=GROUND, height=BANNER_HEIGHT)


def _drawn(sign: str, centre: Point, side: float) -> str:
    if sign in drawings():
        return emoji(sign, centre, side)
    return letters(sign, centre, side * min(0.6, 0.95 / len(sign)))


KINDS = (
    Kind(
        key="emoji",
        group="words",
        name={"en": "Emoji puzzles", "ru": "Загадки из эмодзи"},
        titles={
            "en": ("Mixed emojions", "Say it with emoji", "Modern hieroglyphs", "Get the picture?"),
            "ru": ("Без лишних слов", "Язык смайликов", "Новые иероглифы", "Весёлые картинки"),
        },
        subjects=lambda language: by_level(_riddles(language)),
        ask=_ask,
        credits=(CREDIT,),
    ),
)
