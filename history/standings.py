"""The all-time table."""

from collections.abc import Iterable, Mapping
from typing import Any

from django.db.models import Count, Max, Q, QuerySet
from msgspec import Struct

from history.models import Result


class Standing(Struct, frozen=True):
    name: str
    wins: int
    games: int
    record: int


def totals() -> QuerySet[Result, Any]:
    """A row per person, by wins and then by record."""
    return (
        Result.objects.values("person")
        .annotate(
            wins=Count("match", filter=Q(winner=True), distinct=True),
            games=Count("match", distinct=True),
            record=Max("score"),
            latest=Max("pk"),
        )
        .order_by("-wins", "-record", "person")
    )


def named(rows: Iterable[Mapping[str, Any]]) -> list[Standing]:
    """Rows of `totals`, each under the spelling that its person used last."""
    rows = list(rows)
    latest = Result.objects.in_bulk([row["latest"] for row in rows])
    return [
        Standing(latest[row["latest"]].name, row["wins"], row["games"], row["record"])
        for row in rows
        # An undo may withdraw a game between the two queries.
        if row["latest"] in latest
    ]
