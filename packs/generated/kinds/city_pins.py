"""Tap the map where a city is."""

from functools import cache

from packs.generated.drawing import HEIGHT, RED, tag
from packs.generated.kind import LEVELS, Kind, Ladder, Language, Puzzle
from packs.generated.maps import NATURAL_EARTH, pin, region_map, region_of
from packs.generated.places import CLDR, GEONAMES, City, cities, city_and_country

# In shares of the map's height. On a phone even the least is a fingertip across.
TOLERANCES = (0.1, 0.09, 0.08, 0.075, 0.07, 0.07, 0.07)
INSTRUCTION = {"en": "Find this city on the map.", "ru": "Найдите этот город на карте."}


@cache
def subjects(language: Language) -> Ladder:
    return [
        [subject for subject, city in _by_subject().items() if city.level[language] == level]
        for level in range(1, LEVELS + 1)
    ]


def ask(subject: str, language: Language) -> Puzzle:
    city = _by_subject()[subject]
    region, tolerance = region_of(city.place), TOLERANCES[city.level[language] - 1]
    frame = region.frame
    x, y = frame.spot(city.place)
    target = tag("circle", cx=x, cy=y, r=tolerance * HEIGHT, fill=RED, fill_opacity=0.35)
    km = round(tolerance * frame.height_km / 10) * 10
    return Puzzle(
        text=f"{INSTRUCTION[language]}\n{city_and_country(city, language)}",
        picture=region_map(region),
        form="point",
        right=(f"{x / frame.width:.4f},{y / HEIGHT:.4f},{frame.width / HEIGHT:.4f}",),
        deviation=tolerance,
        answer_picture=region_map(region, target, pin((x, y))),
        comment={
            "en": f"Anywhere within about {km} km counts.",
            "ru": f"Засчитывается промах примерно до {km} км.",
        }[language],
    )


@cache
def _by_subject() -> dict[str, City]:
    """A capital goes by its country's code, so that a game does not ask for its name as well."""
    return {city.country if city.capital else name: city for name, city in cities().items()}


KINDS = (
    Kind(
        key="city_pins",
        group="maps",
        name={"en": "Find the city on the map", "ru": "Город на карте"},
        titles={
            "en": ("Put it on the map", "X marks the spot", "Drop a pin", "You are here"),
            "ru": ("Пальцем в карту", "Метод тыка", "Поставьте точку"),
        },
        subjects=subjects,
        ask=ask,
        credits=(GEONAMES, NATURAL_EARTH, CLDR),
    ),
)
