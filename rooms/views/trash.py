"""/host/trash: closed rooms, deleted saved games, and games deleted from the history."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from games.builder import trash as saved_trash
from history import trash as history_trash
from history.models import TrashedRecord
from packs.library import TRASH_DAYS
from rooms.storage import codes, trash


@require_safe
def page(request: HttpRequest) -> HttpResponse:
    return _page(request)


@require_POST
def restore_room(request: HttpRequest, pk: str) -> HttpResponse:
    try:
        code = codes.reopen(int(pk))
    except codes.CannotOpen as refusal:
        return _page(request, str(refusal))
    return redirect("host_room", code=code) if code else redirect("host")


@require_POST
def erase_room(request: HttpRequest, pk: str) -> HttpResponse:
    trash.erase(trash.trashed().filter(pk=pk))
    return HttpResponseClientRefresh()


@require_POST
def restore_game(request: HttpRequest, pk: str) -> HttpResponse:
    return redirect("history_game", pk) if history_trash.restore(pk) else redirect("trash")


@require_POST
def erase_game(request: HttpRequest, pk: str) -> HttpResponse:
    TrashedRecord.objects.filter(pk=pk).delete()
    return HttpResponseClientRefresh()


@require_POST
def restore_saved_game(request: HttpRequest, pk: str) -> HttpResponse:
    saved_trash.restore(int(pk))
    return redirect("games")


@require_POST
def erase_saved_game(request: HttpRequest, pk: str) -> HttpResponse:
    saved_trash.trashed().filter(pk=pk).delete()
    return HttpResponseClientRefresh()


@require_POST
def empty(request: HttpRequest) -> HttpResponse:
    trash.erase(trash.trashed())
    saved_trash.trashed().delete()
    TrashedRecord.objects.all().delete()
    return HttpResponseClientRefresh()


def count() -> int:
    return trash.trashed().count() + saved_trash.trashed().count() + TrashedRecord.objects.count()


def _page(request: HttpRequest, refusal: str = "") -> HttpResponse:
    context = {
        "rooms": trash.trashed().defer("snapshot"),
        "games": TrashedRecord.objects.defer("rows"),
        "saved_games": saved_trash.trashed(),
        "trash_days": TRASH_DAYS,
        "refusal": refusal,
    }
    return render(request, "rooms/trash.html", context, status=409 if refusal else 200)
