"""One drawing differs from the rest. The grid grows, the change shrinks, and the drawings turn."""

from functools import cache
from random import Random
from typing import Literal

from msgspec import Struct

from packs.generated import extracts
from packs.generated.drawing import (
    INK,
    SHADE,
    WHITE,
    YELLOW,
    Point,
    circle,
    letters,
    line,
    picture,
    polygon,
    tag,
)
from packs.generated.kind import Kind, Language, Puzzle, level_of, numbered
from packs.generated.shapes import BRIGHT, placed


class Change(Struct, frozen=True):
    part: int
    to: str
    en: str
    ru: str


class Figure(Struct, frozen=True):
    parts: tuple[str, ...]
    changes: tuple[Change, ...]


class Grid(Struct, frozen=True):
    """Each drawing is turned by up to `tilt` degrees either way."""

    columns: int
    rows: int
    oddity: Literal["bold", "subtle", "mirrored"]
    tilt: int = 0


CELL = 200
# With a fourth row the details would be too small to see from a sofa.
GRIDS = (
    Grid(3, 2, "bold"),
    Grid(5, 3, "bold", 10),
    Grid(4, 3, "subtle"),
    Grid(6, 3, "subtle", 15),
    Grid(5, 3, "subtle", 180),
    Grid(4, 3, "mirrored", 180),
    Grid(6, 3, "mirrored", 180),
)
NUMBER = {"en": ("Number", "No."), "ru": ("Номер",)}
WHICH = {"en": "Which picture is the odd one out?", "ru": "Какой рисунок не как все?"}
WHICH_TURNED = {
    "en": "Which is the odd one out? Rotation doesn't count.",
    "ru": "Какой рисунок не как все? Повороты не в счёт.",
}
WHICH_MIRRORED = {
    "en": "Which picture is a mirror image of the rest?",
    "ru": "Какой рисунок отражён зеркально?",
}


@cache
def _figures() -> list[Figure]:
    return list(extracts.read("figures.toml", dict[str, Figure]).values())


def _ask(subject: str, language: Language) -> Puzzle:
    rng, grid = Random(f"odd one {subject}"), GRIDS[level_of(subject) - 1]
    lap, place = divmod(int(subject.partition(".")[2]), len(_figures()))
    figure = _figures()[place]
    change = figure.changes[lap % 2 + (2 if grid.oddity == "subtle" else 0)]
    is_mirrored, changed = grid.oddity == "mirrored", list(figure.parts)
    if not is_mirrored:
        changed[change.part] = f"{changed[change.part].split()[0]} {change.to}"
    colours = dict(zip(("first", "second", "white"), (*rng.sample(BRIGHT, 2), WHITE), strict=True))
    odd, scale = rng.randrange(grid.columns * grid.rows), (CELL - 16) / 116
    # One that may be turned any way needs room to keep clear of its number.
    size, cells = scale * (0.86 if grid.tilt == 180 else 1), []
    for index in range(grid.columns * grid.rows):
        x, y = CELL * (index % grid.columns + 0.5), CELL * (index // grid.columns + 0.5) + 8
        parts = changed if index == odd else figure.parts
        flip, turn = -1 if is_mirrored and index == odd else 1, rng.uniform(-grid.tilt, grid.tilt)
        drawn = (_part(part, colours, flip, (x, y), size, turn) for part in parts)
        label = letters(
            str(index + 1), (x - CELL / 2 + 10 + 13 * scale, y - CELL / 2 + 12 * scale), 18 * scale
        )
        cells.append(tag("g", *drawn, label))
    return Puzzle(
        text=(WHICH_MIRRORED if is_mirrored else WHICH_TURNED if grid.tilt else WHICH)[language],
        right=(str(odd + 1), *(f"{word} {odd + 1}" for word in NUMBER[language])),
        picture=_sheet(grid, cells),
        answer_picture=_sheet(grid, cells, lit=odd),
        comment="" if is_mirrored else {"en": change.en, "ru": change.ru}[language],
    )


def _sheet(grid: Grid, cells: list[str], lit: int | None = None) -> str:
    cards = [
        tag(
            "rect",
            x=CELL * (index % grid.columns) + 3,
            y=CELL * (index // grid.columns) + 3,
            width=CELL - 6,
            height=CELL - 6,
            rx=12,
            fill=YELLOW if index == lit else WHITE,
        )
        for index in range(grid.columns * grid.rows)
    ]
    return picture(*cards, *cells, ground=SHADE, width=CELL * grid.columns, height=CELL * grid.rows)


def _part(
    part: str, colours: dict[str, str], flip: int, centre: Point, scale: float, turn: float
) -> str:
    """Its points are worked out here, so that no attribute sets the odd drawing apart."""
    paint, *words = part.split()
    pairs = (word.split(",") for word in words if "," in word)
    points = placed([(flip * int(x), int(y)) for x, y in pairs], centre, scale, turn)
    if paint == "dot":
        return circle(points[0], int(words[1]) * scale, INK)
    if paint == "line":
        return line(points, width=4.5 * scale)
    return polygon(points, colours[paint], 3 * scale)


KINDS = (
    Kind(
        key="odd_one",
        group="eyes",
        name={"en": "Spot the odd one", "ru": "Найдите лишнее"},
        titles={
            "en": ("Spot the impostor", "Against the odds", "Identity parade", "The black sheep"),
            "ru": ("Белая ворона", "Чужой среди своих", "Найди самозванца", "Не как все"),
        },
        subjects=lambda _language: numbered(32),
        ask=_ask,
        suits_a_final=False,
    ),
)
