"""A game at a table: what is at stake in it, and its end."""

from collections.abc import Sequence

from django.urls import reverse

from games.engine.four import rating
from games.engine.four.position import Side
from games.engine.four.state import State
from history.accounts.models import Account
from history.entries import Entry
from history.game_pages.four.finished_games import FEWEST_MOVES, Contestant, settle
from history.game_pages.four.models import Game, Player


def stakes(seated: Sequence[Contestant]) -> str:
    """`rated`, `open` while a seat is free, or else a `finished_games.Reason`."""
    accounts = [one.account for one in seated if not one.level]
    if None in accounts:
        return "guest"
    if len(set(accounts)) < len(accounts):
        return "same_account"
    return "rated" if accounts and len(seated) == 2 else "open"


def cost_of_leaving(state: State, seated: Sequence[Contestant], account: int) -> int | None:
    """The change in this account's rating, or None if leaving now goes unrated."""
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


def keep(match_id: str, entries: Sequence[Entry], moves: str) -> None:
    yellow, red = entries
    winner: Side | None = "yellow" if yellow.winner else "red" if red.winner else None
    settle(match_id, "online", moves, winner, _contestant(yellow), _contestant(red), rated=True)


def review_url(match_id: str) -> str:
    moves = Game.objects.filter(pk=match_id).values_list("moves", flat=True).first()
    return reverse("four_review", args=[moves], query={"game": match_id}) if moves else ""


def _contestant(entry: Entry) -> Contestant:
    return Contestant(name=entry.name, account=entry.account, level=entry.level)
