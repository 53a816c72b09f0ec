"""Dots seen for a glimpse. There are ever more of them, and at last squares get in the way."""

import math
from itertools import product
from random import Random

from msgspec import Struct

from packs.generated.drawing import HEIGHT, NIGHT, WHITE, WIDTH, Point, circle, picture, polygon
from packs.generated.kind import Kind, Language, Puzzle, level_of, numbered
from packs.generated.shapes import BRIGHT, SQUARE, placed

GLIMPSE_MS = 3000
MARGIN = 20


class Crowd(Struct, frozen=True):
    """The slack is the same for a whole level, or it would tell the answer."""

    counts: range
    slack: int
    has_squares: bool = False


CROWDS = (
    Crowd(range(5, 10), 0),
    Crowd(range(8, 17), 1),
    Crowd(range(13, 29), 2),
    Crowd(range(20, 46), 4),
    Crowd(range(30, 71), 6),
    Crowd(range(50, 141), 12),
    Crowd(range(25, 81), 6, has_squares=True),
)


def _ask(subject: str, language: Language) -> Puzzle:
    rng, crowd = Random(f"dots {subject}"), CROWDS[level_of(subject) - 1]
    count = rng.choice(crowd.counts)
    places, radius = _scattered(count + crowd.has_squares * rng.randint(25, 45), rng)
    colours = rng.sample(BRIGHT, rng.choice((1, 1, 3, 6)))
    dots = [circle(place, radius, rng.choice(colours)) for place in places[:count]]
    squares = [
        polygon(placed(SQUARE.outline, place, radius * 1.1), WHITE, 0) for place in places[count:]
    ]
    group = 5 if count < 20 else 10
    grouped = (
        circle(place, radius, BRIGHT[index // group % len(BRIGHT)])
        for index, place in enumerate(sorted(places[:count]))
    )
    return Puzzle(
        text=_text(crowd, language),
        form="number",
        right=(str(count),),
        deviation=crowd.slack,
        picture=picture(*dots, *squares, ground=NIGHT),
        glimpse_ms=GLIMPSE_MS,
        answer_picture=picture(*grouped, ground=NIGHT),
        comment={
            "en": f"The colour changes after every {group} dots.",
            "ru": f"Цвет меняется через каждые {group} кружков.",
        }[language],
    )


def _text(crowd: Crowd, language: Language) -> str:
    lines = [{"en": "One quick look: how many dots?", "ru": "Один взгляд: сколько кружков?"}]
    if crowd.has_squares:
        lines.append({"en": "Squares don't count.", "ru": "Квадраты не в счёт."})
    if slack := crowd.slack:
        lines.append({"en": f"You may be off by {slack}.", "ru": f"Можно ошибиться на {slack}."})
    return "\n".join(line[language] for line in lines)


def _scattered(count: int, rng: Random) -> tuple[list[Point], float]:
    """Each somewhere in a cell of its own, so that none hides another. And their radius."""
    rows = math.ceil(math.sqrt(count * rng.uniform(1.1, 1.9)))
    columns = rows * WIDTH // HEIGHT
    wide, high = (WIDTH - 2 * MARGIN) / columns, (HEIGHT - 2 * MARGIN) / rows
    radius = high * rng.uniform(0.25, 0.33)

    def within(cell: int, side: float) -> float:
        return MARGIN + cell * side + rng.uniform(radius + 2, side - radius - 2)

    cells = rng.sample(list(product(range(columns), range(rows))), count)
    return [(within(x, wide), within(y, high)) for x, y in cells], radius


KINDS = (
    Kind(
        key="dots",
        group="eyes",
        name={"en": "Dots at a glance", "ru": "Кружки на глаз"},
        titles={
            "en": ("Going dotty", "Blink and you'll miss it", "Spot check", "On the dot"),
            "ru": ("На глазок", "Глаз-алмаз", "В мгновение ока", "Горошек врассыпную"),
        },
        subjects=lambda _language: numbered(30),
        ask=_ask,
        suits_a_final=False,
    ),
)
