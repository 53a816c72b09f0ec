"""Name the country from its outline."""

from functools import cache, partial
from random import Random

from packs.generated import extracts
from packs.generated.drawing import BLUE, GREEN, INK, ORANGE, PINK, VIOLET, YELLOW, picture
from packs.generated.kind import Kind, Language, Puzzle
from packs.generated.maps import NATURAL_EARTH, locator, stored_path
from packs.generated.places import CLDR, countries, country_names, ladder_in, mistaken_for

# From this level up, a shape alone is too little to go on.
HINTED = 5
PARTS = {
    "AF": {"en": "It is in Africa.", "ru": "Она в Африке."},
    "AS": {"en": "It is in Asia.", "ru": "Она в Азии."},
    "EU": {"en": "It is in Europe.", "ru": "Она в Европе."},
    "NA": {
        "en": "It is in Central America or the Caribbean.",
        "ru": "Она в Центральной Америке или на Карибах.",
    },
    "OC": {"en": "It is in Oceania.", "ru": "Она в Океании."},
    "SA": {"en": "It is in South America.", "ru": "Она в Южной Америке."},
}


def ask(code: str, language: Language) -> Puzzle:
    lines = [{"en": "Which country has this shape?", "ru": "У какой страны такие очертания?"}]
    if any(code in level for level in ladder_in("outlines.toml", language)[HINTED - 1 :]):
        lines.append(PARTS[countries()[code].continent])
    colour = Random(code).choice((YELLOW, PINK, GREEN, BLUE, ORANGE, VIOLET))
    return Puzzle(
        text="\n".join(line[language] for line in lines),
        picture=picture(stored_path(_outlines()[code], fill=colour, stroke=INK, stroke_width=4)),
        right=country_names(code, language),
        wrong=mistaken_for(code, language),
        answer_picture=locator(code),
    )


@cache
def _outlines() -> dict[str, str]:
    return extracts.read("outlines.json", dict[str, str])


KINDS = (
    Kind(
        key="outlines",
        group="maps",
        name={"en": "Outlines of countries", "ru": "Очертания стран"},
        titles={
            "en": ("Borderline cases", "The shape of nations", "Shaping up"),
            "ru": ("Контурные карты", "Страна в общих чертах", "Знакомый силуэт"),
        },
        subjects=partial(ladder_in, "outlines.toml"),
        ask=ask,
        credits=(NATURAL_EARTH, CLDR),
    ),
)
