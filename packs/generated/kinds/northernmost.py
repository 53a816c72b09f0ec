"""Which of four cities is furthest north? scripts/open_data/contests.py deals the fours."""

from functools import cache
from random import Random
from string import ascii_uppercase

from packs.generated import extracts
from packs.generated.drawing import RED, WHITE, WIDTH, YELLOW, circle, letters, line
from packs.generated.kind import Kind, Ladder, Language, Puzzle
from packs.generated.maps import NATURAL_EARTH, world_map, world_spot
from packs.generated.places import CLDR, GEONAMES, City, cities, city_and_country

QUESTION = {"en": "Which city is furthest north?", "ru": "Какой город севернее всех?"}


@cache
def subjects(language: Language) -> Ladder:
    return extracts.read("northernmost.json", dict[Language, list[list[str]]])[language]


def ask(subject: str, language: Language) -> Puzzle:
    four = [cities()[name] for name in subject.split("/")]
    Random(subject).shuffle(four)
    ranking = sorted(four, key=lambda city: city.place[1], reverse=True)
    return Puzzle(
        text=QUESTION[language],
        options=tuple(city_and_country(city, language) for city in four),
        right=(city_and_country(ranking[0], language),),
        answer_picture=_parallel(four, ranking[0]),
        comment=", ".join(f"{city.name[language]} {_latitude(city, language)}" for city in ranking),
    )


def _parallel(four: list[City], winner: City) -> str:
    """The winner's, with each city under its option's letter."""
    _x, y = world_spot(winner.place)
    marks = [line(((0, y), (WIDTH, y)), RED, 2)]
    for label, city in sorted(
        zip(ascii_uppercase, four, strict=False), key=lambda pair: pair[1].place[1]
    ):
        spot = world_spot(city.place)
        marks += circle(spot, 11, YELLOW if city is winner else WHITE, 2), letters(label, spot, 12)
    return world_map(*marks)


def _latitude(city: City, language: Language) -> str:
    degrees = f"{abs(city.place[1]):.1f}°"
    if language == "en":
        return f"{degrees} {'N' if city.place[1] > 0 else 'S'}"
    return f"{degrees.replace('.', ',')} {'с.' if city.place[1] > 0 else 'ю.'} ш."


KINDS = (
    Kind(
        key="northernmost",
        group="maps",
        name={"en": "The city furthest north", "ru": "Самый северный город"},
        titles={
            "en": ("True north", "Latitude problem", "Northern exposure"),
            "ru": ("Курс на север", "Широта взглядов", "На севере диком"),
        },
        subjects=subjects,
        ask=ask,
        credits=(GEONAMES, NATURAL_EARTH, CLDR),
        suits_a_final=False,
    ),
)
