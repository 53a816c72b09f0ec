"""A season, as anyone may read it."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.text import slugify
from django.views.decorators.http import require_safe

from history import exporting, printing
from history.models import Season
from history.seasons import table

ROWS_PER_PAGE = 40
ROWS_ON_THE_TV = 10


@require_safe
def season(request: HttpRequest, pk: int) -> HttpResponse:
    found = get_object_or_404(Season, pk=pk)
    drawn = table.of(found)
    people = Paginator(drawn.rows, ROWS_PER_PAGE).get_page(request.GET.get("people"))
    context = {"season": found, "people": people, "records": drawn.records}
    return render(request, "history/seasons/season.html", context)


@require_safe
def tv(request: HttpRequest, pk: int) -> HttpResponse:
    found = get_object_or_404(Season, pk=pk)
    drawn = table.of(found)
    page = Paginator(drawn.rows, ROWS_ON_THE_TV).get_page(request.GET.get("page"))
    following = page.next_page_number() if page.has_next() else 1
    context = {"season": found, "page": page, "following": following, "records": drawn.records}
    return render(request, "history/seasons/tv.html", context)


@require_safe
def printout(request: HttpRequest, pk: int) -> HttpResponse:
    found = get_object_or_404(Season, pk=pk)
    drawn = table.of(found)
    context = {"season": found, "columns": printing.columns(drawn.rows), "records": drawn.records}
    return render(request, "history/print/season.html", context)


@require_safe
def table_csv(request: HttpRequest, pk: int) -> HttpResponse:
    found = get_object_or_404(Season, pk=pk)
    headers = exporting.headers(slugify(f"season {found.name}", allow_unicode=True))
    return HttpResponse(exporting.season(table.of(found)), headers=headers)
