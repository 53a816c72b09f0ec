"""Name the country from its flag."""

from functools import cache, partial

from packs.generated import extracts
from packs.generated.drawing import picture, tag
from packs.generated.kind import Kind, Language, Puzzle
from packs.generated.places import CLDR, country_names, ladder_in, mistaken_for

# No flag has this colour, so every flag's edge shows on it.
WALL = "#c9c2dc"


def hoisted(flag: str) -> str:
    """An inner svg clips what a flag draws beyond its edges."""
    linking = {"xmlns:xlink": "http://www.w3.org/1999/xlink"}
    plain = {"stroke_linecap": "butt", "stroke_linejoin": "miter"}
    return tag(
        "svg", flag, x=40, y=30, width=720, height=540, viewBox="0 0 640 480", **plain, **linking
    )


def ask(code: str, language: Language) -> Puzzle:
    return Puzzle(
        text={"en": "Which country has this flag?", "ru": "У какой страны такой флаг?"}[language],
        picture=picture(hoisted(_flags()[code]), ground=WALL),
        right=country_names(code, language),
        wrong=mistaken_for(code, language),
    )


@cache
def _flags() -> dict[str, str]:
    return extracts.read("flags.json", dict[str, str])


KINDS = (
    Kind(
        key="flags",
        group="maps",
        name={"en": "Flags", "ru": "Флаги"},
        titles={
            "en": ("Fun with flags", "Flying colours", "Pole position", "Flag it up"),
            "ru": ("Флаг вам в руки", "Все флаги в гости", "Равнение на флаг"),
        },
        subjects=partial(ladder_in, "flags.toml"),
        ask=ask,
        credits=("Flags: flag-icons, by Panayiotis Lipiridis (MIT)", CLDR),
    ),
)
