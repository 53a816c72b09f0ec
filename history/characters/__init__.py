"""The face and the colour that go with a name."""

import hashlib
import zlib
from collections.abc import Collection
from functools import lru_cache

from django.urls import reverse
from msgspec import Struct
from msgspec.structs import astuple, replace

from history import names
from history.characters import features

COLOURS = tuple(features.PAINTS)
TILTS = {"left": -4, "right": 4}


class Character(Struct, frozen=True):
    """`colour` is the head's and the player's, and `dye` the hair's. Both are CSS class names."""

    colour: str
    head: str
    eyes: str
    mouth: str
    cheeks: str
    hair: str
    dye: str
    tilt: str
    mood: str = ""

    @property
    def url(self) -> str:
        return _address(self)

    def svg(self) -> str:
        """A sticker: the outline is drawn twice, first wide in white, to show on any ground."""
        hair = features.HAIR[self.hair]
        mood = features.MOODS.get(self.mood, features.Mood(features.MOUTHS[self.mouth]))
        face = features.CHEEKS[self.cheeks] + features.EYES[self.eyes] + mood.mouth
        return (
            '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-5 -5 110 110"'
            f' color="{features.PAINTS[self.dye]}" stroke-linecap="round" stroke-linejoin="round">'
            f'<g transform="rotate({TILTS[self.tilt]} 50 55)" stroke="{features.INK}"'
            ' stroke-width="4.2">'
            f'<use href="#a" stroke="{features.PAPER}" stroke-width="11"/>'
            f'<g id="a" fill="currentColor">{hair.behind}'
            f'<g fill="{features.PAINTS[self.colour]}">{mood.arms}{features.HEADS[self.head]}</g>'
            f"{hair.front}</g>"
            f'<g fill="{features.PAPER}" stroke-width="3.7">{face}</g></g></svg>'
        )


@lru_cache(maxsize=4096)
def of(name: str, colour: str = "", look: int = 0, mood: str = "") -> Character:
    """In the name's own colour, unless another is given. Each `look` is another face."""
    seed = f"{names.key(name)}\n{look}" if look else names.key(name)
    digest = iter(hashlib.sha256(seed.encode()).digest())

    def pick(choices: Collection[str]) -> str:
        return list(choices)[next(digest) % len(choices)]

    own = pick(COLOURS)
    if look and not colour:
        colour = of(name).colour
    return replace(Character(colour or own, *map(pick, _choices(colour or own))), mood=mood)


def colour_for(name: str, taken: list[str]) -> str:
    """The name's own colour if that is free, or else the next that is used least."""
    own = COLOURS.index(of(name).colour)
    return min(COLOURS[own:] + COLOURS[:own], key=taken.count)


def from_code(code: str) -> Character | None:
    """The character that an address spells out, if there is one."""
    colour, *traits = code.split("-")
    if colour not in COLOURS:
        return None
    lists = _choices(colour)
    if len(traits) > len(lists):
        lists = (*lists, features.MOODS)
    if len(traits) != len(lists):
        return None
    known = all(trait in choices for trait, choices in zip(traits, lists, strict=True))
    return Character(colour, *traits) if known else None


def _choices(colour: str) -> tuple[Collection[str], ...]:
    """In the order of the fields that follow the colour."""
    dyes = features.DYES[colour]
    return (
        features.HEADS,
        features.EYES,
        features.MOUTHS,
        features.CHEEKS,
        features.HAIR,
        dyes,
        TILTS,
    )


@lru_cache(maxsize=4096)
def _address(character: Character) -> str:
    """Browsers keep it for a year, so a redrawn part must change the address."""
    path = reverse("character", args=["-".join(filter(None, astuple(character)))])
    return f"{path}?{zlib.crc32(character.svg().encode()):x}"
