"""Twemoji's drawings of the emoji that puzzles use, and CLDR's words for them, for the tests."""

import re
import tomllib

import cldr
from extracts.translations import things
from files import DATA, ROOT, from_npm, keep_licence, write

DRAWINGS = "@discordapp/twemoji@16.0.1"
# That package names the graphics' licence, and only this earlier one holds its text.
LICENSED_IN = "twemoji@14.0.2"
JOINER = "\N{ZERO WIDTH JOINER}"
WRITING = re.compile(r"[0-9А-Я=>]+")


def extract() -> None:
    table = tomllib.loads((DATA / "emoji_puzzles.toml").read_text(encoding="utf-8"))
    puzzles = (one for sorts in table.values() for sort in sorts.values() for one in sort)
    signs = {sign for puzzle in puzzles for sign in puzzle[1].split()}
    signs |= {thing.emoji for thing in things("en")}
    used = sorted(sign for sign in signs if not WRITING.fullmatch(sign))
    write("emoji.json", {emoji: _drawing(emoji) for emoji in used})
    keep_licence("twemoji", from_npm(LICENSED_IN)["LICENSE-GRAPHICS"])
    words = {emoji: {one: cldr.keywords(emoji, one) for one in table} for emoji in used}
    write(str(ROOT / "tests" / "generated" / "emoji_keywords.json"), words)


def _drawing(emoji: str) -> str:
    """The shapes alone, on a square of 36."""
    spelled = emoji if JOINER in emoji else emoji.replace(cldr.AS_A_PICTURE, "")
    name = "-".join(f"{ord(sign):x}" for sign in spelled)
    svg = from_npm(DRAWINGS)[f"dist/svg/{name}.svg"].decode().strip()
    opening, _bracket, shapes = svg.removesuffix("</svg>").partition(">")
    if 'viewBox="0 0 36 36"' not in opening or re.search(r" (id|class)=", shapes):
        raise ValueError(f"{name}.svg cannot be placed beside other drawings.")
    return shapes
