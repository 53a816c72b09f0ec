from typing import Any

from django import template
from django.template import Context

from games.engine.four.shop import Outfit
from games.words.four.rewards import UNRATED
from history.accounts.current import account_of
from history.accounts.models import Account
from history.game_pages.four import players
from history.game_pages.four.finished_games import game_key
from history.game_pages.four.models import Participant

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
    participants = list(
        Participant.objects.filter(game=game_key(str(game_id))).select_related("game")
    )
    if not participants:
        return {}
    viewer, reason = _viewer(context), participants[0].game.unrated
    if reason:
        invite = reason == "guest" and viewer is None
        return {"unrated": UNRATED[reason], "invite": invite, "next": context.get("next")}
    own = next(
        (
            participant
            for participant in participants
            if viewer and participant.account_id == viewer.pk
        ),
        None,
    )
    return {"participant": own}
