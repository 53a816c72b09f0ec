"""What anyone may read."""

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.shortcuts import render
from django.utils.timezone import localdate
from django.utils.translation import get_language
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from history import careers, characters, exporting, merging, standings
from history.kinds import KINDS, QUIZ
from history.models import Record, Result, Season, TrashedRecord

PEOPLE_PER_PAGE = 20
RECORDS_PER_PAGE = 12
RESULTS_PER_PAGE = 20
YEAR_SECONDS = 365 * 24 * 60 * 60


@require_safe
def history(request: HttpRequest) -> HttpResponse:
    kind = KINDS.get(request.GET.get("game") or QUIZ)
    if kind is None:
        raise Http404
    played = set(Record.objects.order_by().values_list("game", flat=True).distinct())
    people = Paginator(standings.totals(kind), PEOPLE_PER_PAGE).get_page(request.GET.get("people"))
    of_kind = Record.objects.filter(game=kind.key)
    records = Paginator(of_kind.prefetch_related("results"), RECORDS_PER_PAGE)
    context = {
        "kind": kind,
        "tabs": [tab for key, tab in KINDS.items() if key in {QUIZ, kind.key, *played}],
        "seasons": Season.objects.all(),
        "people": people,
        "standings": standings.named(people),
        "records": records.get_page(request.GET.get("page")),
        "has_trash": request.user.is_staff and TrashedRecord.objects.exists(),
    }
    return render(request, "history/history.html", context)


@require_safe
def person(request: HttpRequest) -> HttpResponse:
    """The name is in the query, since a path cannot hold one such as “..” or “AC/DC”."""
    key = merging.person_called(request.GET.get("name", ""))
    career = careers.career_of(key)
    if career is None:
        raise Http404
    results = Result.objects.filter(person=key).select_related("match")
    pages = Paginator(results.order_by("-match__finished_at", "-pk"), RESULTS_PER_PAGE)
    context = {"career": career, "results": pages.get_page(request.GET.get("page"))}
    return render(request, "history/person.html", context)


@require_safe
def results_csv(request: HttpRequest) -> HttpResponseBase:
    rows = exporting.all_results(get_language())
    return StreamingHttpResponse(rows, headers=exporting.headers(f"results-{localdate()}"))


@require_safe
@cache_control(public=True, max_age=YEAR_SECONDS, immutable=True)
def portrait(request: HttpRequest, code: str) -> HttpResponse:
    character = characters.from_code(code)
    if character is None:
        raise Http404
    return HttpResponse(character.svg(), content_type="image/svg+xml")
