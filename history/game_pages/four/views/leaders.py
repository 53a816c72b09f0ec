from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from history.accounts.current import account_of
from history.game_pages.four import leaderboards, players


@require_safe
def leaders(request: HttpRequest) -> HttpResponse:
    account = account_of(request)
    viewer = players.player_of(account)
    context = {
        "ladders": [leaderboards.ladder(kind, viewer) for kind in leaderboards.KINDS],
        "is_guest": account is None,
    }
    return render(request, "four/rewards/leaders.html", context)
