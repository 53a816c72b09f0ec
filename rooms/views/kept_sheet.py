"""A finished game's score sheet in the history, drawn as its table drew it."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from history.game_pages.hooks import hooks_of
from history.models import Match
from rooms.screens import fragments
from rooms.screens.room_context import RoomContext


@require_safe
def page(request: HttpRequest, pk: str) -> HttpResponse:
    match = get_object_or_404(Match, pk=pk)
    sheet = hooks_of(match.game).kept_sheet(match.pk)
    if sheet is None:
        raise Http404
    room = RoomContext("", match.game, {side.seat: side.name for side in match.sides})
    context = {"match": match, "sheet": fragments.draw(sheet, room, "tv")}
    return render(request, f"{match.game}/kept_sheet.html", context)
