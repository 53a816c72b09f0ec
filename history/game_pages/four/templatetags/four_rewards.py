from typing import Any

from django import template
from django.template import Context

from games.engine.four.shop import Outfit
from games.words.four.rewards import UNRATED
from history.accounts.current import account_of
from history.accounts.models import Account
from history.game_pages.four import players
from history.game_pages.four.finished_games import game_key
from history.game_pages.four.models import Game

register = template.Library()


def _viewer(context: Context) -> Account | None:
    request = context.get("request")
    return account_of(request) if request and hasattr(request, "user") else None


@register.simple_tag(takes_context=True)
def worn_outfit(context: Context) -> Outfit:
    return players.outfit_of(players.player_of(_viewer(context)))


@register.inclusion_tag("four/payout.html", takes_context=True)
def payout(context: Context, game_id: str) -> dict[str, Any]:
    """What the viewer earned in a settled game, or why it was unrated."""
    game, viewer = Game.objects.filter(pk=game_key(str(game_id))).first(), _viewer(context)
    if game and game.unrated:
        invite = game.unrated == "guest" and viewer is None
        return {"unrated": UNRATED[game.unrated], "invite": invite, "next": context.get("next")}
    return {"participant": game and viewer and game.participants.filter(account=viewer).first()}
