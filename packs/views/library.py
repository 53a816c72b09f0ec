"""/editor: the list of packs."""

import threading

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from packs import contents, library, played
from packs.deleting import delete_pack
from packs.draft import Refused
from packs.editing import splitting
from packs.editing.adding import new_pack
from packs.models import Pack, Question
from packs.searching import asked_for
from packs.workers.whole_pack import study

PAGE_SIZE = 30

# A second click waits for the first, and then finds nothing left to split.
_splitting = threading.Lock()


@require_safe
def shelf(request: HttpRequest) -> HttpResponse:
    words = asked_for(request)
    page = Paginator(library.search(words), PAGE_SIZE).get_page(request.GET.get("page"))
    trash = list(library.trashed())
    context = {
        "words": words,
        "page": page,
        "packs": contents.of_packs(page),
        "generated_played": played.generated_keys().count(),
        "trash": trash,
        "trash_days": library.TRASH_DAYS,
        "just_trashed": next((p for p in trash if str(p.pk) == request.GET.get("deleted")), None),
    }
    return render(request, "packs/shelf.html", context)


@require_POST
def create(request: HttpRequest) -> HttpResponse:
    return redirect("editor_pack", new_pack().pk)


@require_POST
def duplicate(request: HttpRequest, pk: int) -> HttpResponse:
    try:
        copy = library.duplicate(get_object_or_404(Pack, pk=pk))
    except Refused as refusal:
        messages.error(request, str(refusal))
        return redirect("editor")
    return redirect("editor_pack", copy.pk)


@require_POST
def forget_played(request: HttpRequest, pk: int) -> HttpResponse:
    played.forget(Question.objects.filter(theme__round__pack=get_object_or_404(Pack, pk=pk)))
    return redirect("editor")


@require_POST
def forget_generated(request: HttpRequest) -> HttpResponse:
    played.forget_generated()
    return redirect("editor")


@require_POST
def split(request: HttpRequest, pk: int) -> HttpResponse:
    try:
        with _splitting:
            study(splitting.split, get_object_or_404(Pack, pk=pk))
    except Refused as refusal:
        messages.error(request, str(refusal))
        return redirect("editor")
    back = request.GET.get("next", "")
    if back.startswith("/") and url_has_allowed_host_and_scheme(back, allowed_hosts=None):
        return redirect(back)
    return redirect("editor_pack", pk)


@require_POST
def throw_away(request: HttpRequest, pk: int) -> HttpResponse:
    library.throw_away(get_object_or_404(Pack.including_partial, pk=pk))
    return redirect(reverse("editor", query={"deleted": pk}))


@require_POST
def restore(request: HttpRequest, pk: int) -> HttpResponse:
    library.restore(get_object_or_404(Pack.including_partial, pk=pk))
    return redirect("editor")


@require_POST
def erase(request: HttpRequest, pk: int) -> HttpResponse:
    delete_pack(get_object_or_404(library.trashed(), pk=pk))
    return HttpResponseClientRefresh()
