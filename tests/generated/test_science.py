"""Constellations against PyEphem's sky, and elements against molmass's table."""

import re
from collections import Counter
from math import radians
from xml.etree import ElementTree

import ephem
import pytest
from molmass import ELEMENTS

from games.engine.quiz.typed import compare
from packs.generated import extracts
from packs.generated.catalogue import all_kinds
from packs.generated.drawing import RED, YELLOW
from tests.generated.asking import puzzles


def shapes(svg, name, fill):
    found = ElementTree.fromstring(svg).findall(f"{{*}}{name}[@fill='{fill}']")
    return [shape.attrib for shape in found]


def test_a_figures_stars_lie_within_the_constellation_that_is_the_answer():
    figures = extracts.read("constellations.json", dict)
    for _language, _level, code, puzzle in puzzles("constellations", ["en"]):
        stars = {tuple(star) for stroke in figures[code]["lines"] for star in stroke}
        homes = Counter(ephem.constellation((radians(a % 360), radians(b)))[1] for a, b in stars)
        [(name, count)] = homes.most_common(1)

        assert compare(name, [puzzle.right[0].partition(",")[0]]) == "right"
        assert count > 0.7 * len(stars)
        assert len(shapes(puzzle.picture, "circle", YELLOW)) == len(stars)


def test_a_star_that_a_clue_names_is_in_that_constellation():
    named = [
        (star, code)
        for _language, _level, code, puzzle in puzzles("constellations", ["en"])
        for star in re.findall("Sirius|Vega|Altair|Spica|Arcturus|Capella|Achernar", puzzle.text)
    ]
    for name, code in named:
        star = ephem.star(name)
        star.compute("2000")

        assert ephem.constellation(star)[0] == code
    assert len(named) == 7


def test_orion_is_drawn_as_it_is_seen_with_rigel_low_on_the_right_of_betelgeuse():
    stars = shapes(all_kinds()["constellations"].ask("Ori", "en").picture, "circle", YELLOW)
    rigel, betelgeuse, *_others = sorted(stars, key=lambda star: -float(star["r"]))

    assert float(rigel["cx"]) > float(betelgeuse["cx"])
    assert float(rigel["cy"]) > float(betelgeuse["cy"])


def test_the_square_that_is_marked_in_the_table_is_the_answers():
    for _language, _level, _symbol, puzzle in puzzles("elements", ["en"]):
        [square] = shapes(puzzle.answer_picture or puzzle.picture, "rect", RED)
        column, row = int(float(square["x"]) // 40), round((float(square["y"]) - 165) / 40 + 0.2)
        if row > 8:
            element = ELEMENTS[{9: 57, 10: 89}[row] + column - 3]
        else:
            [element] = [one for one in ELEMENTS if (one.group, one.period) == (column, row)]

        assert element.name in puzzle.right


@pytest.mark.parametrize(
    ("symbol", "reply", "ruling"),
    [("K", "калий", "right"), ("K", "кальций", "wrong"), ("Mg", "марганец", "wrong")],
)
def test_elements_with_like_names_are_told_apart(symbol, reply, ruling):
    puzzle = all_kinds()["elements"].ask(symbol, "ru")

    assert compare(reply, puzzle.right, puzzle.wrong) == ruling


@pytest.mark.parametrize("key", ["constellations", "elements"])
def test_no_two_questions_are_the_same(key):
    asked = [(puzzle.text, puzzle.picture) for *_where, puzzle in puzzles(key)]

    assert len(set(asked)) == len(asked)
