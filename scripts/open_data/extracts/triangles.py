"""Figures to count triangles in: a frame, and lines between its corners and its sides' middles."""

import math
from collections.abc import Sequence
from itertools import combinations, pairwise
from random import Random

from files import write

Point = tuple[float, float]
Stroke = tuple[Point, Point]

FRAMES: tuple[tuple[Point, ...], ...] = (
    ((400, 40), (730, 560), (70, 560)),
    ((100, 40), (720, 560), (100, 560)),
    ((140, 40), (660, 40), (660, 560), (140, 560)),
    ((250, 70), (550, 70), (760, 530), (40, 530)),
    ((400, 30), (760, 300), (400, 570), (40, 300)),
    ((400, 30), (670, 250), (670, 570), (130, 570), (130, 250)),
    ((400, 35), (686, 243), (577, 565), (223, 565), (114, 243)),
)
# How many triangles a figure of each level has. A level's counts vary, or guests would learn them.
COUNTS = (
    (3, 4),
    (5, 6),
    (6, 7, 8),
    (8, 9, 10),
    (9, 10, 11, 12),
    (12, 13, 14, 15),
    (16, 17, 18, 20),
)
MOST_LINES = (2, 3, 3, 4, 4, 4, 5)
PER_LEVEL, TRIES = 30, 6000
# A point is on a line or clearly off it, so that no triangle is too small to see.
CLEARANCE, EXACT = 42, 1e-3


def extract() -> None:
    rng, figures, seen = Random(0), {}, set()
    for level, counts in enumerate(COUNTS, 1):
        found: dict[str, object] = {}
        for _attempt in range(TRIES):
            frame = rng.choice(FRAMES)
            strokes = _strokes(frame, rng.randint(min(level, 2), MOST_LINES[level - 1]), rng)
            triangles = _triangles(strokes) if _is_clear(strokes) else []
            likeness = (frame, len(strokes), len(_nodes(strokes)), *map(_area, triangles))
            if len(triangles) in counts and likeness not in seen:
                seen.add(likeness)
                listed = [(_pieces(one, strokes), _rounded(one)) for one in triangles]
                inside = [_rounded(stroke) for stroke in strokes[len(frame) :]]
                found[f"{level}.{len(found)}"] = (frame, inside, sorted(listed))
            if len(found) == PER_LEVEL:
                break
        assert len(found) == PER_LEVEL, level
        figures |= found
    write("triangles.json", figures)


def _strokes(frame: Sequence[Point], count: int, rng: Random) -> list[Stroke]:
    sides = list(pairwise((*frame, frame[0])))
    shares = rng.choice(((1 / 2,), (1 / 2,), (1 / 3, 2 / 3)))
    marks = [_along(side, share) for side in sides for share in shares]
    chords = [
        chord
        for chord in combinations((*frame, *marks), 2)
        if not any(_holds(side, *chord) for side in sides)
    ]
    return [*sides, *rng.sample(chords, min(count, len(chords)))]


def _along(stroke: Stroke, share: float) -> Point:
    (x, y), (end_x, end_y) = stroke
    return x + (end_x - x) * share, y + (end_y - y) * share


def _cross(origin: Point, a: Point, b: Point) -> float:
    return (a[0] - origin[0]) * (b[1] - origin[1]) - (a[1] - origin[1]) * (b[0] - origin[0])


def _distance(stroke: Stroke, point: Point) -> float:
    start, end = (complex(*one) for one in stroke)
    share = ((complex(*point) - start) / (end - start)).real
    return math.dist(point, _along(stroke, min(max(share, 0), 1)))


def _holds(stroke: Stroke, *points: Point) -> bool:
    return all(_distance(stroke, point) < EXACT for point in points)


def _meeting(one: Stroke, other: Stroke) -> Point | None:
    before, after = _cross(*other, one[0]), _cross(*other, one[1])
    if abs(before - after) < EXACT:
        return None
    point = _along(one, before / (before - after))
    is_on_both = _holds(one, point) and _holds(other, point)
    return (round(point[0], 4), round(point[1], 4)) if is_on_both else None


def _nodes(strokes: Sequence[Stroke]) -> set[Point]:
    return {point for pair in combinations(strokes, 2) if (point := _meeting(*pair))}


def _is_clear(strokes: Sequence[Stroke]) -> bool:
    gaps = (_distance(stroke, node) for node in _nodes(strokes) for stroke in strokes)
    return not any(EXACT < gap < CLEARANCE for gap in gaps)


def _triangles(strokes: Sequence[Stroke]) -> list[list[Point]]:
    """Any three lines that meet in three points. The smallest comes first."""
    meetings = (_nodes(three) for three in combinations(strokes, 3))
    return sorted((sorted(corners) for corners in meetings if len(corners) == 3), key=_area)


def _area(triangle: Sequence[Point]) -> int:
    return round(abs(_cross(*triangle)) / 200)


def _pieces(triangle: Sequence[Point], strokes: Sequence[Stroke]) -> int:
    """By Euler's formula, from the nodes and edges that lie in it."""
    a, b, c = triangle
    sides, turn = ((a, b), (b, c), (c, a)), _cross(a, b, c)
    nodes = [n for n in _nodes(strokes) if all(_cross(*side, n) / turn > -EXACT for side in sides)]
    edges = sum(max(sum(_holds(stroke, node) for node in nodes) - 1, 0) for stroke in strokes)
    return edges - len(nodes) + 1


def _rounded(points: Sequence[Point]) -> list[tuple[int, int]]:
    return [(round(x), round(y)) for x, y in points]
