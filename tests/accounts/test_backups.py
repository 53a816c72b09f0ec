from tests.accounts.people import PASSWORD
from tests.deploy.forms import post
from tests.rooms.remote import Browser
from tests.server import Server
from tests.services import Postgres, Redis

FILL = """
from django.utils import timezone
from history.accounts.models import Account, EmailLink
user = Account.objects.get().user
user.emailaddress_set.create(email="a@example.com", verified=True, primary=True)
user.socialaccount_set.create(provider="google", uid="1234", extra_data={})
EmailLink.objects.create(digest="abc", email="b@example.com", expires_at=timezone.now())
"""
EARN = """
from games.engine.four import shop
from history.accounts.models import Account
from history.game_pages.four import players
from history.entries import Contestant
from history.game_pages.four.finished_games import settle
account = Account.objects.get(key="аня")
sides = Contestant(account=account.pk), Contestant(level="easy")
for key in "abcd":
    settle(key, "bot", "1212121", "yellow", *sides, rated=True)
players.apply(account, shop.buy, "mine", "disc-sky")
"""
READ_EARNED = """
from history.accounts.models import Account
from history.game_pages.four import players
account = Account.objects.get(key="аня")
player = players.player_of(account)
games = account.participant_set.count()
print(player.pve, player.coins, player.mine, player.purchases.get(), games)
"""
READ = """
from history.accounts.models import Account, EmailLink
user = Account.objects.get(key="аня").user
print(user.emailaddress_set.get().email, user.socialaccount_set.get().uid, EmailLink.objects.get())
"""


def sign_up(server, nickname):
    return post(Browser(server), "/account/sign-up", username=nickname, password1=PASSWORD).body


def sign_in(server, nickname):
    return post(Browser(server), "/account/sign-in", login=nickname, password=PASSWORD).body


def test_accounts_travel_from_sqlite_to_a_cluster_and_back(tmp_path):
    with Server(tmp_path / "laptop") as laptop:
        sign_up(laptop, "Аня")
        laptop.run("shell", "-c", FILL)
        laptop.run("shell", "-c", EARN)
        laptop.run("backup", tmp_path / "there.zip")

    with Postgres() as postgres, Redis() as redis:
        cluster = {"DATABASE_URL": postgres.url, "REDIS_URL": redis.url}
        site = Server(tmp_path / "site", env=cluster)
        site.run("restore", tmp_path / "there.zip")
        with site:
            assert "<h1>Аня</h1>" in sign_in(site, "АНЯ")
            assert "Wrong nickname or password" in sign_in(site, "Боря")
            assert "<h1>Боря</h1>" in sign_up(site, "Боря")
            site.run("backup", tmp_path / "back.zip")

    laptop.run("restore", tmp_path / "back.zip")
    assert laptop.run("shell", "--no-imports", "-c", READ).stdout == "a@example.com 1234 abc\n"
    earned = laptop.run("shell", "--no-imports", "-c", READ_EARNED).stdout
    assert earned == "96 10 disc-sky disc-sky 4\n"
    with laptop:
        assert "<h1>Боря</h1>" in sign_in(laptop, "боря")
