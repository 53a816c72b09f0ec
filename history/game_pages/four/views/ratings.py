"""The leaderboards, and an account's ratings, coins and finished games."""

from datetime import datetime

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe
from msgspec import Struct

from games.engine.four import rating
from games.engine.four.position import CELLS
from games.words.four.rewards import UNRATED
from history.accounts.current import account_of, account_required
from history.game_pages.four import leaderboards, players
from history.game_pages.four.models import Game, Participant

PAGE_SIZE = 20


class Played(Struct, frozen=True):
    """A game with no `outcome` was abandoned, or both its sides were the viewer's."""

    opponent: str
    outcome: rating.Outcome | None
    change: int | None
    coins: int
    unrated: str
    moves: int
    finished_at: datetime
    replay: str


@require_safe
def leaders(request: HttpRequest) -> HttpResponse:
    account = account_of(request)
    viewer = players.player_of(account)
    context = {
        "ladders": [leaderboards.ladder(kind, viewer) for kind in leaderboards.KINDS],
        "is_guest": account is None,
    }
    return render(request, "four/rewards/leaders.html", context)


@require_safe
@account_required
def my_games(request: HttpRequest) -> HttpResponse:
    account = account_of(request)
    player = players.player_of(account)
    own_games = Participant.objects.filter(account=account).values("game")
    games = Game.objects.filter(pk__in=own_games).order_by("-finished_at", "pk")
    paginator = Paginator(games.prefetch_related("participants__account"), PAGE_SIZE)
    page = paginator.get_page(request.GET.get("page"))
    context = {
        "standings": [leaderboards.standing(kind, player) for kind in leaderboards.KINDS],
        "coins": player.coins,
        "page": page,
        "games": [_played(game, account.pk if account else None) for game in page],
    }
    return render(request, "four/rewards/games.html", context)


def _played(game: Game, account_id: int | None) -> Played:
    own, other = sorted(game.participants.all(), key=lambda one: one.account_id != account_id)
    alone = game.mode == "local" or other.account_id == account_id
    decided = not alone and (game.winner or len(game.moves) == CELLS)
    opponent = _("Two on one device") if game.mode == "local" else str(other)
    return Played(
        opponent=opponent or _("A nameless player"),
        outcome=rating.outcome(own.side, game.winner) if decided else None,
        change=own.change,
        coins=own.coins,
        unrated=str(UNRATED.get(game.unrated, "")),
        moves=len(game.moves),
        finished_at=game.finished_at,
        replay=game.review_url,
    )
