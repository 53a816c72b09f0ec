"""Games on one device: their rows, their searches and their end."""

import logging
import secrets
from collections.abc import Callable
from datetime import timedelta
from hashlib import sha256
from typing import Any, TypeVar

from django.db import transaction
from django.utils import timezone

from games.engine.core import Refused
from games.engine.four import bots, solo
from games.engine.four.position import parse
from history.accounts.models import Account
from history.entries import Contestant
from history.game_pages.four.finished_games import Mode, settle
from history.game_pages.four.models import Game, Solo
from packs.draft import Refused as WorkStopped
from packs.workers import pool

logger = logging.getLogger(__name__)

T = TypeVar("T")

KEPT_FOR = timedelta(days=30)
MOST_OF_GUESTS = 5000
MOST_OF_AN_ACCOUNT = 20


class Overtaken(Exception):
    """The game has changed since the page that asks was drawn."""


def game_of(row: Solo) -> solo.Solo:
    return solo.Solo(
        level=row.level,
        side="red" if row.side == "red" else "yellow",
        position=parse(row.moves),
        rated=row.rated,
    )


def ending_id(row: Solo) -> str:
    """Each new game has a new seed, and only its first ending is recorded.

    Links show this, so it gives away neither the row nor the seed.
    """
    return sha256(f"{row.pk}:{row.seed}".encode()).hexdigest()[:24]


def has_counted(row: Solo) -> bool:
    """Whether this game has been taken back since its first ending, which stands."""
    first = Game.objects.filter(pk=ending_id(row)).first()
    return first is not None and (first.moves, not first.unrated) != (row.moves, row.rated)


@transaction.atomic
def create(game: solo.Solo, account: Account | None) -> Solo:
    _make_room(account)
    return Solo.objects.create(
        id=secrets.token_hex(16), account=account, seed=secrets.token_hex(16), **_fields(game)
    )


def start_again(row: Solo, account: Account | None) -> None:
    earlier = game_of(row)
    game = solo.begin(earlier.level, earlier.side, signed_in=account is not None)
    save(row, game, account=account, seed=secrets.token_hex(16))


def let_bot_answer(row: Solo) -> None:
    game = game_of(row)
    solo.check_bot_can_answer(game)
    answered = _search(solo.answer, game, row.seed)
    if answered is None:
        raise Refused("coach_broken")
    save(row, answered)


def take_hint(row: Solo) -> int:
    """The column is told only once the game is saved as unrated."""
    game = solo.take_hint(game_of(row))
    column = _search(bots.hint, game.position)
    save(row, game)
    return column


def _search(function: Callable[..., T], *args: Any) -> T:
    try:
        return pool.FOUR_LANE.run(function, *args)
    except (RuntimeError, WorkStopped):
        logger.exception("A search for Four in a row failed")
        raise Refused("search_failed") from None


@transaction.atomic
def save(row: Solo, game: solo.Solo, **more: Any) -> None:
    changes = {**_fields(game), **more, "revision": row.revision + 1, "updated_at": timezone.now()}
    if not Solo.objects.filter(pk=row.pk, revision=row.revision).update(**changes):
        raise Overtaken
    row.refresh_from_db()
    if game.position.over and row.account_id:
        _settle(row, game)


def _settle(row: Solo, game: solo.Solo) -> None:
    player, other = Contestant(account=row.account_id), Contestant(level=game.level)
    yellow, red = (player, other) if game.side == "yellow" else (other, player)
    winner = game.position.winner
    mode: Mode = "bot" if game.level else "local"
    settle(ending_id(row), mode, row.moves, winner, yellow, red, rated=game.rated)


def _fields(game: solo.Solo) -> dict[str, Any]:
    moves = game.position.moves
    return {"level": game.level, "side": game.side, "moves": moves, "rated": game.rated}


def _make_room(account: Account | None) -> None:
    Solo.objects.filter(updated_at__lt=timezone.now() - KEPT_FOR).delete()
    most = MOST_OF_AN_ACCOUNT if account else MOST_OF_GUESTS
    latest_first = Solo.objects.filter(account=account).order_by("-updated_at")
    Solo.objects.filter(pk__in=latest_first.values("pk")[most - 1 :]).delete()
