"""Where progress through the puzzles is kept: with the account, or else in a guest's session."""

from collections.abc import Callable
from typing import Any

import msgspec
from django.contrib.auth.signals import user_logged_in
from django.db import transaction
from django.dispatch import receiver
from django.http import HttpRequest
from django.utils import timezone

from games.engine.four.puzzles import Progress, Puzzle
from history.accounts.current import account_of
from history.accounts.models import Account
from history.game_pages.four import players

SESSION_KEY = "four_puzzles"


def of(request: HttpRequest) -> Progress:
    carry_over(request)
    if account := account_of(request):
        return _read(players.player_of(account).puzzles)
    return _read(request.session.get(SESSION_KEY, {}))


def record(request: HttpRequest, puzzle: Puzzle, column: int) -> None:
    carry_over(request)
    if account := account_of(request):
        _change(account, lambda progress: progress.after(puzzle, column, now()))
    else:
        request.session[SESSION_KEY] = msgspec.to_builtins(of(request).after(puzzle, column, now()))


def now() -> int:
    return round(timezone.now().timestamp() * 1000)


@receiver(user_logged_in)
def carry_over(request: HttpRequest, **_signal: Any) -> None:
    """Pages call this too, since someone may choose a nickname only after signing in."""
    if SESSION_KEY in request.session and (account := account_of(request)):
        guest = _read(request.session[SESSION_KEY])
        _change(account, lambda own: own.joined_by(guest, now()))
        del request.session[SESSION_KEY]


@transaction.atomic
def _change(account: Account, change: Callable[[Progress], Progress]) -> None:
    if player := players.locked(account.pk):
        player.puzzles = msgspec.to_builtins(change(_read(player.puzzles)))
        player.save(update_fields=["puzzles"])


def _read(stored: Any) -> Progress:
    return msgspec.convert(stored, Progress)
