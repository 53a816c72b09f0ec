"""/games: the saved games, and the builder of one."""

from collections.abc import Callable
from typing import Any

from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import urlencode
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from django_htmx.middleware import HtmxDetails

from games.builder import generating, saved_games, trash
from games.builder.forms import ChoicesForm, NameForm
from games.builder.overview import kinds_on_offer, offers, overview
from games.builder.theme_picker import Place
from games.models import SavedGame
from packs.draft import Refused


@require_safe
@never_cache
def shelf(request: HttpRequest) -> HttpResponse:
    games = saved_games.counted(SavedGame.objects.prefetch_related("packs"))
    return render(request, "games/shelf.html", {"games": games})


@require_POST
def create(request: HttpRequest) -> HttpResponse:
    return redirect(saved_games.new_game())


@require_safe
@never_cache
def builder(request: HttpRequest, pk: int) -> HttpResponse:
    game = get_object_or_404(SavedGame, pk=pk)
    context = {"game": game, "form": ChoicesForm(instance=game), "overview": overview(game)}
    return render(request, "games/builder.html", context)


@require_POST
def rename(request: HttpRequest, pk: int) -> HttpResponse:
    form = NameForm(request.POST, instance=get_object_or_404(SavedGame, pk=pk))
    if not form.is_valid():
        return HttpResponse(status=400)
    SavedGame.objects.filter(pk=pk).update(name=form.cleaned_data["name"], quick=False)
    return HttpResponse(status=204) if HtmxDetails(request) else redirect(form.instance)


@require_POST
def change(request: HttpRequest, pk: int) -> HttpResponse:
    with transaction.atomic():
        form = ChoicesForm.changing(get_object_or_404(SavedGame, pk=pk), request.POST)
        if form.is_valid():
            form.save()
    refusals = [str(error) for errors in form.errors.values() for error in errors]
    return _themes(request, pk, *refusals or _refusal_of(form.refill))


@require_POST
def redeal(request: HttpRequest, pk: int) -> HttpResponse:
    game = get_object_or_404(SavedGame, pk=pk)
    if saved_games.is_spent(game):
        refusal = _("Every theme of these packs has been played. Add a pack or generated themes.")
        return _themes(request, pk, refusal)
    return _themes(request, pk, *_refusal_of(saved_games.redeal, game))


@require_POST
def repair(request: HttpRequest, pk: int) -> HttpResponse:
    refusal = _refusal_of(saved_games.repair, get_object_or_404(SavedGame, pk=pk))
    # The builder's own Play button would open a new room, and leave the people in this one.
    if again := request.GET.get("again"):
        return redirect(f"/host?{urlencode({'again': again, 'game': str(pk)})}")
    return _themes(request, pk, *refusal)


@require_safe
def choose(request: HttpRequest, pk: int, number: int, position: int) -> HttpResponse:
    game, place = _find_place(pk, number, position)
    on_offer = {"offers": offers(game, place), "kinds": kinds_on_offer(place)}
    context = {"game": game, "place": place, **on_offer}
    return render(request, "games/chooser.html", context)


@require_POST
def swap(request: HttpRequest, pk: int, number: int, position: int) -> HttpResponse:
    game, place = _find_place(pk, number, position)
    asked = request.POST.get("theme")
    if asked in dict(kinds_on_offer(place)):
        return _themes(request, pk, *_refusal_of(generating.fill, game, {place: asked}))
    try:
        theme = None if asked is None else int(asked)
    except ValueError:
        return HttpResponse(status=400)
    return _themes(request, pk, *_refusal_of(saved_games.swap, game, place, theme))


@require_POST
def delete(request: HttpRequest, pk: int) -> HttpResponse:
    trash.throw_away(pk)
    return HttpResponse() if HtmxDetails(request) else redirect("games")


def _find_place(pk: int, number: int, position: int) -> tuple[SavedGame, Place]:
    game, place = get_object_or_404(SavedGame, pk=pk), Place(number, position)
    if place not in game.places:
        raise Http404
    return game, place


def _refusal_of(deal: Callable[..., None], *args: Any) -> list[str]:
    try:
        deal(*args)
    except Refused as refusal:
        return [str(refusal)]
    return []


def _themes(request: HttpRequest, pk: int, *refusals: str) -> HttpResponse:
    """Follows every change, and a quick game that the host has changed is kept."""
    SavedGame.objects.filter(pk=pk).update(quick=False)
    game = get_object_or_404(SavedGame, pk=pk)
    if not HtmxDetails(request):
        return redirect(game)
    context = {"game": game, "overview": overview(game), "refusals": refusals}
    return render(request, "games/themes.html", context)
