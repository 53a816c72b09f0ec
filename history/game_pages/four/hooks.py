"""A game at a table: what is at stake in it, and its end."""

from collections.abc import Sequence

from games.engine.four import rating
from games.engine.four.position import Side
from games.engine.four.state import State
from history.accounts.models import Account
from history.entries import Contestant, Entry
from history.game_pages.four.finished_games import FEWEST_MOVES, settle
from history.game_pages.four.models import Game, Player
from history.game_pages.four.urls import urlpatterns
from history.game_pages.hooks import Hooks


def stakes(seated: Sequence[Contestant]) -> str:
    """An unrated game gets a `finished_games.Reason`."""
    accounts = [one.account for one in seated if not one.level]
    if None in accounts:
        return "guest"
    if len(set(accounts)) < len(accounts):
        return "same_account"
    return "rated" if accounts and len(seated) == 2 else "open"


def cost_of_leaving(state: State, seated: Sequence[Contestant], account: int) -> int | None:
    if stakes(seated) != "rated" or len(state.position.moves) < FEWEST_MOVES:
        return None
    accounts = [one.account for one in seated if not one.level]
    if account not in accounts or Account.objects.filter(pk__in=accounts).count() < len(accounts):
        return None
    rows = Player.objects.in_bulk(accounts)
    own, rival = rows.get(account, Player()), next(one for one in seated if one.account != account)
    if rival.level:
        return rating.change(own.pve, rating.BOT_RATINGS[rival.level], "loss")
    return rating.change(own.pvp, rows.get(rival.account, Player()).pvp, "loss")


def keep_result(match_id: str, entries: Sequence[Entry], moves: str) -> None:
    yellow, red = (Contestant(entry.name, entry.account, entry.level) for entry in entries)
    winner: Side | None = "yellow" if entries[0].winner else "red" if entries[1].winner else None
    settle(match_id, "online", moves, winner, yellow, red, rated=True)


def review_url(match_id: str) -> str:
    game = Game.objects.filter(pk=match_id).first()
    return game.review_url if game else ""


HOOKS = Hooks(
    urls=urlpatterns,
    keep_result=keep_result,
    stakes=stakes,
    cost_of_leaving=cost_of_leaving,
    review_url=review_url,
)
