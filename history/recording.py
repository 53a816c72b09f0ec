"""How a room writes a finished game down, and takes it back after an undo."""

from collections.abc import Sequence

from django.db import transaction
from msgspec import Struct

from history import names
from history.models import Match, Result

# Scores have no limit in play, but a column has, and a game must still be able to end.
MAX_SCORE = 2**63 - 1


class Entry(Struct, frozen=True):
    name: str
    score: int
    winner: bool


@transaction.atomic
def record(match_id: str, game: str, title: str, entries: Sequence[Entry]) -> None:
    """Write the game's one record, or rewrite it and keep the time it first finished."""
    match, _ = Match.objects.update_or_create(id=match_id, defaults={"game": game, "title": title})
    match.results.all().delete()
    Result.objects.bulk_create(
        Result(
            match=match,
            person=names.key(entry.name),
            name=entry.name,
            score=max(-MAX_SCORE, min(entry.score, MAX_SCORE)),
            winner=entry.winner,
        )
        for entry in entries
    )


def withdraw(match_id: str) -> None:
    Match.objects.filter(id=match_id).delete()
