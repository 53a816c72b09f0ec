"""One finished game, as anyone may read it."""

from collections.abc import Callable
from itertools import zip_longest

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.timezone import localdate
from django.views.decorators.http import require_safe

from history import chart, exporting, game_log, printing
from history.game_pages.hooks import hooks_of
from history.kinds import QUIZ
from history.models import Record
from history.seasons import membership

SIDES_IN_SIGHT = 20


@require_safe
def game(request: HttpRequest, pk: str) -> HttpResponse:
    record = get_object_or_404(Record, pk=pk)
    rounds = game_log.read(record, for_host=request.user.is_staff) if record.kind.scored else []
    players = {side.seat: side.name for side in record.sides}
    followed = next((seat for seat in players if str(seat) == request.GET.get("follow")), None)
    drawn = chart.draw(rounds, players, followed) if rounds and players else None
    sides = list(zip_longest(record.sides, drawn.curves if drawn else []))
    rest = sides[SIDES_IN_SIGHT:]
    context = {
        "record": record,
        "sides": sides[:SIDES_IN_SIGHT] + [pair for pair in rest if pair[0].seat == followed],
        "folded_sides": [pair for pair in rest if pair[0].seat != followed],
        "followed": followed,
        "rounds": rounds,
        "chart": drawn,
        "is_countable": membership.countable().filter(pk=pk).exists(),
        "seasons": membership.seasons_for(record),
        "has_sheet": hooks_of(record.game).kept_sheet(record.pk) is not None,
        "review_url": hooks_of(record.game).review_url(record.pk),
    }
    return render(request, "history/game.html", context)


@require_safe
def line(request: HttpRequest, pk: str, number: int) -> HttpResponse:
    record = get_object_or_404(Record, pk=pk, game=QUIZ)
    rounds = game_log.read(record, for_host=request.user.is_staff)
    lines = {one.number: one for played in rounds for one in played.lines}
    if number not in lines:
        raise Http404
    return render(request, "history/line.html", {"record": record, "line": lines[number]})


@require_safe
def printout(request: HttpRequest, pk: str) -> HttpResponse:
    record = get_object_or_404(Record, pk=pk)
    sheet = printing.named_sheet(record, game_log.moments_of(record, for_host=False))
    usual = "sheet" if len(record.sides) <= printing.SIDES_ACROSS else "places"
    context = {
        "record": record,
        "sheet": sheet,
        "shows_sheet": sheet and request.GET.get("show", usual) == "sheet",
        "counts_answers": not record.team_count and any(one.right for one in record.results.all()),
        "columns": printing.columns(record.sides),
    }
    return render(request, "history/print/game.html", context)


@require_safe
def log_csv(request: HttpRequest, pk: str) -> HttpResponse:
    return _download(request, pk, "game", exporting.log)


@require_safe
def questions_csv(request: HttpRequest, pk: str) -> HttpResponse:
    return _download(request, pk, "questions", exporting.questions)


def _download(request: HttpRequest, pk: str, name: str, write: Callable[..., str]) -> HttpResponse:
    record = get_object_or_404(Record, pk=pk, game=QUIZ)
    for_host = request.user.is_staff
    rounds = game_log.read(record, for_host=for_host)
    headers = exporting.headers(f"{name}-{localdate(record.finished_at)}")
    return HttpResponse(write(rounds, for_host=for_host), headers=headers)
