"""Which of four countries is the biggest? scripts/open_data/contests.py deals the fours."""

from functools import cache
from random import Random

from packs.generated import extracts
from packs.generated.drawing import BLUE, INK, WIDTH, YELLOW, letters, picture, tag
from packs.generated.kind import Kind, Ladder, Language, Puzzle
from packs.generated.places import CLDR, GEONAMES, countries, country_name

QUESTION = {
    "en": "Which country is the biggest by area?",
    "ru": "Какая страна больше всех по площади?",
}
LONGEST_BAR = 720


@cache
def subjects(language: Language) -> Ladder:
    return extracts.read("biggest.json", dict[Language, list[list[str]]])[language]


def ask(subject: str, language: Language) -> Puzzle:
    areas = {
        country_name(code, language): countries()[code].area_km2 for code in subject.split("/")
    }
    ranking = sorted(areas, key=areas.__getitem__, reverse=True)
    bars = (
        _bar(row, f"{name}: {_rounded(areas[name], language)}", areas[name] / areas[ranking[0]])
        for row, name in enumerate(ranking)
    )
    return Puzzle(
        text=QUESTION[language],
        options=tuple(Random(subject).sample(list(areas), len(areas))),
        right=(ranking[0],),
        answer_picture=picture(*bars),
    )


def _bar(row: int, label: str, share: float) -> str:
    top, width = 30 + row * 140, share * LONGEST_BAR
    paint = {"fill": BLUE if row else YELLOW, "stroke": INK}
    bar = tag(
        "rect",
        x=(WIDTH - width) / 2,
        y=top + 56,
        width=width,
        height=56,
        rx=8,
        stroke_width=4,
        **paint,
    )
    return letters(label, (WIDTH / 2, top + 24), min(32, 900 / len(label))) + bar


def _rounded(km2: int, language: Language) -> str:
    """To two figures: sources differ in the third."""
    figure = f"{int(float(f'{km2:.2g}')):,}"
    return {"en": f"{figure} sq km", "ru": f"{figure.replace(',', ' ')} кв. км"}[language]


KINDS = (
    Kind(
        key="biggest",
        group="maps",
        name={"en": "The biggest country", "ru": "Самая большая страна"},
        titles={
            "en": ("The bigger picture", "Room to roam", "Area of expertise"),
            "ru": ("Широка страна", "Большая разница", "Вопрос жилплощади"),
        },
        subjects=subjects,
        ask=ask,
        credits=(GEONAMES, CLDR),
        suits_a_final=False,
    ),
)
