"""The all-time tables, one for each kind of game."""

from collections.abc import Iterable, Mapping
from typing import Any

from django.db.models import Count, F, Max, Q, QuerySet
from django.db.models.functions import Coalesce
from msgspec import Struct

from history.kinds import QUIZ, Kind
from history.models import NOBODY, Result

WINS = Count("match", filter=Q(winner=True), distinct=True)
DRAWS = Count("match", filter=Q(drawn=True), distinct=True)
GAMES = Count("match", distinct=True)


class Standing(Struct, frozen=True):
    """A person in one kind of game. The quiz shows their `record`, the others their `draws`."""

    name: str
    wins: int
    games: int
    record: int = 0
    draws: int = 0


def totals(kind: Kind) -> QuerySet[Result, Any]:
    """A row per person, by wins, and then by record or by draws and fewest games."""
    of_kind = Result.objects.filter(game=kind.key)
    results = of_kind.exclude(person=NOBODY).exclude(match__in=against_bots(of_kind))
    people = results.values("person").annotate(wins=WINS, games=GAMES)
    if kind.scored:
        return people.annotate(record=Max("score")).order_by("-wins", "-record", "person")
    return people.annotate(draws=DRAWS).order_by("-wins", "-draws", "games", "person")


def against_bots(among: QuerySet[Result]) -> QuerySet[Result, Any]:
    """The games that count in no table: with no person for a rival, or a quiz with a bot for one.

    At a table bots make up the numbers, so a game between people counts in spite of them.
    """
    with_bots = among.filter(person=NOBODY, bot=True).values("match")
    games = Result.objects.filter(match__in=with_bots).values("match")
    counted = games.annotate(
        people=Count("seat", filter=Q(bot=False), distinct=True),
        quiz_seats=Count("seat", filter=Q(game=QUIZ), distinct=True),
    )
    return counted.filter(Q(people__lt=2) | Q(people__lt=F("quiz_seats"))).values("match")


def by_kind(person: str) -> dict[Kind, Standing]:
    results = Result.objects.filter(person=person).exclude(person=NOBODY)
    kinds = results.values("person", "game").order_by("game")
    rows = list(kinds.annotate(wins=WINS, games=GAMES, draws=DRAWS, record=Max("score")))
    name = shown_names(results).get(person)
    return {Kind(row["game"]): _standing(name, row) for row in rows} if name else {}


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
        _standing(shown[row["person"]], row)
        for row in rows
        # An undo may withdraw a game between the two queries.
        if row["person"] in shown
    ]


def _standing(name: str, row: Mapping[str, Any]) -> Standing:
    return Standing(name, row["wins"], row["games"], row.get("record", 0), row.get("draws", 0))
