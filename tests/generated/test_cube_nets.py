"""Nets are read from their pictures and folded by rolling a die over them."""

from collections import Counter
from itertools import pairwise

from tests.generated.asking import puzzles
from tests.generated.looking import cross, find, middle, names, points

# A die's faces as it lies: down, up, then right, left, near and far. Opposite ones add up to 7.
LYING = (1, 6, 2, 5, 3, 4)
ROLLS = {
    1: (2, 3, 1, 0, 4, 5),
    -1: (3, 2, 0, 1, 4, 5),
    1j: (4, 5, 2, 3, 1, 0),
    -1j: (5, 4, 2, 3, 0, 1),
}


def rolled(die, step):
    return tuple(die[place] for place in ROLLS[step])


def dice_on(squares):
    """How the die lies on each square."""
    side = abs(points(squares[0])[0] - points(squares[0])[1])
    cells = {(middle(one) - middle(squares[0])) / side: one for one in squares}
    dice, reached = {0: LYING}, [0]
    for cell in reached:
        for step in ROLLS:
            if cell + step in cells and cell + step not in dice:
                dice[cell + step] = rolled(dice[cell], step)
                reached.append(cell + step)
    assert len(dice) == len(squares) == 6
    return [dice[cell] for cell in cells]


def clockwise_corners(dice):
    """A face's neighbours run round it on the cube as they would on the paper."""
    rounds = [(face, (right, near, left, far)) for face, _up, right, left, near, far in dice]
    return {(face, around[at - 1], around[at]) for face, around in rounds for at in range(4)}


def solve(puzzle):
    """The places of the options that fit."""
    polygons = find(puzzle.picture, "polygon")
    if puzzle.text.startswith("Which one"):
        quarters = [(middle(one).real > 400) + 2 * (middle(one).imag > 300) for one in polygons]
        nets = [
            [one for one, at in zip(polygons, quarters, strict=True) if at == n] for n in range(4)
        ]
        return [n for n, net in enumerate(nets) if len({die[0] for die in dice_on(net)}) == 6]
    dice, marks = dice_on(polygons[:12:2]), polygons[1:12:2]
    if "opposite" in puzzle.text:
        pips = {names(mark)[0]: die[0] for mark, die in zip(marks, dice, strict=True)}
        asked = pips[puzzle.text.split()[-1].strip("?").capitalize()]
        return [n for n, name in enumerate(puzzle.options) if pips[name] + asked == 7]
    pips = {outline(mark): die[0] for mark, die in zip(marks, dice, strict=True)}
    seen = sorted(
        polygons[13::2], key=lambda mark: (middle(mark).imag > 300, middle(mark).real > 925)
    )
    fitting = []
    for n in range(4):
        a, b, c = three = seen[3 * n : 3 * n + 3]
        order = 1 if cross(middle(b) - middle(a), middle(c) - middle(a)) > 0 else -1
        if tuple(pips[outline(mark)] for mark in three[::order]) in clockwise_corners(dice):
            fitting.append(n)
    return fitting


def outline(mark):
    """What perspective leaves alone: how many corners it has, and whether it is a pinwheel."""
    spokes = [corner - middle(mark) for corner in points(mark)]
    slices = [cross(one, other) for one, other in pairwise(spokes)]
    return len(spokes), min(slices) < max(slices) / 50


def test_exactly_one_option_fits_and_it_is_the_answer():
    places = Counter()
    for *_where, subject, puzzle in puzzles("cube_nets", ["en"]):
        place = puzzle.options.index(puzzle.right[0])

        assert solve(puzzle) == [place], subject
        places[place] += 1

    assert min(places[place] for place in range(4)) > places.total() / 7
