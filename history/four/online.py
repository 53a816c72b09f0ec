"""A game that ended at a table."""

from collections.abc import Sequence

from django.urls import reverse

from games.engine.four.position import Side
from history.entries import Entry
from history.four.models import Game
from history.four.settling import Contestant, settle


def keep(match_id: str, entries: Sequence[Entry], moves: str) -> None:
    yellow, red = entries
    winner: Side | None = "yellow" if yellow.winner else "red" if red.winner else None
    settle(match_id, "online", moves, winner, _contestant(yellow), _contestant(red), rated=True)


def review_url(match_id: str) -> str:
    moves = Game.objects.filter(pk=match_id).values_list("moves", flat=True).first()
    return reverse("four_review", args=[moves], query={"game": match_id}) if moves else ""


def _contestant(entry: Entry) -> Contestant:
    return Contestant(name=entry.name, account=entry.account, level=entry.level)
