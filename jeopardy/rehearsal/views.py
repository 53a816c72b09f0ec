from typing import Any, get_args

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from games.builder.to_pack import to_pack
from games.models import SavedGame
from games.quiz_setup.sources import game_key
from jeopardy.rehearsal.findings import rehearse
from packs import draft
from packs.models import Pack
from packs.renditions import preparing, sweeping
from packs.renditions.recipes import Recipe
from packs.workers import pool

PROBLEMS_SHOWN = 300


def pack_page(request: HttpRequest, pk: int) -> HttpResponse:
    pack = get_object_or_404(Pack, pk=pk)
    context = {
        "subject": pack,
        "key": str(pk),
        "edit_url": reverse("editor_pack", args=[pk]),
        "play_url": f"/host?pack={pk}",
    }
    return _page(request, preparing.recipes_of(pack), context)


def game_page(request: HttpRequest, pk: int) -> HttpResponse:
    game = get_object_or_404(SavedGame, pk=pk)
    context = {
        "subject": game,
        "key": game_key(pk),
        "edit_url": game.get_absolute_url(),
        "play_url": f"/host?game={pk}",
    }
    return _page(request, preparing.recipes_of_themes(to_pack(game).theme_ids), context)


def _page(request: HttpRequest, recipes: list[Recipe], context: dict[str, Any]) -> HttpResponse:
    # The progress bar asks for this page again, which must not start the work over.
    if "retried" not in request.GET and sweeping.forget_stopped(recipes):
        return redirect(f"{request.path}?retried=1")
    waiting = preparing.waiting_page(request, recipes, context["edit_url"])
    return waiting or render(request, "rehearsal/page.html", context)


@require_POST
def run(request: HttpRequest, key: str) -> HttpResponse:
    try:
        rehearsal = pool.run(rehearse, key)
    except draft.Refused as refusal:
        return _refused(refusal)
    context = {
        "rehearsal": rehearsal,
        "key": key,
        "problems": rehearsal.problems[:PROBLEMS_SHOWN],
        "problems_hidden": len(rehearsal.problems) - PROBLEMS_SHOWN,
    }
    return render(request, "rehearsal/findings.html", context)


@require_POST
def try_link(request: HttpRequest) -> HttpResponse:
    """Fetches a link as a room would, and keeps nothing."""
    from packs.linked_media.fetching import fetch

    url = request.POST.get("url", "")
    kind: Any = request.POST.get("kind")
    if not draft.is_web_url(url) or kind not in get_args(draft.ItemKind):
        return HttpResponse(status=400)
    try:
        fetch(url, kind)
    except draft.Refused as refusal:
        return _refused(refusal)
    return HttpResponse(status=204)


def _refused(refusal: draft.Refused) -> HttpResponse:
    return HttpResponse(str(refusal), status=409, content_type="text/plain; charset=utf-8")
