from collections.abc import Sequence
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from history import names
from history.accounts.current import account_of
from history.entries import Contestant
from history.game_pages.preferans.ranking import Ranking

LONGEST_SEARCH = 100


@require_safe
def statistics(request: HttpRequest) -> HttpResponse:
    return render(request, "preferans/statistics.html", _context(request, Ranking()))


def at_table(request: HttpRequest, title: str, people: Sequence[Contestant]) -> HttpResponse:
    ranking = Ranking()
    seated = [ranking.of(one.name, one.account, one.telegram) for one in people]
    context = {**_context(request, ranking), "table": {"title": title, "seated": seated}}
    return render(request, "preferans/statistics.html", context)


def _context(request: HttpRequest, ranking: Ranking) -> dict[str, Any]:
    account = account_of(request)
    sought = names.clean(request.GET.get("name", "")[:LONGEST_SEARCH])
    return {
        "own": [ranking.of(account.nickname, account.pk)] if account else [],
        "sought": sought,
        "found": ranking.called(sought) if sought else [],
        "top": ranking.top,
    }
