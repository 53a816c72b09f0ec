from typing import NamedTuple

from django.forms import BoundField
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import pgettext
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from history.game_pages.preferans.forms import PLAYERS, SheetForm, example, opponents
from history.game_pages.preferans.paper_sheet import work_out


class Box(NamedTuple):
    field: BoundField
    label: str


class Player(NamedTuple):
    name: Box
    figures: list[Box]


@require_safe
@vary_on_headers("HX-Request")
def calculator(request: HttpRequest) -> HttpResponse:
    form = SheetForm(request.GET.dict())
    working = work_out(form) if form.is_valid() else None
    agreed = [
        Box(form["size"], _("Pool size")),
        Box(form["rate"], _("Whists for a mountain point")),
    ]
    players = [_player(form, player) for player in PLAYERS]
    context = {
        "working": working,
        "agreed": agreed,
        "players": players,
        "boxes": agreed + [box for one in players for box in (one.name, *one.figures)],
        "example_url": reverse("preferans_calculator", query=example()),
    }
    page = "calculator/update" if "HX-Request" in request.headers else "calculator"
    return render(request, f"preferans/{page}.html", context)


def _player(form: SheetForm, player: str) -> Player:
    figures = [
        Box(form[f"{player}_pool"], pgettext("score column", "Pool")),
        Box(form[f"{player}_mountain"], pgettext("score column", "Mountain")),
    ]
    for other in opponents(player):
        label = _("Whists → %(name)s") % {"name": form.name_of(other)}
        figures.append(Box(form[f"{player}_{other}"], label))
    title = _("Name of player %(number)d") % {"number": PLAYERS.index(player) + 1}
    return Player(Box(form[player], title), figures)
