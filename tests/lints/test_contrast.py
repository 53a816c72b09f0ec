"""Each palette that a host can choose keeps to WCAG's AA."""

from typing import get_args

import pytest
from PIL.ImageColor import getrgb

from history.characters import COLOURS
from rooms.match.evening import Palette
from tests.lints.parsing import STYLES, declarations
from tests.lints.test_palette import palette, value_of

AA = 4.5
GROUNDS = ("--ground", "--ground-deep", "--ground-light", "--doodle")


def tokens_of(name):
    colours = dict(palette())
    for one in declarations(STYLES / "tokens.css"):
        if value_of(one).startswith(f"var(--{name}"):
            colours[one.name] = colours[value_of(one).removeprefix("var(").removesuffix(")")]
    return colours


def luminance(colour):
    shares = [channel / 255 for channel in getrgb(colour)]
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(light, dark):
    return (luminance(light) + 0.05) / (luminance(dark) + 0.05)


@pytest.mark.parametrize("name", get_args(Palette))
def test_text_is_legible_on_every_ground_of_a_palette(name):
    colours = tokens_of(name)
    texts = ("--chalk", "--chalk-soft", "--paper", "--yellow")
    pairs = [(text, ground) for text in texts for ground in GROUNDS]

    assert colours["--ground"] == colours[f"--{name}"]
    assert [pair for pair in pairs if contrast(*map(colours.get, pair)) < AA] == []


@pytest.mark.parametrize("name", get_args(Palette))
def test_the_loud_colours_are_legible_on_the_ground(name):
    """A host's phone writes the themes in them, red apart."""
    colours, loud = tokens_of(name), set(COLOURS) - {"red"}

    assert [one for one in loud if contrast(colours[f"--{one}"], colours["--ground"]) < AA] == []
