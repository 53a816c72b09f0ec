"""The face and the colour that go with a name."""

import hashlib
from dataclasses import dataclass

from django.urls import reverse

from history import names
from history.characters import parts

COLOURS = ("pink", "blue", "orange", "violet", "yellow", "mint", "red", "green")


@dataclass(frozen=True)
class Character:
    colour: str

    @property
    def url(self) -> str:
        return reverse("character", args=[self.colour])

    def svg(self) -> str:
        return (
            '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" fill="white" stroke="black">'
            f"{parts.HEADS[0]}{parts.EYES[0]}{parts.MOUTHS[0]}{parts.HAIR[0]}</svg>"
        )


def of(name: str) -> Character:
    digest = hashlib.sha256(names.key(name).encode()).digest()
    return Character(COLOURS[digest[0] % len(COLOURS)])
