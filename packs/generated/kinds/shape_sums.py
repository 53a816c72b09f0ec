"""Sums in which shapes stand for numbers. Higher levels have more shapes and no easy first line."""

import math
from functools import cache
from itertools import permutations
from random import Random

from packs.generated.drawing import HEIGHT, INK, RED, WIDTH, letters, picture
from packs.generated.kind import Kind, Language, Puzzle, level_of, numbered
from packs.generated.shapes import CIRCLE, DIAMOND, FLOWER, SQUARE, STAR, Shape

SHAPES = (CIRCLE, SQUARE, STAR, FLOWER, DIAMOND)
PER_LEVEL = 30
# The last line is the question. No line mixes × with + or −, whose order guests argue about.
SUMS = (
    ("a+a a", "a+a a+a+a", "a+a a+b b"),
    ("a+a a+b b+b", "a+a+a b−a b", "a+a a+b+b b"),
    ("a+a+a a+b b+c c", "a+a a+b+b b−c c", "a+a b−a b+c c"),
    ("a+a+a a+b+b b−c a+b+c", "a×a a×b b+c c+a", "a+a a×b b−c a×c"),
    ("a+b a−b a×b", "a+a+b a+b b+b", "a+b+c a+b b+c b"),
    ("a+a+b a+b+b a+b", "a+b b+c a+c a+b+c", "a+b+b a−b a×b"),
    ("a×b b×c a×c a+b+c", "a+b b+c a+c a×b×c", "a+a+b b+b+c c+c+a a+b+c"),
)
# A 1 or a 2 makes totals so small that guessing is quicker than thinking.
LEAST = (1, 1, 1, 2, 3, 3, 3)
GREATEST = (10, 9, 10, 10, 12, 12, 9)
WORDS = {
    "en": "Shapes stand for numbers. Solve the last line.",
    "ru": "Фигуры — это числа. Решите последний пример.",
}


def _ask(subject: str, language: Language) -> Puzzle:
    rng, level = Random(f"shape sums {subject}"), level_of(subject)
    lines, values = _dealt(level)[int(subject.partition(".")[2])]
    shapes = dict(zip("abc", rng.sample(SHAPES, 3), strict=True))
    totals = [str(_total(line, values)) for line in lines]
    return Puzzle(
        text=WORDS[language],
        form="number",
        right=(totals[-1],),
        picture=_drawn(lines, [*totals[:-1], "?"], shapes, {}),
        answer_picture=_drawn(lines, totals, shapes, values),
        comment=", ".join(
            f"{shapes[name].name[language]} = {values[name]}" for name in values
        ).capitalize(),
    )


@cache
def _dealt(level: int) -> list[tuple[list[str], dict[str, int]]]:
    """Equally many of each pattern, with no line that comes to less than one."""
    rng, patterns, dealt = Random(level), SUMS[level - 1], []
    for pattern in patterns:
        lines, names = pattern.split(), sorted({*pattern} & {*"abc"})
        numbers = permutations(range(LEAST[level - 1], GREATEST[level - 1] + 1), len(names))
        tried = (dict(zip(names, some, strict=True)) for some in numbers)
        fitting = [values for values in tried if all(_total(line, values) > 0 for line in lines)]
        dealt += [(lines, values) for values in rng.sample(fitting, PER_LEVEL // len(patterns))]
    return dealt


def _total(line: str, values: dict[str, int]) -> int:
    first, *rest = (values[name] for name in line[::2])
    if "×" in line:
        return first * math.prod(rest)
    return first - sum(rest) if "−" in line else first + sum(rest)


def _drawn(
    lines: list[str], totals: list[str], shapes: dict[str, Shape], values: dict[str, int]
) -> str:
    """Any `values` are written on their shapes."""
    step, parts = (HEIGHT - 40) / max(len(lines), 3), []
    equals_at = WIDTH / 2 + 47 * max(map(len, lines)) - 75
    for row, (line, total) in enumerate(zip(lines, totals, strict=True)):
        y = HEIGHT / 2 + step * (row - (len(lines) - 1) / 2)
        for place, sign in enumerate(f"{line}=", -len(line)):
            centre = (equals_at + 96 * place, y)
            parts.append(
                shapes[sign].drawn(centre, 56) if sign in shapes else letters(sign, centre, 64)
            )
            if sign in values:
                parts.append(letters(str(values[sign]), centre, 34))
        parts.append(
            letters(total, (equals_at + 125, y), 68, RED if row == len(lines) - 1 else INK)
        )
    return picture(*parts)


KINDS = (
    Kind(
        key="shape_sums",
        group="logic",
        name={"en": "Shape sums", "ru": "Примеры с фигурами"},
        titles={
            "en": ("Sums in good shape", "It all adds up", "Figure it out", "Algebra in disguise"),
            "ru": ("Фигурный счёт", "Числа в масках", "Почём фигура?", "Алгебра без иксов"),
        },
        subjects=lambda _language: numbered(PER_LEVEL),
        ask=_ask,
    ),
)
