"""The features of a face, as SVG on a canvas of 100 by 100.

Every shape inherits an ink outline and the fill of its layer; `currentColor` is the hair's
colour. Nothing is quite symmetrical, as if drawn by hand. The order and the length of
each list decide who looks how.
"""

from typing import NamedTuple

# An image cannot read the page's tokens, so a test keeps these equal to them.
INK = "#17133a"
PAPER = "#fffaf0"
PAINTS = {
    "pink": "#ff7eb6",
    "blue": "#5cc8ff",
    "orange": "#ff9f43",
    "violet": "#c3a1ff",
    "yellow": "#ffd23f",
    "mint": "#5eead4",
    "red": "#ff6b5e",
    "green": "#4ade80",
}

# For each colour of head, the colours of hair that stand out against it.
DYES = {
    "pink": ("yellow", "blue", "mint"),
    "blue": ("yellow", "orange", "pink"),
    "orange": ("blue", "violet", "mint"),
    "violet": ("yellow", "orange", "green"),
    "yellow": ("red", "blue", "violet"),
    "mint": ("pink", "orange", "violet"),
    "red": ("yellow", "mint", "blue"),
    "green": ("yellow", "pink", "violet"),
}


class Hair(NamedTuple):
    behind: str = ""
    front: str = ""


class Mood(NamedTuple):
    mouth: str
    arms: str = ""


def _shape(outline: str, fill: str = "") -> str:
    return f'<path d="{outline}" fill="{fill}"/>' if fill else f'<path d="{outline}"/>'


def _line(course: str) -> str:
    return _shape(course, "none")


def _dots(course: str, size: int, paint: str = "") -> str:
    stroke = f' stroke="{paint}"' if paint else ""
    return f'<path d="{course}" stroke-width="{size}"{stroke}/>'


def _ring(x: int, y: int, radius: int) -> str:
    """A slightly lopsided circle. SVG enlarges arcs that are too small to span it."""
    return f"M{x - radius} {y}a5 5.4 9 0 1 {2 * radius} 0a5 4.7 0 0 1-{2 * radius} 0Z"


HEADS = {
    "round": _shape("M50 27C73 25 89 40 88 61S71 94 49 93 11 80 12 59 28 28 50 27Z"),
    "box": _shape("M30 29 69 27Q85 26 85 42L87 77Q87 92 71 92L29 94Q14 93 15 78V44Q14 29 30 29Z"),
    "pear": _shape("M50 27C71 26 80 37 82 55 98 75 86 94 50 93S2 76 18 55C20 38 29 28 50 27Z"),
    "jelly": _shape(
        "M50 27C74 26 85 41 85 60L88 88Q81 98 72 90 61 99 51 91 39 99 29 90 19 98 12 88L15 60"
        "C15 41 27 28 50 27Z"
    ),
    "eared": _shape("M20 53C1 47 1 75 21 71ZM80 52C99 46 99 74 79 70Z")
    + _shape("M50 27C72 26 83 39 83 59 83 81 70 94 50 94S17 82 17 60C17 40 28 28 50 27Z"),
    "furry": _shape(
        "M50 27C71 26 83 37 85 54L94 63 86 67 91 77 81 79Q72 94 50 93T19 80L9 78 14 68 6 63 15 55"
        "C17 38 29 28 50 27Z"
    ),
    "cloud": _shape(
        "M50 27Q80 25 83 47C95 51 95 67 86 72 89 85 76 93 66 89 58 98 42 98 35 89"
        " 23 93 11 85 14 73 4 66 6 51 17 48Q21 27 50 27Z"
    ),
    "acorn": _shape("M49 27C76 26 89 35 88 54 87 76 68 95 51 95S13 77 12 55C11 37 24 28 49 27Z"),
}

HAIR = {
    "spikes": Hair(
        front=_shape("M16 46 9 26 26 27 27 9 43 20 54 4 62 20 78 10 76 28 91 28 84 45Q50 29 16 46Z")
    ),
    "curls": Hair(
        front=_shape(
            "M17 46C4 42 7 24 20 24 19 11 34 6 42 13 49 2 66 5 67 15 79 10 88 20 83 28"
            " 96 31 93 47 82 46Q74 47 70 38 60 44 51 37 41 44 31 38 27 47 17 46Z"
        )
    ),
    "quiff": Hair(
        front=_shape(
            "M16 48C7 23 28 10 50 12Q70 14 82 5 87 16 79 25 89 33 84 47L73 35Q52 44 28 37Z"
        )
        + _line("M38 27Q52 28 63 24")
    ),
    "fringe": Hair(
        front=_shape("M12 49C8 26 28 16 50 16S92 25 88 48L68 41 64 32 60 40 38 41 33 33 30 42Z")
        + _line("M50 16Q50 7 60 6")
    ),
    "buns": Hair(
        behind=_shape(_ring(21, 23, 13) + _ring(79, 22, 13)),
        front=_shape("M15 49C14 30 30 23 50 23S86 29 85 48Q60 46 50 33 40 46 15 49Z"),
    ),
    "topknot": Hair(
        behind=_shape(_ring(52, 16, 12)),
        front=_shape("M15 50C13 31 29 23 50 23S87 30 85 49Q73 45 68 34 44 45 15 50Z"),
    ),
    "crest": Hair(
        front=_shape("M37 36Q24 26 28 12L39 21Q39 8 51 3L54 17Q62 7 76 8L68 21 78 22Q67 45 37 36Z")
    ),
    "cat": Hair(behind=_shape("M18 50Q10 27 15 10 35 14 46 32ZM54 32Q66 13 86 9 90 27 82 50Z")),
    "rabbit": Hair(
        behind=_shape("M28 38C8 2 44-9 45 34ZM55 34C54 8 70 1 84 9Q95 17 91 27L76 20 72 38Z")
    ),
    "horns": Hair(
        behind=_shape("M24 44Q3 33 14 9 20 25 38 29ZM62 29Q80 24 85 8 97 32 76 44Z", PAPER),
        front=_shape("M37 33 38 19 46 24 52 14 57 24 65 20 63 33Q50 41 37 33Z"),
    ),
    "feelers": Hair(
        behind=_line("M40 32Q39 21 30 16M60 32Q61 19 70 14")
        + _shape(_ring(26, 14, 8) + _ring(74, 13, 8))
    ),
    "sprout": Hair(
        behind=_line("M50 32V19")
        + _shape("M50 21Q28 26 23 8 46 2 50 21ZM51 19Q55 0 80 6 75 25 51 19Z")
    ),
    "beanie": Hair(
        behind=_shape(_ring(53, 10, 7), PAPER),
        front=_shape("M19 38C20 8 80 6 81 37Z")
        + _shape("M15 35Q50 24 85 34L86 45Q50 35 14 46Z", PAPER),
    ),
    "cap": Hair(
        front=_shape("M17 42C14 7 76 3 79 36Z")
        + _shape("M16 43Q58 26 92 33 98 42 85 44 55 36 16 43Z")
        + _line("M46 14V9")
    ),
    "headphones": Hair(
        behind=_shape("M11 55C5 0 95-2 89 54H81C83 11 17 12 19 55Z"),
        front=_shape("M19 46C1 43 0 75 19 73ZM81 45C99 42 100 74 81 72Z"),
    ),
    "bow": Hair(
        front=_shape("M58 24Q43 4 34 12T36 37ZM58 24Q80 10 85 21T74 43Z")
        + _shape(_ring(58, 25, 7), PAPER)
    ),
}

