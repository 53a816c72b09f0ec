"""The two leaderboards. Equal ratings share a place, and the next place is skipped."""

from typing import Literal

from django.db.models import QuerySet
from msgspec import Struct

from history.game_pages.four.models import Player

Kind = Literal["pve", "pvp"]

KINDS: tuple[Kind, ...] = ("pve", "pvp")
TOP = 50


class Standing(Struct, frozen=True):
    """`place` is None until the first rated game of that kind."""

    kind: Kind
    place: int | None
    nickname: str
    rating: int
    games: int
    is_own: bool


class Ladder(Struct, frozen=True):
    """`below` is the viewer's row when the top has no room for it."""

    kind: Kind
    top: list[Standing]
    below: Standing | None


def ladder(kind: Kind, viewer: Player) -> Ladder:
    best = _ranked(kind).order_by(f"-{kind}", f"-{kind}_games", "pk")
    rows = best.values_list("pk", "account__nickname", kind, f"{kind}_games")[:TOP]
    places: dict[int, int] = {}
    top = [
        Standing(kind, places.setdefault(rating, number), name, rating, games, key == viewer.pk)
        for number, (key, name, rating, games) in enumerate(rows, start=1)
    ]
    is_below = getattr(viewer, f"{kind}_games") and not any(row.is_own for row in top)
    return Ladder(kind, top, standing(kind, viewer) if is_below else None)


def standing(kind: Kind, player: Player) -> Standing:
    rating, games = getattr(player, kind), getattr(player, f"{kind}_games")
    if not games:
        return Standing(kind, None, "", rating, games, is_own=True)
    ahead = _ranked(kind).filter(**{f"{kind}__gt": rating}).count()
    return Standing(kind, ahead + 1, player.account.nickname, rating, games, is_own=True)


def _ranked(kind: Kind) -> QuerySet[Player]:
    return Player.objects.filter(**{f"{kind}_games__gt": 0})
