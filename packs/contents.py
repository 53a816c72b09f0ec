"""What a list says of a pack or a game: its themes, its length, and how much is unplayed."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from django.db.models import Count, Q, QuerySet
from msgspec import Struct

from packs.editing.blanks import written_questions
from packs.models import Pack, Theme

# A hosted game's usual pace, with the choosing, the reading and the talk. It is an estimate.
QUESTION_SECONDS = 50
FINAL_SECONDS = 180
ROUNDED_TO_MINUTES = 5
THEMES_NAMED = 40


class Tally(NamedTuple):
    """Of one theme. `final` is the id of its round if that is a final."""

    theme: int
    pack: int
    name: str
    final: int | None
    unchecked: bool
    questions: int
    played: int


class Contents(Struct, frozen=True):
    themes: list[Tally] = []

    @property
    def questions(self) -> int:
        return sum(theme.questions for theme in self.themes)

    @property
    def played(self) -> int:
        return sum(theme.played for theme in self.themes)

    @property
    def unplayed(self) -> int:
        return self.questions - self.played

    @property
    def minutes(self) -> int:
        """A final plays one question, however many themes it has."""
        asked = sum(theme.questions for theme in self.themes if theme.final is None)
        finals = {theme.final for theme in self.themes} - {None}
        seconds = asked * QUESTION_SECONDS + len(finals) * FINAL_SECONDS
        return max(round(seconds / 60 / ROUNDED_TO_MINUTES), 1) * ROUNDED_TO_MINUTES

    @property
    def unchecked(self) -> int:
        return sum(theme.unchecked for theme in self.themes)

    @property
    def named(self) -> list[Tally]:
        return [theme for theme in self.themes if theme.name][:THEMES_NAMED]


def of_packs(packs: Iterable[Pack]) -> list[tuple[Pack, Contents]]:
    packs = list(packs)
    by_pack = defaultdict(list)
    for tally in tallies(Theme.objects.filter(round__pack__in=packs)):
        by_pack[tally.pack].append(tally)
    return [(pack, Contents(by_pack[pack.pk])) for pack in packs]


def tallies(themes: QuerySet[Theme]) -> list[Tally]:
    """In their packs' order. Gaps and blank cells do not count, nor a theme with nothing else."""
    questions = written_questions().filter(theme__in=themes).order_by().values_list("theme")
    counted = questions.annotate(Count("pk"), seen=Count("pk", filter=Q(played=True)))
    counts = {theme: (count, seen) for theme, count, seen in counted}
    ordered = themes.order_by("round__position", "round", "position", "pk")
    rows = ordered.values_list("pk", "round__pack", "name", "round", "round__final", "unchecked")
    return [
        Tally(pk, pack, name, round_id if final else None, unchecked, *counts[pk])
        for pk, pack, name, round_id, final, unchecked in rows
        if pk in counts
    ]
