"""The game's front page, and what a table asks for once its game is over."""

from django import forms
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.engine.core import Refused
from games.engine.four import solo
from games.engine.four.position import Side, parse
from games.engine.four.views import board
from games.words.four import WORDS
from history.accounts.current import account_of, next_url
from history.game_pages.four import solo_games
from history.game_pages.four.models import Game, Solo
from history.game_pages.four.views.play_solo import UNREADABLE, levels, may_play

LAST_GAME_COOKIE = "four_game"
POSTER = board(parse("34455656626"))


class StartForm(forms.Form):
    level = forms.CharField(required=False)
    side = forms.ChoiceField(choices=[("yellow", "yellow"), ("red", "red")], required=False)


@require_safe
@never_cache
def front(request: HttpRequest) -> HttpResponse:
    return _front(request)


@require_POST
def start(request: HttpRequest) -> HttpResponse:
    form, account = StartForm(request.POST), account_of(request)
    if not form.is_valid():
        return _front(request, str(UNREADABLE))
    side: Side = form.cleaned_data["side"] or "yellow"
    try:
        game = solo.begin(form.cleaned_data["level"], side, signed_in=account is not None)
    except Refused as refused:
        return _front(request, str(WORDS.refusals[refused.code]))
    row = solo_games.create(game, account)
    response = redirect("four_solo", row.pk)
    response.set_cookie(
        LAST_GAME_COOKIE,
        row.pk,
        max_age=solo_games.KEPT_FOR,
        secure=request.is_secure(),
        httponly=True,
        samesite="Lax",
    )
    return response


@require_safe
@never_cache
def table_ending(request: HttpRequest, pk: str) -> HttpResponse:
    """A table's socket knows no session, so its page asks here what the game has paid."""
    game = get_object_or_404(Game, pk=pk, mode="online")
    context = {"moves": game.moves, "game_id": game.pk, "next": next_url(request)}
    return render(request, "four/play/table_ending.html", context)


def _front(request: HttpRequest, error: str = "") -> HttpResponse:
    context = {
        "board": POSTER,
        "levels": levels(),
        "unfinished": _unfinished(request),
        "account": account_of(request),
        "may_open": request.user.is_staff or not settings.HOST_OPENS_TABLES,
        "error": error,
    }
    return render(request, "four/play/front.html", context, status=400 if error else 200)


def _unfinished(request: HttpRequest) -> Solo | None:
    last_id = request.COOKIES.get(LAST_GAME_COOKIE, "")
    row = Solo.objects.filter(pk=last_id).first() if last_id.isalnum() else None
    if row and row.moves and may_play(request, row) and not parse(row.moves).over:
        return row
    return None
