"""The pages that a table game may offer through its hooks, with what only rooms have."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from history.entries import Contestant
from history.game_pages.hooks import hooks_of
from history.models import Record
from rooms.access import address_limits
from rooms.models import Room
from rooms.screens import fragments
from rooms.screens.room_context import RoomContext
from rooms.storage import store
from rooms.tables import seats
from rooms.tables.returning import has_seat
from rooms.views import guests


@require_safe
def statistics(request: HttpRequest, code: str) -> HttpResponse:
    """Of the people at one table. Its code is all that the page asks for."""
    is_guessing = address_limits.is_guessing(request.META["REMOTE_ADDR"])
    if is_guessing and not (request.user.is_staff or has_seat(request, code)):
        return guests.too_many_codes(request, "join")
    match = store.readable(Room.objects.filter(code=code).first())
    show = hooks_of(match.game_key).table_statistics if match else None
    if not (match and show):
        return guests.code_form(request, "join", code)
    people = [one for one in seats.seated(match.roster) if not (one.bot or one.gone)]
    seated = [Contestant(one.name, one.account, telegram=one.visitor) for one in people]
    return show(request, match.title, seated)


@require_safe
def kept_sheet(request: HttpRequest, pk: str) -> HttpResponse:
    """A record's score sheet, drawn as its table drew it."""
    record = get_object_or_404(Record, pk=pk)
    sheet = hooks_of(record.game).kept_sheet(record.pk)
    if sheet is None:
        raise Http404
    room = RoomContext("", record.game, {side.seat: side.name for side in record.sides})
    context = {"record": record, "sheet": fragments.draw(sheet, room, "tv")}
    return render(request, f"{record.game}/kept_sheet.html", context)
