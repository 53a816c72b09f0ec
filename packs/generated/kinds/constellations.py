"""Name the constellation from its figure and a clue."""

from collections.abc import Callable
from functools import cache
from math import atan2, cos, degrees, hypot, radians, sin
from random import Random

from msgspec import Struct

from packs.generated import extracts
from packs.generated.drawing import (
    BLUE,
    HEIGHT,
    NIGHT,
    WHITE,
    WIDTH,
    YELLOW,
    Point,
    circle,
    line,
    picture,
)
from packs.generated.kind import LEVELS, Kind, Ladder, Language, Puzzle, Words
from packs.generated.projection import Degrees, flatten

QUESTION = {"en": "Which constellation is this?", "ru": "Что это за созвездие?"}
ZODIAC = ("Ari", "Tau", "Gem", "Cnc", "Leo", "Vir", "Lib", "Sco", "Sgr", "Cap", "Psc")
MARGIN = 60


class Constellation(Struct, frozen=True):
    level: int
    english: str
    clue: Words
    answers: dict[Language, tuple[str, ...]] = {}
    rivals: tuple[str, ...] = ()


class Figure(Struct, frozen=True):
    russian: str
    lines: list[list[Degrees]]


def subjects(_language: Language) -> Ladder:
    return [
        [code for code, one in _constellations().items() if one.level == level]
        for level in range(1, LEVELS + 1)
    ]


def ask(code: str, language: Language) -> Puzzle:
    one = _constellations()[code]
    wrong = one.rivals if one.answers else ()
    return Puzzle(
        text=f"{QUESTION[language]}\n{one.clue[language]}",
        picture=_sky(_figures()[code]),
        right=_names(code, language),
        wrong=tuple(name for rival in wrong for name in _names(rival, language)),
        options=() if one.answers else tuple(_names(each, language)[0] for each in _options(code)),
    )


def _names(code: str, language: Language) -> tuple[str, ...]:
    one = _constellations()[code]
    shown = {"en": one.english, "ru": _figures()[code].russian}[language]
    return shown, *one.answers.get(language, ())


def _options(code: str) -> list[str]:
    """Signs of the zodiac stand only among themselves, or the one familiar name would stand out."""
    rng, barred = Random(code), (code, *_constellations()[code].rivals)
    peers = [one for one in _constellations() if (one in ZODIAC) == (code in ZODIAC)]
    options = rng.sample([one for one in peers if one not in barred], 3)
    options.insert(subjects("en")[_constellations()[code].level - 1].index(code) % 4, code)
    return options


def _sky(figure: Figure) -> str:
    joined = [star for stroke in figure.lines for star in stroke]
    spot = _fitted(joined)
    strokes = (line(map(spot, stroke), BLUE, 4) for stroke in figure.lines)
    stars = []
    for place, magnitude in _stars().values():
        x, y = spot(place)
        if place not in joined and 0 < x < WIDTH and 0 < y < HEIGHT:
            stars.append(circle((x, y), _radius(magnitude) / 2.5, WHITE))
    magnitudes = dict(_stars().values())
    for place in dict.fromkeys(joined):
        stars.append(circle(spot(place), _radius(magnitudes.get(place, 5)), YELLOW))
    return picture(*strokes, *stars, ground=NIGHT)


def _radius(magnitude: float) -> float:
    return 17 - 2.6 * magnitude


def _fitted(stars: list[Degrees]) -> Callable[[Degrees], Point]:
    """We see the sky from within, so east is on the left."""
    centre = _middle(stars)
    across, down = zip(*(flatten(star, centre) for star in stars), strict=True)
    scale = min(
        (WIDTH - 2 * MARGIN) / (max(across) - min(across)),
        (HEIGHT - 2 * MARGIN) / (max(down) - min(down)),
    )
    middle = (max(across) + min(across)) / 2, (max(down) + min(down)) / 2

    def spot(place: Degrees) -> Point:
        x, y = flatten(place, centre)
        return WIDTH / 2 - (x - middle[0]) * scale, HEIGHT / 2 + (y - middle[1]) * scale

    return spot


def _middle(stars: list[Degrees]) -> Degrees:
    angles = [(radians(along), radians(up)) for along, up in stars]
    x = sum(cos(up) * cos(along) for along, up in angles)
    y = sum(cos(up) * sin(along) for along, up in angles)
    z = sum(sin(up) for _along, up in angles)
    return degrees(atan2(y, x)), degrees(atan2(z, hypot(x, y)))


@cache
def _constellations() -> dict[str, Constellation]:
    return extracts.read("constellations.toml", dict[str, Constellation])


@cache
def _figures() -> dict[str, Figure]:
    return extracts.read("constellations.json", dict[str, Figure])


@cache
def _stars() -> dict[str, tuple[Degrees, float]]:
    """Each one's place and magnitude."""
    return extracts.read("stars.json", dict[str, tuple[Degrees, float]])


KINDS = (
    Kind(
        key="constellations",
        group="science",
        name={"en": "Constellations", "ru": "Созвездия"},
        titles={
            "en": ("Written in the stars", "Star quality", "An all-star cast"),
            "ru": ("Звёзды сошлись", "Звёздный час", "Через тернии к звёздам"),
        },
        subjects=subjects,
        ask=ask,
        credits=("Stars and figures: d3-celestial, by Olaf Frohn (BSD 3-Clause)",),
    ),
)
