"""The kinds of game that the history tells apart. Only the quiz has records and a log to show."""

from django.urls import reverse
from django.utils.translation import gettext as _
from msgspec import Struct

from games import words
from games.engine.catalog import GAMES, TABLE_GAMES

QUIZ = "quiz"


class Kind(Struct, frozen=True):
    key: str

    @property
    def scored(self) -> bool:
        return self.key == QUIZ

    @property
    def has_points(self) -> bool:
        return self.scored or (self.key in TABLE_GAMES and words.of(self.key).has_points)

    @property
    def title(self) -> str:
        if self.key in TABLE_GAMES:
            return str(words.of(self.key).title)
        return _("Quiz") if self.scored else self.key

    @property
    def url(self) -> str:
        return reverse("history", query=None if self.scored else {"game": self.key})


KINDS = {key: Kind(key) for key in GAMES}
