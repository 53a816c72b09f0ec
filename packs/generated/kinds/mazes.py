"""A maze with four exits, of which one can be reached. The maze and the way through it grow."""

from collections.abc import Iterator
from itertools import pairwise, product
from random import Random

from packs.generated.drawing import (
    HEIGHT,
    INK,
    ORANGE,
    Point,
    circle,
    line,
    picture,
    tag,
)
from packs.generated.kind import Kind, Language, Puzzle, level_of, numbered
from packs.generated.shapes import CROSS, DIAMOND, FLOWER, SQUARE, STAR

Cell = tuple[int, int]
Way = list[Cell]

SIGNS = (SQUARE, CROSS, STAR, FLOWER, DIAMOND)
# Columns and rows. Both are odd, so that there is a middle.
SIZES = ((5, 5), (9, 5), (11, 7), (15, 7), (17, 9), (19, 11), (23, 11))
STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))
# Wider than other pictures: above the options, a TV has little height to spare.
WIDTH, BORDER = 1100, 72
BRANCHING = 0.12


def _ask(subject: str, language: Language) -> Puzzle:
    rng, size = Random(f"mazes {subject}"), SIZES[level_of(subject) - 1]
    doors, ways = _open_maze(size, rng)
    right, shapes = rng.randrange(len(ways)), rng.sample(SIGNS, len(ways))
    for way in ways:
        if way != ways[right]:
            own = _own_doors(way, ways)
            doors.remove(own[rng.randrange(len(own) // 4, len(own) // 2)])
    side = min((WIDTH - 2 * BORDER) / size[0], (HEIGHT - 2 * BORDER) / size[1])

    def at(x: float, y: float) -> Point:
        return WIDTH / 2 + side * (x - size[0] // 2), HEIGHT / 2 + side * (y - size[1] // 2)

    def beyond(way: Way) -> Point:
        (x, y), (out_x, out_y) = way[-2:]
        reach = 0.5 + BORDER / 2 / side
        return at(x + (out_x - x) * reach, y + (out_y - y) * reach)

    walls = "".join(
        "M{:.0f} {:.0f}L{:.0f} {:.0f}".format(*at(*start), *at(*end))
        for start, end in _walls(size, doors)
    )
    parts = [
        tag("path", d=walls, stroke=INK, stroke_width=3 + side / 14),
        circle((WIDTH / 2, HEIGHT / 2), side * 0.34, ORANGE, 3),
        *(shape.drawn(beyond(way), 29) for shape, way in zip(shapes, ways, strict=True)),
    ]
    trail = line([*(at(*cell) for cell in ways[right][:-1]), beyond(ways[right])], ORANGE, side / 3)
    return Puzzle(
        text={
            "en": "Which exit can you reach from the middle?",
            "ru": "К какому выходу есть путь из центра?",
        }[language],
        options=tuple(shape.name[language] for shape in shapes),
        right=(shapes[right].name[language],),
        picture=picture(*parts, width=WIDTH),
        answer_picture=picture(trail, *parts, width=WIDTH),
    )


def _open_maze(size: Cell, rng: Random) -> tuple[set[frozenset[Cell]], list[Way]]:
    """The open doors, and a long way out on each side, which parts from the others in good time."""
    columns, rows = size
    while True:
        ways_to = _dug(size, rng)
        ways = []
        for dx, dy in STEPS:
            edge = ((x, y) for x, y in ways_to if (x + dx, y + dy) not in ways_to)
            exits = [[*ways_to[x, y], (x + dx, y + dy)] for x, y in edge]
            wanted = columns * rows / 8 + rows
            ways.append(min(exits, key=lambda way: abs(len(way) - wanted) + rng.uniform(0, rows)))
        if all(len(_own_doors(way, ways)) > max(2, rows // 3) for way in ways):
            return {frozenset(way[-2:]) for way in (*ways_to.values(), *ways)}, ways


def _dug(size: Cell, rng: Random) -> dict[Cell, Way]:
    """The only way from the middle to each cell. Diggers take turns, so that ways part early."""
    cells = set(product(range(size[0]), range(size[1])))
    middle = (size[0] // 2, size[1] // 2)
    ways, diggers = {middle: [middle]}, [[middle] for _step in STEPS]
    while any(diggers):
        for trail in filter(None, diggers):
            place = rng.randrange(len(trail)) if rng.random() < BRANCHING else -1
            x, y = trail[place]
            around = ((x + dx, y + dy) for dx, dy in STEPS)
            if fresh := [cell for cell in around if cell in cells and cell not in ways]:
                trail.append(rng.choice(fresh))
                ways[trail[-1]] = [*ways[x, y], trail[-1]]
            else:
                trail.pop(place)
    return ways


def _own_doors(way: Way, ways: list[Way]) -> list[frozenset[Cell]]:
    shared = {cell for other in ways if other != way for cell in other}
    return [frozenset(door) for door in pairwise(way) if door[1] not in shared]


def _walls(size: Cell, doors: set[frozenset[Cell]]) -> Iterator[tuple[Point, Point]]:
    for x, y in product(range(size[0] + 1), range(size[1] + 1)):
        if y < size[1] and {(x - 1, y), (x, y)} not in doors:
            yield (x - 0.5, y - 0.5), (x - 0.5, y + 0.5)
        if x < size[0] and {(x, y - 1), (x, y)} not in doors:
            yield (x - 0.5, y - 0.5), (x + 0.5, y - 0.5)


KINDS = (
    Kind(
        key="mazes",
        group="eyes",
        name={"en": "Mazes", "ru": "Лабиринты"},
        titles={
            "en": ("Exit strategy", "Simply a-maze-ing", "Get me out of here", "Dead ends"),
            "ru": ("Выход есть!", "Нить Ариадны", "В гостях у Минотавра", "Ходы и выходы"),
        },
        subjects=lambda _language: numbered(30),
        ask=_ask,
        suits_a_final=False,
    ),
)
