"""A finished game's score sheet in the history, drawn as its table drew it."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from history.game_pages.hooks import hooks_of
from history.models import Record
from rooms.screens import fragments
from rooms.screens.room_context import RoomContext


@require_safe
def page(request: HttpRequest, pk: str) -> HttpResponse:
    record = get_object_or_404(Record, pk=pk)
    sheet = hooks_of(record.game).kept_sheet(record.pk)
    if sheet is None:
        raise Http404
    room = RoomContext("", record.game, {side.seat: side.name for side in record.sides})
    context = {"record": record, "sheet": fragments.draw(sheet, room, "tv")}
    return render(request, f"{record.game}/kept_sheet.html", context)
