"""Colours and typefaces are chosen in one place, the tokens."""

import pytest
from tinycss2 import serialize
from tinycss2.color4 import parse_color

from history.characters import features
from tests.lints.parsing import SHEETS, STYLES, declarations, flattened
from tests.rooms.markup import parse

THEIR_USERS = [sheet for sheet in SHEETS if sheet.name not in ("tokens.css", "fonts.css")]
COLOURLESS = ("transparent", "currentcolor")
COLOUR_FUNCTIONS = ("rgb", "rgba", "hsl", "hsla", "oklch")


def value_of(declaration):
    return serialize(declaration.value).strip()


def palette():
    tokens = declarations(STYLES / "tokens.css")
    return [(one.name, value_of(one)) for one in tokens if value_of(one).startswith("#")]


def is_a_colour(token):
    # The parser gives up on a colour that has a variable among its arguments.
    if token.type == "function" and token.lower_name in COLOUR_FUNCTIONS:
        return True
    return parse_color(token) is not None and token.serialize().lower() not in COLOURLESS


@pytest.mark.parametrize("sheet", THEIR_USERS, ids=lambda sheet: str(sheet.relative_to(STYLES)))
def test_colours_and_typefaces_come_from_the_tokens(sheet):
    found = declarations(sheet)
    fonts = [value_of(one) for one in found if one.name in ("font", "font-family")]

    assert found
    assert [value_of(one) for one in found if any(map(is_a_colour, flattened(one.value)))] == []
    assert [font for font in fonts if "var(--font-" not in font and font != "inherit"] == []


def test_the_style_guide_lists_every_colour_token(db, client):
    shown = [one.text for one in parse(client.get("/style").text) if one.tag == "code"]

    assert [name for name in shown if name.startswith("--")] == [name for name, _ in palette()]


def test_characters_are_drawn_in_the_colours_of_the_site():
    paints = {**features.PAINTS, "ink": features.INK, "paper": features.PAPER}

    assert {(f"--{name}", colour) for name, colour in paints.items()} <= set(palette())
