"""The statistics of the people at one table. Its code is all that the page asks for."""

from contextlib import suppress

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from history.entries import Contestant
from history.game_pages.hooks import hooks_of
from rooms.access import address_limits
from rooms.match.match import Match
from rooms.models import Room
from rooms.screens.words import refusal
from rooms.storage import store
from rooms.tables import seats
from rooms.tables.returning import has_seat


@require_safe
def page(request: HttpRequest, code: str) -> HttpResponse:
    address = request.META["REMOTE_ADDR"]
    if address_limits.is_guessing(address) and not (
        request.user.is_staff or has_seat(request, code)
    ):
        context = {"page": "join", "refusal": refusal("", "too_many_codes")}
        return render(request, "rooms/code.html", context, status=429)
    match = _match_at(code)
    show = hooks_of(match.game_key).table_statistics if match else None
    if not (match and show):
        address_limits.note_wrong_code(address)
        return render(request, "rooms/code.html", {"page": "join", "wrong_code": code}, status=404)
    people = [one for one in seats.seated(match.roster) if not (one.bot or one.gone)]
    seated = [Contestant(one.name, one.account, telegram=one.telegram) for one in people]
    return show(request, match.title, seated)


def _match_at(code: str) -> Match | None:
    room = Room.objects.filter(code=code).first()
    with suppress(store.Unreadable):
        return store.glance(room) if room else None
    return None