_WHITES = _shape(_ring(37, 56, 10) + _ring(63, 55, 10))

EYES = {
    "beads": _dots("M36 54v4M64 53v4", 10) + _dots("M35 53h.1M63 52h.1", 3, PAPER),
    "wide": _WHITES + _dots("M39 57h.1M61 56h.1", 8),
    "glancing": _WHITES + _dots("M41 55h.1M67 54h.1", 8),
    "odd": _shape(_ring(36, 55, 12) + _ring(65, 57, 8)) + _dots("M38 56h.1M64 57h.1", 7),
    "single": _shape(_ring(50, 55, 13)) + _dots("M51 55h.1", 12) + _dots("M49 53h.1", 4, PAPER),
    "winking": _shape(_ring(36, 56, 10)) + _dots("M38 56h.1", 8) + _line("M70 50 58 56 71 60"),
    "laughing": _line("M28 59Q35 44 43 59M57 58Q65 43 72 58"),
    "spectacles": _shape("M24 48 46 47V62Q35 67 25 62ZM55 47 77 48 76 62Q65 66 55 61Z")
    + _line("M46 53h9")
    + _dots("M36 56h.1M65 55h.1", 7),
    "shades": _shape("M23 50 77 48C77 68 55 68 53 54H47C46 68 24 70 23 50Z", INK)
    + _dots("M31 58l4-4M61 57l4-4", 2, PAPER),
    "three": _shape(_ring(31, 59, 8) + _ring(69, 58, 8) + _ring(50, 52, 9))
    + _dots("M32 59h.1M50 53h.1M68 58h.1", 6),
}

_TONGUE = PAINTS["pink"]

MOUTHS = {
    "smile": _line("M35 73Q50 87 66 72"),
    "laugh": _shape("M36 73 65 72C63 90 39 90 36 73Z", INK) + _dots("M47 82h7", 5, _TONGUE),
    "grin": _shape("M33 73Q50 75 68 72C63 89 38 89 33 73Z"),
    "cheeky": _shape("M48 78C47 91 63 90 61 76Z", _TONGUE) + _line("M35 73Q50 83 66 73"),
    "smirk": _line("M40 79Q56 83 65 73M62 71l6 4"),
    "whiskered": _line("M35 75Q42 85 50 74 58 85 65 74"),
    "gasp": _dots("M51 77v2", 12) + _dots("M50 81h2", 4, _TONGUE),
    "fangs": '<path d="M38 76 42 85 47 78M54 78 59 84 63 75" stroke-width="2.5"/>'
    + _line("M33 73Q50 82 68 72"),
    "tooth": _shape("M35 73 66 72C65 89 37 90 35 73Z", INK) + _dots("M45 76v1h2v-1", 4, PAPER),
    "small": _line("M43 76Q50 83 58 75"),
}

CHEEKS = {
    "plain": "",
    "rosy": _dots("M24 71h2M75 70h2", 7, "currentColor"),
    "freckled": _dots("M23 70h.1M28 72h.1M24 75h.1M77 69h.1M73 71h.1M77 74h.1", 2),
}

# The eyes, the hair and the head stay, so that everyone still knows who it is.
MOODS = {
    "cheers": Mood(
        _shape("M29 70Q50 74 72 69C70 96 32 97 29 70Z", INK)
        + _dots("M45 85h11", 7, _TONGUE)
        + _dots("M38 74Q50 76 63 73", 3, PAPER),
        _line("M20 72Q6 62 8 42M80 71Q94 61 92 41") + _shape(_ring(9, 36, 6) + _ring(91, 35, 6)),
    ),
    "sags": Mood(
        _line("M35 84Q50 68 66 83")
        + _shape("M25 65C18 75 20 81 25 81S32 75 25 65Z", PAINTS["blue"])
    ),
}
