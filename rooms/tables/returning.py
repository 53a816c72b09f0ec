"""The way back to a game in progress, for a browser that has lost its address."""

from django.http import HttpRequest

from rooms import crowding, store
from rooms.models import Room
from rooms.roster import key_of
from rooms.tables import upkeep
from rooms.tables.listing import Listed

COOKIE = "table"


def has_seat(request: HttpRequest, code: str) -> bool:
    kept, token = _kept(request)
    return bool(kept == code and code.isdecimal() and token and crowding.seat_key(code, [token]))


def running_table(request: HttpRequest) -> Listed | None:
    code, token = _kept(request)
    if not has_seat(request, code):
        return None
    room = Room.objects.filter(code=code, finished=False).defer("options").first()
    try:
        match = store.glance(room) if room else None
    except store.Unreadable:
        return None
    if not (match and match.table and match.underway):
        return None
    if match.game.customs.lapses_ms and upkeep.lapses_in_ms(match) <= 0:
        return None
    plays = any(one.key == key_of(token) and not one.watching for one in match.roster.people)
    return Listed(code, match) if plays else None


def _kept(request: HttpRequest) -> tuple[str, str]:
    """The table's page keeps its code and the seat's token in the cookie."""
    code, _dot, token = request.COOKIES.get(COOKIE, "").partition(".")
    return code, token
