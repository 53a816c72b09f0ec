"""Reads the letters of a picture back from their outlines, as an eye would."""

import json
import re
from functools import cache
from itertools import groupby
from typing import NamedTuple
from xml.etree import ElementTree

from packs.generated.extracts import FOLDER


class Tile(NamedTuple):
    y: float
    x: float
    letter: str
    fill: str


@cache
def _letters_by_outline():
    """A few Latin and Russian letters look the same."""
    glyphs = json.loads((FOLDER / "letters.json").read_text(encoding="utf-8"))
    found = {}
    for letter, (_advance, outline) in glyphs.items():
        found.setdefault(outline, []).append(letter)
    return found


def read(element, language):
    alike = (_letters_by_outline().get(path.get("d")) for path in element.findall(".//{*}path"))
    return "".join(one[0 if language == "en" else -1] for one in alike if one).lower()


def place_of(element):
    *_scale, x, y = map(float, re.search(r"\((.*?)\)", element.get("transform"))[1].split())
    return y, x


def tiles_in(svg, language):
    """In reading order. A blank tile is "_"."""
    return sorted(
        Tile(*place_of(tile), read(tile, language) or "_", tile.find("{*}rect").get("fill"))
        for tile in ElementTree.fromstring(svg).findall("{*}g")
    )


def rows_in(svg, language):
    rows = groupby(tiles_in(svg, language), key=lambda tile: tile.y)
    return ["".join(tile.letter for tile in row) for _y, row in rows]
