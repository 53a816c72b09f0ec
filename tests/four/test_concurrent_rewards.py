"""Real threads, each with its own connection, as two processes would have."""

import os
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial

from django.db import connection

from history.entries import Contestant
from history.game_pages.four import players
from history.game_pages.four.models import Participant, Player, Purchase
from tests.accounts.people import make_account
from tests.four.earning import browser_of, earnings, finish, player
from tests.services import Postgres


def at_once(*jobs):
    start = threading.Barrier(len(jobs))

    def run(job):
        start.wait()
        try:
            return job()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(jobs)) as pool:
        return list(pool.map(run, jobs))


def test_two_purchases_at_the_same_moment_cannot_overspend(transactional_db, monkeypatch):
    anya = player("Anya", coins=100)
    both_have_read, read = threading.Barrier(2), players.wardrobe_of

    def read_and_let_the_other_read(row):
        """Without the lock both would now hold a balance of 100. With it, the wait runs out."""
        wardrobe = read(row)
        with suppress(threading.BrokenBarrierError):
            both_have_read.wait(0.3)
        return wardrobe

    monkeypatch.setattr(players, "wardrobe_of", read_and_let_the_other_read)
    orders = [{"slot": "mine", "item": item} for item in ("disc-gold", "disc-rainbow")]

    answers = at_once(*(partial(browser_of(anya).post, "/four/shop/buy", each) for each in orders))

    assert sorted(answer.status_code for answer in answers) == [302, 409]
    assert earnings(anya) == (0, 0, 0)
    assert Purchase.objects.get().item == anya.mine


def test_games_settled_twice_over_and_crosswise_each_pay_once(transactional_db):
    anya, borya = (Contestant(account=make_account(name).pk) for name in ("Anya", "Borya"))
    pairs = [(anya, borya), (borya, anya)] * 3
    games = [partial(finish, *pair, key=str(number)) for number, pair in enumerate(pairs)]

    at_once(*games, *games)

    assert Participant.objects.count() == 12
    for row in Player.objects.order_by("pk"):
        changes = Participant.objects.filter(account=row.account).values_list("change", flat=True)
        assert (row.coins, row.pvp_games, row.pvp) == (30, 6, sum(changes))
    assert Player.objects.count() == 2


def test_settling_and_the_races_hold_on_postgresql(request):
    files = [request.path, request.path.with_name("test_finished_games.py")]
    with Postgres() as postgres:
        run = subprocess.run(
            [sys.executable, "-m", "pytest", "-q", "-k", f"not {request.node.name}", *files],
            env={**os.environ, "TEST_DATABASE_URL": postgres.url},
            capture_output=True,
            text=True,
        )

    assert run.returncode == 0, run.stdout
