from django.test import Client

from history.entries import Contestant
from history.game_pages.four.finished_games import settle
from history.game_pages.four.models import Player
from tests.accounts.people import make_account

YELLOW_WINS = "1212121"
RED_WINS = "12121232"
DRAW = "121212212121343434434343565656656565777777"
EASY = Contestant(level="easy")


def player(nickname, **earned):
    return Player.objects.create(account=make_account(nickname), **earned)


def as_contestant(someone):
    return Contestant(account=someone.pk) if isinstance(someone, Player) else someone


def finish(yellow, red, moves=YELLOW_WINS, *, key="game", mode="online", winner=None, rated=True):
    return settle(key, mode, moves, winner, as_contestant(yellow), as_contestant(red), rated)


def earnings(someone):
    someone.refresh_from_db()
    return someone.pve, someone.pvp, someone.coins


def browser_of(someone=None):
    client = Client(headers={"host": "localhost"})
    if someone:
        client.force_login(someone.account.user)
    return client
