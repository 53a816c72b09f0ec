"""The kinds of game that the history tells apart. Only the quiz has best scores and a log."""

from django.urls import reverse
from msgspec import Struct

from games import words
from games.engine.catalog import GAMES

QUIZ = "quiz"


class Kind(Struct, frozen=True):
    key: str

    @property
    def scored(self) -> bool:
        return self.key == QUIZ

    @property
    def has_points(self) -> bool:
        return self.key in GAMES and words.of(self.key).has_points

    @property
    def title(self) -> str:
        return str(words.of(self.key).title) if self.key in GAMES else self.key

    @property
    def url(self) -> str:
        return reverse("history", query=None if self.scored else {"game": self.key})


KINDS = {key: Kind(key) for key in GAMES}
