"""SVG pictures. Letters are outlines, so a picture holds no text and needs no font on the TV."""

from collections.abc import Iterable
from functools import cache

from msgspec import Struct

from packs.generated import extracts

Point = tuple[float, float]

WIDTH, HEIGHT = 800, 600
INK, PAPER, SHADE, NIGHT = "#17133a", "#fffaf0", "#efe7d6", "#1f1b66"
YELLOW, PINK, GREEN, RED = "#ffd23f", "#ff7eb6", "#4ade80", "#ff6b5e"
BLUE, ORANGE, VIOLET, WHITE = "#5cc8ff", "#ff9f43", "#c3a1ff", "#ffffff"


class Glyph(Struct, frozen=True, array_like=True):
    """In units of which a capital letter is `CAPITAL` high, with y pointing up."""

    advance: int
    outline: str


CAPITAL = 705


def picture(*parts: str, ground: str = PAPER, width: int = WIDTH, height: int = HEIGHT) -> str:
    return tag(
        "svg",
        tag("rect", width=width, height=height, fill=ground),
        *parts,
        xmlns="http://www.w3.org/2000/svg",
        width=width,
        height=height,
        viewBox=f"0 0 {width} {height}",
        stroke_linecap="round",
        stroke_linejoin="round",
    )


def tag(name: str, *children: str, **attributes: str | float) -> str:
    """`stroke_width` stands for stroke-width."""
    written = "".join(
        f' {key.replace("_", "-")}="{value if isinstance(value, str) else _short(value)}"'
        for key, value in attributes.items()
    )
    return f"<{name}{written}>{''.join(children)}</{name}>" if children else f"<{name}{written}/>"


def line(points: Iterable[Point], colour: str = INK, width: float = 6) -> str:
    return tag("polyline", points=_listed(points), fill="none", stroke=colour, stroke_width=width)


def polygon(points: Iterable[Point], fill: str, edge: float = 6) -> str:
    return tag("polygon", points=_listed(points), fill=fill, stroke=INK, stroke_width=edge)


def circle(centre: Point, radius: float, fill: str, edge: float = 0) -> str:
    x, y = centre
    return tag("circle", cx=x, cy=y, r=radius, fill=fill, stroke=INK, stroke_width=edge)


def letters(text: str, centre: Point, height: float, colour: str = INK) -> str:
    """`height` is a capital's."""
    outlines, along = [], 0
    for glyph in (_glyphs()[letter] for letter in text):
        outlines.append(tag("path", d=glyph.outline, transform=f"translate({along})"))
        along += glyph.advance
    scale = height / CAPITAL
    left, base = centre[0] - along * scale / 2, centre[1] + height / 2
    place = f"matrix({scale:.4f} 0 0 {-scale:.4f} {_short(left)} {_short(base)})"
    return tag("g", *outlines, transform=place, fill=colour)


@cache
def _glyphs() -> dict[str, Glyph]:
    return extracts.read("letters.json", dict[str, Glyph])


def _listed(points: Iterable[Point]) -> str:
    return " ".join(f"{_short(x)},{_short(y)}" for x, y in points)


def _short(number: float) -> str:
    return f"{round(number, 2):g}"
