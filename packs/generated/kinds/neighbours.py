"""Name the country from its land neighbours, which stand round it as they do on the map."""

import textwrap
from functools import cache, partial

from msgspec import Struct

from packs.generated import extracts
from packs.generated.drawing import (
    BLUE,
    GREEN,
    HEIGHT,
    INK,
    ORANGE,
    PINK,
    VIOLET,
    WIDTH,
    YELLOW,
    Point,
    circle,
    letters,
    line,
    picture,
    tag,
)
from packs.generated.kind import Kind, Language, Puzzle
from packs.generated.maps import NATURAL_EARTH, locator
from packs.generated.places import (
    CLDR,
    GEONAMES,
    country_name,
    country_names,
    ladder_in,
    mistaken_for,
)

MIDDLE = (WIDTH / 2, HEIGHT / 2)
# Clockwise from the east.
SEATS = ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1))
COLOURS = (BLUE, PINK, GREEN, ORANGE, VIOLET)
CARD_WIDTH, CARD_HEIGHT = 248, 130

ONE = {
    "en": "Which country has only this land neighbour?",
    "ru": "Какая страна граничит по суше только с этой страной?",
}
ALL = {
    "en": "Which country has just these land neighbours?",
    "ru": "Какая страна граничит по суше только с этими странами?",
}
SOME = {
    "en": "Which country borders these, among others?",
    "ru": "Какая страна граничит, в числе прочих, с этими странами?",
}


class Neighbours(Struct, frozen=True):
    seats: dict[str, int]
    whole: bool


def ask(code: str, language: Language) -> Puzzle:
    neighbours = _neighbours()[code]
    names = {seat: country_name(other, language) for other, seat in neighbours.seats.items()}
    wording = SOME if not neighbours.whole else ALL if len(names) > 1 else ONE
    return Puzzle(
        text=f"{wording[language]}\n{', '.join(sorted(names.values()))}",
        picture=_ring(names),
        right=country_names(code, language),
        wrong=mistaken_for(code, language),
        answer_picture=locator(code),
    )


def _ring(names: dict[int, str]) -> str:
    spokes, cards = [], []
    for turn, (seat, name) in enumerate(sorted(names.items())):
        across, down = SEATS[seat]
        centre = (MIDDLE[0] + across * 264, MIDDLE[1] + down * 205)
        spokes.append(line((MIDDLE, centre)))
        cards.append(_card(name, centre, COLOURS[turn % len(COLOURS)]))
    return picture(*spokes, *cards, circle(MIDDLE, 80, YELLOW, edge=6), letters("?", MIDDLE, 80))


def _card(name: str, centre: Point, colour: str) -> str:
    x, y = centre
    rows = textwrap.wrap(name, 12, break_long_words=False)
    height = min(32, 250 / max(map(len, rows)))
    top = y - (len(rows) - 1) * height * 0.75
    size = {"width": CARD_WIDTH, "height": CARD_HEIGHT, "rx": 20, "stroke_width": 5}
    card = tag("rect", x=x - CARD_WIDTH / 2, y=y - CARD_HEIGHT / 2, fill=colour, stroke=INK, **size)
    return card + "".join(
        letters(row, (x, top + number * height * 1.5), height) for number, row in enumerate(rows)
    )


@cache
def _neighbours() -> dict[str, Neighbours]:
    return extracts.read("neighbours.json", dict[str, Neighbours])


KINDS = (
    Kind(
        key="neighbours",
        group="maps",
        name={"en": "A country from its neighbours", "ru": "Страна по соседям"},
        titles={
            "en": ("Love thy neighbour", "The country next door", "Over the fence"),
            "ru": ("Скажи, кто твой сосед", "Замечательный сосед", "Страна в окружении"),
        },
        subjects=partial(ladder_in, "neighbours.toml"),
        ask=ask,
        credits=(GEONAMES, NATURAL_EARTH, CLDR),
    ),
)
