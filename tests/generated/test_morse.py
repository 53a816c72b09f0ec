"""A word is decoded twice: by ear with the code's tree, and by eye with the key in the picture."""

from itertools import pairwise
from xml.etree import ElementTree

from packs.generated.drawing import INK, YELLOW
from tests.generated.asking import puzzles
from tests.generated.lettering import place_of, read
from tests.generated.listening import notes_in

# From the root at 1, a dot doubles the place and a dash doubles it and adds one.
TREES = {
    "en": "  etianmsurwdkgohvf l pjbxcyzq",
    "ru": "  етианмсурвдкгохжфюляпйбьцызщчш    э",
}


def test_the_beeps_spell_the_answer():
    for language, *_where, puzzle in puzzles("morse"):
        beeps = notes_in(puzzle.sound)
        pauses = [later.start - earlier.end for earlier, later in pairwise(beeps)] + [1]
        heard, place = "", 1
        for beep, pause in zip(beeps, pauses, strict=True):
            place = 2 * place + (beep.end - beep.start > 0.13)
            if pause > 0.25:
                heard, place = heard + TREES[language][place], 1

        assert heard == puzzle.right[0].lower()


def codes_in(picture, colour):
    """By where each begins. Signs that stand close together are one letter."""
    bars = [bar for bar in picture.findall("{*}rect[@rx]") if bar.get("fill") == colour]
    boxes = sorted([float(bar.get(key)) for key in ("y", "x", "width", "height")] for bar in bars)
    codes, start, end = {}, None, None
    for y, x, width, height in boxes:
        if not end or end[0] != y or x - end[1] > height:
            start = (y, x)
        codes[start] = codes.get(start, "") + ("." if width == height else "-")
        end = (y, x + width)
    return codes


def test_the_key_turns_the_shown_signs_into_the_answer():
    for language, *_where, puzzle in puzzles("morse", per_level=5):
        picture = ElementTree.fromstring(puzzle.picture)
        letters = [read(one, language) for one in sorted(picture.findall("{*}g"), key=place_of)]
        key = dict(zip(codes_in(picture, INK).values(), letters, strict=True))
        decoded = "".join(key[code] for code in codes_in(picture, YELLOW).values())

        assert decoded == puzzle.right[0].lower()
        assert len(key) == len(letters) > len(set(decoded))
