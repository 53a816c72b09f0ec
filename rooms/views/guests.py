"""The TV's and the phones' pages. Both are empty frames that the socket fills."""

from typing import Literal

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from games.engine.catalog import GAMES, TABLE_GAMES
from history.accounts.current import account_of
from rooms.access import address_limits, keys
from rooms.models import Room
from rooms.protocol import Screen
from rooms.screens.words import refusal
from rooms.storage import store

Page = Literal["tv", "join"]


@require_safe
def ask_code(request: HttpRequest, page: Page) -> HttpResponse:
    code = "".join(request.GET.get("code", "").split())
    if code and _is_shut_out(request, code):
        return too_many_codes(request, page)
    if _game_of(code):
        return redirect(f"{page}_room", code=code)
    return code_form(request, page, code)


@require_safe
def screen(request: HttpRequest, page: Page, code: str) -> HttpResponse:
    if _is_shut_out(request, code):
        return too_many_codes(request, page)
    game = _game_of(code)
    if game is None:
        return code_form(request, page, code)
    context = {"code": code, "game": game}
    if game in TABLE_GAMES and request.user.is_staff:
        context["admin_key"] = keys.admin_key(code)
    if page == "join" and (account := account_of(request)):
        context["account_key"] = keys.account_key(code, account.pk)
        context["nickname"] = account.nickname
    return render(request, page_of(game, "tv" if page == "tv" else "phone"), context)


@require_safe
def stream(request: HttpRequest, code: str) -> HttpResponse:
    """This page is on air, so it leaves it to the socket to find out that the room is closed."""
    return render(request, "rooms/pages/stream.html", {"code": code})


def page_of(game: str, screen: Screen) -> str:
    folder = "rooms/tables" if game in TABLE_GAMES else f"play/{game}/pages"
    return f"{folder}/{screen}.html"


def _game_of(code: str) -> str | None:
    if not code.isdecimal():
        return None
    return Room.objects.filter(code=code, game__in=GAMES).values_list("game", flat=True).first()


def _is_shut_out(request: HttpRequest, code: str) -> bool:
    if not address_limits.is_guessing(request.META["REMOTE_ADDR"]) or request.user.is_staff:
        return False
    if not code.isdecimal():
        return True
    has_seat = store.seat_digest(code, [request.COOKIES.get("seat", "")])
    return not (has_seat or keys.is_tv_key(code, request.GET.get("key", "")))


def too_many_codes(request: HttpRequest, page: Page) -> HttpResponse:
    context = {"page": page, "refusal": refusal("", "too_many_codes")}
    return render(request, "rooms/code.html", context, status=429)


def code_form(request: HttpRequest, page: Page, wrong_code: str) -> HttpResponse:
    if wrong_code:
        address_limits.note_wrong_code(request.META["REMOTE_ADDR"])
    context = {"page": page, "wrong_code": wrong_code[:20]}
    return render(request, "rooms/code.html", context, status=404 if wrong_code else 200)
