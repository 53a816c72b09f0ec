from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from history import standings
from history.models import Match

PEOPLE_PER_PAGE = 20
MATCHES_PER_PAGE = 12


@require_safe
def history(request: HttpRequest) -> HttpResponse:
    people = Paginator(standings.totals(), PEOPLE_PER_PAGE).get_page(request.GET.get("people"))
    matches = Paginator(Match.objects.prefetch_related("results"), MATCHES_PER_PAGE)
    context = {
        "people": people,
        "standings": standings.named(people),
        "matches": matches.get_page(request.GET.get("page")),
    }
    return render(request, "history/history.html", context)
