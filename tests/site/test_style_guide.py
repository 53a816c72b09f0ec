import re

import pytest
from django.conf import settings

STYLES = settings.ASSETS_DIR / "static" / "css"
TOKENS = (STYLES / "tokens.css").read_text()
SHEETS = [
    path for path in sorted(STYLES.rglob("*.css")) if path.name not in ("tokens.css", "fonts.css")
]


def declarations(path):
    return re.findall(r"^\s*([\w-]+): ([^;{]+);", path.read_text(), re.MULTILINE)


@pytest.mark.parametrize("path", SHEETS, ids=lambda path: path.name)
def test_colours_and_typefaces_come_from_the_tokens(path):
    raw_colour = re.compile(r"#[0-9a-f]{3,8}\b|\b(rgb|hsl|oklch)a?\(|\b(black|white|gray)\b")
    found = declarations(path)
    fonts = [value for name, value in found if name in ("font", "font-family")]

    assert found
    assert [value for _name, value in found if raw_colour.search(value)] == []
    assert [font for font in fonts if "var(--font-" not in font and font != "inherit"] == []


def test_style_guide_lists_every_colour_token(guest):
    page = guest.get("/style").text

    assert re.findall(r"<code>(--[\w-]+)</code>", page) == re.findall(r"(--[\w-]+): #", TOKENS)


def test_style_guide_keeps_a_typed_name_as_text(guest):
    page = guest.get("/style", {"name": "<b>Zoe"}).text

    assert "<bdi>&lt;b&gt;Zoe</bdi>" in page


def test_style_guide_offers_every_sound(guest):
    offered = re.findall(r'data-sample-sound="(\w+)"', guest.get("/style").text)

    assert sorted(offered) == sorted(path.stem for path in STYLES.parent.glob("sounds/*.mp3"))
