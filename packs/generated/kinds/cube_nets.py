"""Nets to fold in the mind: which face is opposite, which net folds, and which cube it makes."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations, permutations
from random import Random

from packs.generated.drawing import (
    GREEN,
    INK,
    SHADE,
    WHITE,
    Point,
    letters,
    picture,
    polygon,
)
from packs.generated.kind import Kind, Language, Puzzle, level_of, numbered
from packs.generated.shapes import (
    BRIGHT,
    CIRCLE,
    CROSS,
    FLOWER,
    PINWHEEL,
    SQUARE,
    STAR,
    Shape,
    placed,
)

Cell = tuple[int, int]
Axis = tuple[int, int, int]
Faces = Mapping[Cell, Shape]

# No diamond: on a cube's top, a square looks like one.
SHAPES = (CIRCLE, SQUARE, CROSS, STAR, FLOWER, PINWHEEL)
# Rows are parted by slashes. The eleven nets of a cube, and the flaps that only look like them.
STRIPS = ("x.../xxxx/x...", "x.../xxxx/.x..", "x.../xxxx/..x.", "x.../xxxx/...x")
CROSSES = (".x../xxxx/.x..", ".x../xxxx/..x.")
STAIRS = ("xx../.xxx/.x..", "xx../.xxx/..x.", "xx../.xxx/...x", "xx../.xx./..xx", "xxx../..xxx")
PLAIN_FAKES = ("xxx/xxx", "xx../xxxx", ".xx./xxxx", "xxxxx/..x..", "xxxxx/x....", "xx./xxx/.x.")
SLY_FAKES = (
    *("x..x/xxxx", "x.x./xxxx", "xx.../.xxxx", "xx../.x../.xxx", "x.x/xxx/.x."),
    *("x.x/xxx/x..", "xxx./..xx/..x.", "xxx./..xx/...x"),
)
CORNERS = {
    "en": ("Top left", "Top right", "Bottom left", "Bottom right"),
    "ru": ("Слева вверху", "Справа вверху", "Слева внизу", "Справа внизу"),
}
ALL_OPPOSITE = {
    "en": "The others put opposite faces side by side.",
    "ru": "У остальных рядом оказались противоположные грани.",
}
SOME_MIRRORED = {
    "en": "Two others are mirror images, and one puts opposite faces side by side.",
    "ru": "Два других зеркальны, а ещё у одного рядом противоположные грани.",
}
UNIT_SQUARE = ((-1, -1), (1, -1), (1, 1), (-1, 1))


def _ask(subject: str, language: Language) -> Puzzle:
    rng = Random(f"cube nets {subject}")
    match level_of(subject):
        case 1:
            return _opposite(CROSSES + STRIPS, rng, language, in_line=True)
        case 2:
            return _which_net(CROSSES + STRIPS[:1], PLAIN_FAKES, rng, language)
        case 3:
            return _opposite(STRIPS[1:] + STAIRS[:2], rng, language, in_line=False)
        case 4:
            return _which_net(STAIRS + STRIPS[2:], SLY_FAKES, rng, language)
        case 5:
            return _opposite(STAIRS[2:], rng, language, in_line=False)
        case 6:
            return _which_cube(CROSSES + STRIPS, rng, language, mirrored=0)
    return _which_cube(CROSSES + STRIPS[:2], rng, language, mirrored=2)


def _opposite(nets: Sequence[str], rng: Random, language: Language, *, in_line: bool) -> Puzzle:
    """Two faces that are `in_line` have just one between them."""
    faces = _decorated(nets, rng)
    axes = _folded(faces)
    asked, across = rng.choice(
        [
            (one, other)
            for one, other in permutations(faces, 2)
            if axes[one] == _reversed(axes[other])
            and (one[0] == other[0] or one[1] == other[1]) == in_line
        ]
    )
    name = faces[asked].name[language].lower()
    return Puzzle(
        text={
            "en": f"Fold the cube. What is opposite the {name}?",
            "ru": f"Сложите кубик. Если {name} сверху, что внизу?",
        }[language],
        options=tuple(shape.name[language] for shape in SHAPES if shape != faces[asked]),
        right=(faces[across].name[language],),
        picture=picture(*_net(faces, (400, 300), 150)),
        answer_picture=picture(*_net(faces, (400, 300), 150, lit=(asked, across))),
    )


def _which_net(
    nets: Sequence[str], fakes: Sequence[str], rng: Random, language: Language
) -> Puzzle:
    flats = [_laid(fake, rng) for fake in rng.sample(fakes, 3)]
    right = rng.randrange(4)
    flats.insert(right, _laid(rng.choice(nets), rng))

    def drawn(colours: Iterable[str]) -> str:
        parts = []
        for index, (cells, colour) in enumerate(zip(flats, colours, strict=True)):
            x, y = 215 + 400 * (index % 2), 150 + 300 * (index // 2)
            parts += [_square(at, 66, colour) for at in _centres(cells, (x, y), 66)]
            parts.append(letters("ABCD"[index], (x - 188, y - 105), 40))
        return picture(*parts)

    return Puzzle(
        text={"en": "Which one folds into a cube?", "ru": "Из какой фигуры сложится кубик?"}[
            language
        ],
        options=CORNERS[language],
        right=(CORNERS[language][right],),
        picture=drawn(rng.sample(BRIGHT, 4)),
        answer_picture=drawn(GREEN if index == right else SHADE for index in range(4)),
        comment={
            "en": "In the others, two squares land on the same side.",
            "ru": "У остальных два квадрата попадают на одну грань.",
        }[language],
    )


def _which_cube(nets: Sequence[str], rng: Random, language: Language, *, mirrored: int) -> Puzzle:
    """So many of the wrong cubes are mirror images. The rest show two opposite faces."""
    faces = _decorated(nets, rng)
    axes = _folded(faces)
    views = [rng.sample(three, 3) for three in combinations(faces, 3)]
    rng.shuffle(views)
    corners = [view for view in views if _handedness(*map(axes.__getitem__, view))]
    true = [view[:: _handedness(*map(axes.__getitem__, view))] for view in corners]
    fakes = [view[::-1] for view in true[1 : 1 + mirrored]]
    fakes += [view for view in views if view not in corners]
    shown, right = rng.sample(fakes[:3], 3), rng.randrange(4)
    shown.insert(right, true[0])

    def drawn(lit: Sequence[Cell], indexes: Iterable[int]) -> str:
        parts = _net(faces, (300, 300), 140, lit)
        for index in indexes:
            x, y = 780 + 290 * (index % 2), 150 + 300 * (index // 2)
            parts += _cube([faces[cell] for cell in shown[index]], (x, y))
            parts.append(letters("ABCD"[index], (x - 118, y - 118), 40))
        return picture(*parts, width=1200)

    return Puzzle(
        text={"en": "Which cube does this fold into?", "ru": "Какой кубик получится?"}[language],
        options=CORNERS[language],
        right=(CORNERS[language][right],),
        picture=drawn((), range(4)),
        answer_picture=drawn(true[0], [right]),
        comment=(SOME_MIRRORED if mirrored else ALL_OPPOSITE)[language],
    )


def _laid(net: str, rng: Random) -> list[Cell]:
    """Flipped either way, and in reading order."""
    across, down = rng.choice((1, -1)), rng.choice((1, -1))
    rows = [row[::across] for row in net.split("/")[::down]]
    return [(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "x"]


def _decorated(nets: Sequence[str], rng: Random) -> Faces:
    return dict(zip(_laid(rng.choice(nets), rng), rng.sample(SHAPES, 6), strict=True))


def _folded(cells: Faces) -> dict[Cell, Axis]:
    """Which way each face looks, once the paper is folded away from the viewer."""
    axes: dict[Cell, Axis] = {}

    def fold(x: int, y: int, out: Axis, right: Axis, down: Axis) -> None:
        if (x, y) in cells and (x, y) not in axes:
            axes[x, y] = out
            fold(x + 1, y, right, _reversed(out), down)
            fold(x - 1, y, _reversed(right), out, down)
            fold(x, y + 1, down, right, _reversed(out))
            fold(x, y - 1, _reversed(down), right, out)

    fold(*min(cells), (0, 0, 1), (1, 0, 0), (0, 1, 0))
    return axes


def _reversed(axis: Axis) -> Axis:
    return -axis[0], -axis[1], -axis[2]


def _handedness(a: Axis, b: Axis, c: Axis) -> int:
    """1 if the faces go clockwise round their corner, -1 if not, and 0 if two are opposite."""
    return sum(a[i] * (b[i - 2] * c[i - 1] - b[i - 1] * c[i - 2]) for i in range(3))


def _centres(cells: Iterable[Cell], middle: Point, side: float) -> list[Point]:
    cells = list(cells)
    wide, high = max(x for x, _y in cells), max(y for _x, y in cells)
    return placed([(x - wide / 2, y - high / 2) for x, y in cells], middle, side)


def _square(centre: Point, side: float, colour: str) -> str:
    return polygon(placed(UNIT_SQUARE, centre, side / 2), colour, 5)


def _net(faces: Faces, middle: Point, side: float, lit: Sequence[Cell] = ()) -> list[str]:
    """If some faces are `lit`, the others are blank."""
    parts = []
    for (cell, shape), centre in zip(faces.items(), _centres(faces, middle, side), strict=True):
        is_blank = lit and cell not in lit
        parts.append(_square(centre, side, WHITE if is_blank else shape.colour))
        if not is_blank:
            parts.append(polygon(placed(shape.outline, centre, side * 0.32), INK, 0))
    return parts


def _cube(shapes: Sequence[Shape], centre: Point) -> list[str]:
    """Seen from a corner: the top, the right side and the left."""

    def on_top(outline: Iterable[Point], size: float) -> list[Point]:
        return [((x - y) * size * 0.866, (x + y) * size / 2 - 1) for x, y in outline]

    parts = []
    for turn, shape in zip((0, 120, 240), shapes, strict=True):
        parts.append(polygon(placed(on_top(UNIT_SQUARE, 1), centre, 66, turn), shape.colour, 5))
        parts.append(polygon(placed(on_top(shape.outline, 0.64), centre, 66, turn), INK, 0))
    return parts


KINDS = (
    Kind(
        key="cube_nets",
        group="logic",
        name={"en": "Cube nets", "ru": "Развёртки куба"},
        titles={
            "en": ("Flat-pack cubes", "Know when to fold", "Think inside the box", "Net results"),
            "ru": ("Кубик в разборе", "На грани", "Всё сложится", "Кубизм"),
        },
        subjects=lambda _language: numbered(30),
        ask=_ask,
    ),
)
