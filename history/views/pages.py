"""What anyone may read."""

from itertools import zip_longest

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.http import content_disposition_header
from django.utils.timezone import localdate
from django.utils.translation import get_language
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from history import careers, characters, chart, exporting, game_log, merging, standings
from history.game_pages.hooks import hooks_of
from history.kinds import KINDS, QUIZ
from history.models import Record, Result, TrashedRecord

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
        "people": people,
        "standings": standings.named(people),
        "records": records.get_page(request.GET.get("page")),
        "has_trash": request.user.is_staff and TrashedRecord.objects.exists(),
    }
    return render(request, "history/history.html", context)


@require_safe
def game(request: HttpRequest, pk: str) -> HttpResponse:
    record = get_object_or_404(Record, pk=pk)
    rounds = game_log.read(record, for_host=request.user.is_staff) if record.kind.scored else []
    players = {side.seat: side.name for side in record.sides}
    followed = next((seat for seat in players if str(seat) == request.GET.get("follow")), None)
    drawn = chart.draw(rounds, players, followed) if rounds and players else None
    context = {
        "record": record,
        "sides": list(zip_longest(record.sides, drawn.curves if drawn else [])),
        "rounds": rounds,
        "chart": drawn,
        "has_sheet": hooks_of(record.game).kept_sheet(record.pk) is not None,
        "review_url": hooks_of(record.game).review_url(record.pk),
    }
    return render(request, "history/game.html", context)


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
    return StreamingHttpResponse(rows, headers=_csv_headers(f"results-{localdate()}"))


@require_safe
def log_csv(request: HttpRequest, pk: str) -> HttpResponse:
    record = get_object_or_404(Record, pk=pk, game=QUIZ)
    for_host = request.user.is_staff
    rounds = game_log.read(record, for_host=for_host)
    headers = _csv_headers(f"game-{localdate(record.finished_at)}")
    return HttpResponse(exporting.log(rounds, for_host=for_host), headers=headers)


def _csv_headers(name: str) -> dict[str, str | None]:
    return {
        "Content-Type": "text/csv; charset=utf-8",
        "Content-Disposition": content_disposition_header(True, f"{name}.csv"),
    }


@require_safe
@cache_control(public=True, max_age=YEAR_SECONDS, immutable=True)
def portrait(request: HttpRequest, code: str) -> HttpResponse:
    character = characters.from_code(code)
    if character is None:
        raise Http404
    return HttpResponse(character.svg(), content_type="image/svg+xml")
