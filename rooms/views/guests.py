"""The TV's and the phones' pages. Both are empty frames that the socket fills."""

from typing import Literal

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from games.engine.catalog import GAMES
from rooms.models import Room

Page = Literal["board", "join"]


@require_safe
def ask_code(request: HttpRequest, page: Page) -> HttpResponse:
    code = "".join(request.GET.get("code", "").split())
    if _game_of(code):
        return redirect(f"{page}_room", code=code)
    return _code_form(request, page, code)


@require_safe
def screen(request: HttpRequest, page: Page, code: str) -> HttpResponse:
    game = _game_of(code)
    if game is None:
        return _code_form(request, page, code)
    template = "board.html" if page == "board" else "phone.html"
    return render(request, f"play/{game}/pages/{template}", {"code": code})


def _game_of(code: str) -> str | None:
    if not code.isdecimal():
        return None
    return Room.objects.filter(code=code, game__in=GAMES).values_list("game", flat=True).first()


def _code_form(request: HttpRequest, page: Page, wrong_code: str) -> HttpResponse:
    context = {"page": page, "wrong_code": wrong_code[:20]}
    return render(request, "rooms/code.html", context, status=404 if wrong_code else 200)
