"""The page of a game on one device. Every button posts to it, with the revision it was drawn at."""

from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods
from msgspec import Struct

from games.engine.core import Refused
from games.engine.four import bots, solo
from games.engine.four.rating import BOT_RATINGS
from games.engine.four.views import board
from games.words.four import LEVELS, SOLO_REFUSALS
from history.accounts.current import account_of
from history.game_pages.four import solo_games
from history.game_pages.four.models import Solo

UNREADABLE = _("That request could not be read, so nothing has changed.")
OVERTAKEN = _("The game had moved on. This is how it stands now.")


class Level(Struct, frozen=True):
    key: str
    name: Promise
    rating: int
    lacking: bool


class PressForm(forms.Form):
    revision = forms.IntegerField(min_value=0)
    column = forms.IntegerField(required=False)
    level = forms.CharField(required=False)
    do = forms.ChoiceField(
        choices=[(name, name) for name in ("answer", "hint", "undo", "new")], required=False
    )

    def clean(self) -> None:
        asked = [self.cleaned_data.get(name) for name in ("column", "level", "do")]
        if sum(value not in (None, "") for value in asked) != 1:
            raise forms.ValidationError(UNREADABLE)


def levels() -> list[Level]:
    return [
        Level(key, LEVELS[key], BOT_RATINGS[key], bool(bots.missing_extra(key)))
        for key in bots.LEVELS
    ]


def may_play(request: HttpRequest, row: Solo) -> bool:
    """A game begun with an account is that account's alone."""
    return row.account_id is None or row.account == account_of(request)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def play(request: HttpRequest, pk: str) -> HttpResponse:
    row = Solo.objects.filter(pk=pk).first()
    if row is None or not may_play(request, row):
        context = {"exists": row is not None}
        return render(request, "four/play/closed.html", context, status=403 if row else 404)
    if request.method != "POST":
        return _show(request, row)

    form = PressForm(request.POST)
    if not form.is_valid():
        return _show(request, row, status=400, notice=UNREADABLE)
    try:
        hint = _press(request, row, **form.cleaned_data)
    except solo_games.Overtaken:
        row.refresh_from_db()
        return _show(request, row, status=409, notice=OVERTAKEN)
    except Refused as refused:
        stuck = form.cleaned_data["do"] == "answer"
        return _show(request, row, status=422, notice=SOLO_REFUSALS[refused.code], stuck=stuck)
    if hint is None and "HX-Request" not in request.headers:
        return redirect("four_solo", row.pk)
    falls = form.cleaned_data["do"] == "answer" or form.cleaned_data["column"] is not None
    return _show(request, row, hint=hint, falls=falls)


def _press(
    request: HttpRequest, row: Solo, revision: int, column: int | None, level: str, do: str
) -> int | None:
    """Returns the column of a hint."""
    if revision != row.revision:
        raise solo_games.Overtaken
    game = solo_games.game_of(row)
    if column is not None:
        solo_games.save(row, solo.drop(game, column))
    elif level:
        solo_games.save(row, solo.change_level(game, level))
    elif do == "answer":
        solo_games.let_bot_answer(row)
    elif do == "undo":
        solo_games.save(row, solo.undo(game))
    elif do == "new":
        solo_games.start_again(row, account_of(request))
    else:
        return solo_games.take_hint(row)
    return None


def _show(
    request: HttpRequest,
    row: Solo,
    *,
    status: int = 200,
    hint: int | None = None,
    falls: bool = False,
    **more: Any,
) -> HttpResponse:
    game = solo_games.game_of(row)
    shown = board(
        game.position,
        playable=game.players_turn,
        waiting=game.bots_turn,
        marks={hint: "hint"} if hint else None,
        viewer=game.side,
        falls=falls,
    )
    context = {
        "row": row,
        "game": game,
        "board": shown,
        "viewer": game.side,
        "hint": hint,
        "account": account_of(request),
        "levels": levels(),
        "level_name": LEVELS.get(game.level),
        "has_counted": row.account_id and not game.rated and solo_games.has_counted(row),
        "answer_ms": bots.ANSWER_MS,
        "game_id": solo_games.ending_id(row) if game.position.over and row.account_id else "",
        **more,
    }
    name = "game" if "HX-Request" in request.headers else "solo"
    response = render(request, f"four/play/{name}.html", context, status=status)
    response["X-Revision"] = row.revision
    return response
