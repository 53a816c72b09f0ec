"""Making a season and choosing its games. The routes lie under /host, so they are the host's."""

from copy import copy

from django.core.paginator import Paginator
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods

from history.models import Record, Season
from history.seasons import membership
from history.seasons.forms import SeasonForm

GAMES_PER_PAGE = 30


@require_http_methods(["GET", "POST"])
def edit(request: HttpRequest, pk: int | None = None) -> HttpResponse:
    """A new season may be opened from a `game`, and then starts with it."""
    season = None if pk is None else get_object_or_404(Season, pk=pk)
    # A form writes even a refused name into its instance, and the page is headed by the real one.
    form = SeasonForm(request.POST if request.method == "POST" else None, instance=copy(season))
    if not form.is_valid():
        context = {"form": form, "season": season}
        status = 400 if form.is_bound else 200
        return render(request, "history/seasons/edit.html", context, status=status)
    with transaction.atomic():
        saved = form.save()
        first = Record.objects.filter(pk__in=request.GET.getlist("game"))
        membership.choose(saved, first, is_in=True)
    return redirect("season", saved.pk)


@require_http_methods(["GET", "POST"])
def delete(request: HttpRequest, pk: int) -> HttpResponse:
    if request.method == "POST":
        Season.objects.filter(pk=pk).delete()
        return redirect("history")
    season = get_object_or_404(Season, pk=pk)
    return render(request, "history/seasons/delete.html", {"season": season})


@require_http_methods(["GET", "POST"])
def games(request: HttpRequest, pk: int) -> HttpResponse:
    season = get_object_or_404(Season, pk=pk)
    if request.method == "GET":
        pages = Paginator(membership.candidates(season).prefetch_related("results"), GAMES_PER_PAGE)
        context = {"season": season, "records": pages.get_page(request.GET.get("page"))}
        return render(request, "history/seasons/games.html", context)
    for field, is_in in (("put", True), ("take", False)):
        records = Record.objects.filter(pk__in=request.POST.getlist(field))
        membership.choose(season, records, is_in=is_in)
    if came_from := Record.objects.filter(pk__in=request.POST.getlist("from")).first():
        return redirect(reverse("history_game", args=[came_from.pk], fragment="seasons"))
    return redirect("season", pk)
