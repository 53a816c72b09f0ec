"""One thing, named in several languages. The less the names resemble the answer, the harder."""

from functools import cache

from msgspec import Struct

from packs.generated import extracts
from packs.generated.drawing import HEIGHT, WIDTH, picture
from packs.generated.emoji import CREDIT, GROUND, emoji
from packs.generated.kind import Kind, Language, Puzzle, ranked
from packs.generated.wordplay import capitalised


class Thing(Struct, frozen=True, array_like=True):
    variants: tuple[str, ...]
    clue: str
    sign: str
    names: dict[str, str]


@cache
def _things(language: Language) -> dict[str, Thing]:
    """The easiest first."""
    return extracts.read(f"translations.{language}.json", dict[str, Thing])


def _ask(word: str, language: Language) -> Puzzle:
    thing = _things(language)[word]
    instruction = {
        "en": f"{thing.clue}. What is it in English?",
        "ru": f"{thing.clue}. Как это по-русски?",
    }[language]
    names = (f"{tongue}: {name}" for tongue, name in thing.names.items())
    return Puzzle(
        text="\n".join((instruction, *names)),
        right=tuple(map(capitalised, (word, *thing.variants))),
        answer_picture=picture(emoji(thing.sign, (WIDTH / 2, HEIGHT / 2), 480), ground=GROUND),
    )


KINDS = (
    Kind(
        key="translations",
        group="words",
        name={"en": "One word in many languages", "ru": "Одно слово на разных языках"},
        titles={
            "en": ("Found in translation", "Tower of Babel", "Pardon my French", "Double Dutch"),
            "ru": ("Трудности перевода", "Вавилонская башня", "Полиглот", "Со словарём"),
        },
        subjects=lambda language: ranked(list(_things(language))),
        ask=_ask,
        credits=("Words: Unicode CLDR, Unicode License v3", CREDIT),
    ),
)
