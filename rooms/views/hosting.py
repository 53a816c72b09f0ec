"""The host's pages. The site's access rules keep guests out of everything under /host."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST, require_safe
from django_htmx.middleware import HtmxDetails

from games.engine.catalog import GAMES
from games.forms import LineupForm
from rooms import registry, store
from rooms.models import Room
from rooms.opening import CannotOpen, close_room, open_room


class DoorForm(forms.Form):
    confirm_returns = forms.BooleanField(
        label=_("Ask me before a returning name gets its seat back"), initial=True, required=False
    )


def choose_game(request: HttpRequest) -> HttpResponse:
    data = request.POST if request.method == "POST" else None
    form, door = LineupForm(data, initial={"pack": request.GET.get("pack")}), DoorForm(data)
    if form.is_valid() and door.is_valid():
        try:
            code = open_room(form.compose, confirm_returns=door.cleaned_data["confirm_returns"])
        except CannotOpen as error:
            form.add_error(None, str(error))
        else:
            return redirect("host_room", code=code)
    context = {"form": form, "door": door, "rooms": _open_rooms()}
    return render(request, "rooms/host.html", context)


@require_safe
def host_screen(request: HttpRequest, code: str) -> HttpResponse:
    room = get_object_or_404(Room.objects.only("game", "title"), code=code, game__in=GAMES)
    context = {"code": code, "title": room.title}
    return render(request, f"play/{room.game}/pages/host.html", context)


@require_POST
async def close(request: HttpRequest, code: str) -> HttpResponse:
    await store.call(close_room, code)
    registry.stop(code)
    return HttpResponse() if HtmxDetails(request) else redirect("host")


def _open_rooms() -> list[Room]:
    return list(Room.objects.defer("options", "snapshot").order_by("finished", "-updated_at"))
