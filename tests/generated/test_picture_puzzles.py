"""Each puzzle is solved from its picture alone, without the code that drew it."""

import re
from collections import Counter, defaultdict
from itertools import combinations, pairwise, product
from math import prod
from xml.etree import ElementTree

import pytest

from tests.generated.asking import puzzles
from tests.generated.looking import cross, find, middle, names, points, writing

KEYS = ("sequences", "dots", "clocks", "cube_nets", "triangles", "odd_one", "chess_mates")
KEYS += ("shape_sums", "mazes")


def every(key):
    return [puzzle for *_where, puzzle in puzzles(key, ["en"])]


@pytest.mark.parametrize("key", KEYS)
def test_no_two_questions_are_alike(key):
    asked = every(key)

    assert len({(puzzle.text, puzzle.picture) for puzzle in asked}) == len(asked) > 160


@pytest.mark.parametrize("key", KEYS)
def test_both_languages_have_the_same_puzzle(key):
    def gist(puzzle):
        right = puzzle.right[0]
        return puzzle.picture, puzzle.options.index(right) if puzzle.options else right

    en, ru = ([gist(one[-1]) for one in puzzles(key, [its], 3)] for its in ("en", "ru"))
    assert en == ru


def test_a_figure_has_as_many_triangles_as_there_are_three_points_joined_by_its_lines():
    def holds(stroke, point):
        start, end = stroke
        along = (point - start) / (end - start) * abs(end - start)
        return abs(along.imag) < 3 and -3 < along.real < abs(end - start) + 3

    for puzzle in every("triangles"):
        frame = points(*find(puzzle.picture, "polygon"))
        strokes = [*pairwise([*frame, frame[0]]), *map(points, find(puzzle.picture, "polyline"))]
        crossings = (
            a + (b - a) * cross(c - a, d - c) / cross(b - a, d - c)
            for (a, b), (c, d) in combinations(strokes, 2)
            if cross(b - a, d - c)
        )
        through = {
            frozenset(n for n, one in enumerate(strokes) if holds(one, at)) for at in crossings
        }
        nodes = [lines for lines in through if len(lines) > 1]
        count = sum(
            bool(a & b and b & c and a & c and not a & b & c) for a, b, c in combinations(nodes, 3)
        )

        assert puzzle.right == (str(count),)
        assert sum(map(int, re.findall(r": (\d+)", puzzle.comment))) == count


def test_one_drawing_cannot_be_turned_to_match_the_rest_and_its_markup_is_like_theirs():
    def upright(parts):
        first, second, *rest = (point for part in parts for point in points(part))
        return [(point - first) / (second - first) for point in rest]

    def markup(parts):
        placing = ("points", "cx", "cy")
        return str([(one.tag, [it for it in one.items() if it[0] not in placing]) for one in parts])

    for puzzle in every("odd_one"):
        cells = ElementTree.fromstring(puzzle.picture).findall("{*}g")
        drawings = {writing(cell)[0][1]: upright(cell[:-1]) for cell in cells}
        lonely = [
            label
            for label, one in drawings.items()
            if sum(
                max(map(lambda a, b: abs(a - b), one, other)) < 0.05 for other in drawings.values()
            )
            < len(cells) - 1
        ]

        assert [puzzle.right[0]] == lonely
        assert len({markup(cell[:-1]) for cell in cells}) == 1


def test_only_one_set_of_numbers_fits_the_shapes_and_it_gives_the_answer():
    def total(signs, values):
        numbers = [values[name] for name in signs[::2]]
        if "×" in signs:
            return prod(numbers)
        return numbers[0] + sum(numbers[1:]) * (-1 if "−" in signs else 1)

    for puzzle in every("shape_sums"):
        shapes = [(middle(one), names(one)[0]) for one in find(puzzle.picture, "polygon")]
        marks = sorted(
            [*shapes, *writing(ElementTree.fromstring(puzzle.picture))],
            key=lambda mark: mark[0].real,
        )
        heights = sorted({round(at.imag) for at, _name in shapes})
        *given, asked = ([sign for at, sign in marks if -5 < at.imag - y < 40] for y in heights)
        unknowns = sorted({name for _at, name in shapes})
        tried = (
            dict(zip(unknowns, some, strict=True))
            for some in product(range(16), repeat=len(unknowns))
        )
        [values] = (
            one for one in tried if all(total(row[:-2], one) == int(row[-1]) for row in given)
        )

        assert puzzle.right == (str(total(asked[:-2], values)),)
        assert all(len({*row[1:-2:2]}) <= 1 for row in (*given, asked))


def test_water_poured_into_a_maze_comes_out_at_the_answer_alone():
    places, lengths = Counter(), defaultdict(list)
    for _language, level, _subject, puzzle in puzzles("mazes", ["en"]):
        ends = re.findall(r"M(\d+) (\d+)L(\d+) (\d+)", find(puzzle.picture, "path")[0].get("d"))
        walls = [(complex(int(a), int(b)), complex(int(c), int(d))) for a, b, c, d in ends]
        xs, ys = (
            sorted({part(at) for wall in walls for at in wall})
            for part in (lambda at: at.real, lambda at: at.imag)
        )
        side, start = (xs[-1] - xs[0]) / (len(xs) - 1), middle(*find(puzzle.picture, "circle"))
        halves = (((a + b) / 2 - start) / side * 2 for a, b in walls)
        blocked = {complex(round(at.real), round(at.imag)) for at in halves}
        far, wet, outflows = {0: 0}, [0j], []
        for cell in wet:
            if abs(cell.real) >= len(xs) or abs(cell.imag) >= len(ys):
                outflows.append(cell)
                continue
            for step in (1, -1, 1j, -1j):
                if cell + step not in blocked and cell + 2 * step not in far:
                    far[cell + 2 * step] = far[cell] + 1
                    wet.append(cell + 2 * step)
        [outflow] = outflows
        signs = find(puzzle.picture, "polygon")
        sign = min(signs, key=lambda one: abs(middle(one) - start - outflow * side / 2))

        assert puzzle.right == names(sign)[:1]
        assert puzzle.options == tuple(names(one)[0] for one in signs)
        places[puzzle.options.index(puzzle.right[0])] += 1
        lengths[level].append(far[outflow])

    assert all(sum(easier) < sum(harder) for easier, harder in pairwise(lengths.values()))
    assert min(places[place] for place in range(4)) > places.total() / 6
