"""The all-time table."""

from collections.abc import Iterable, Mapping
from typing import Any

from django.db.models import Count, F, Max, Q, QuerySet
from django.db.models.functions import Coalesce
from msgspec import Struct

from history.models import NOBODY, Result


class Standing(Struct, frozen=True):
    name: str
    wins: int
    games: int
    record: int


def totals() -> QuerySet[Result, Any]:
    """A row per person, by wins and then by record."""
    return (
        Result.objects.exclude(person=NOBODY)
        .values("person")
        .annotate(
            wins=Count("match", filter=Q(winner=True), distinct=True),
            games=Count("match", distinct=True),
            record=Max("score"),
        )
        .order_by("-wins", "-record", "person")
    )


def shown_names(results: QuerySet[Result]) -> dict[str, str]:
    """Each person's name as last typed. A merged spelling shows only if no other is left."""
    own_spelling = Max("pk", filter=Q(spelling=F("person")))
    people = results.exclude(person=NOBODY)
    latest = people.values("person").annotate(latest=Coalesce(own_spelling, Max("pk")))
    rows = Result.objects.filter(pk__in=latest.values("latest")).order_by("person")
    return dict(rows.values_list("person", "name"))


def named(rows: Iterable[Mapping[str, Any]]) -> list[Standing]:
    """Rows of `totals`, under their people's names."""
    rows = list(rows)
    shown = shown_names(Result.objects.filter(person__in=[row["person"] for row in rows]))
    return [
        Standing(shown[row["person"]], row["wins"], row["games"], row["record"])
        for row in rows
        # An undo may withdraw a game between the two queries.
        if row["person"] in shown
    ]
