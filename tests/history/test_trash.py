"""A deleted game can be brought back, and a deleted account's name cannot."""

from datetime import timedelta

import pytest
from django.contrib.auth.models import User
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone

from history import recording, trash
from history.accounts import users
from history.accounts.models import Account
from history.entries import Entry
from history.game_pages.preferans.models import Participant
from history.merging import merge
from history.models import Merge, Record, Result, TrashedRecord
from jeopardy.backups import databases
from tests.formats import sets
from tests.history.evenings import people, play, play_out, text_of, visit
from tests.history.test_preferans_statistics import account, lines, pool

pytestmark = pytest.mark.django_db


def delete(host, game):
    host.post(f"/host/history/games/{game}/delete")
    assert f"/host/trash/games/{game}/restore" in visit(host, "/host/trash")


def bring_back(host, game):
    assert host.post(f"/host/trash/games/{game}/restore").url == f"/history/games/{game}"


def everything_public(client, *games):
    pages = [visit(client, f"/history/games/{game}") for game in games]
    pages += [visit(client, game=kind) for kind in ("quiz", "kittens", "preferans")]
    return text_of(" ".join([*pages, visit(client, "/preferans/statistics")]))


def kittens(match_id, signed_in):
    entries = [Entry(0, "Zelda", 1, True, account=signed_in), Entry(1, "Boris", 0, False)]
    recording.record(match_id, "kittens", "Kitchen", entries)


def test_a_deleted_game_counts_nowhere_and_comes_back_whole(host, client):
    play_out("Friday")
    pool("pool", "Anna", "Boris")
    before = everything_public(client, "Friday", "pool")

    for game in ("Friday", "pool"):
        delete(host, game)
    assert (people(visit(client)), Result.objects.count()) == ([], 0)
    assert "Anna" not in everything_public(client)
    for game in ("Friday", "pool", "pool"):
        bring_back(host, game)

    assert everything_public(client, "Friday", "pool") == before
    assert "The trash is empty" in visit(host, "/host/trash")


def test_it_comes_back_under_the_merges_made_meanwhile(host):
    play("Friday", Annie=100)
    delete(host, "Friday")
    play("Saturday", Annie=200)
    play("Sunday", Anna=300)
    merge("Annie", "Anna")

    bring_back(host, "Friday")

    assert people(visit(host)) == ["Anna 3 3 300"]


def test_a_game_leaves_the_trash_when_erased_recorded_again_or_a_month_old(host):
    for game in ("erased", "corrected", "old"):
        play(game, Anna=100)
        delete(host, game)

    host.post("/host/trash/games/erased/erase")
    play("corrected", Anna=200)
    TrashedRecord.objects.filter(pk="old").update(trashed_at=timezone.now() - timedelta(days=31))
    play("new", Anna=100)
    delete(host, "new")

    assert [one.pk for one in TrashedRecord.objects.all()] == ["new"]


@pytest.mark.parametrize("remove", [users.remove, User.delete])
def test_a_deleted_account_leaves_no_name_even_in_the_trash(host, client, remove):
    zelda = account("Zelda")
    kittens("kept", zelda.pk)
    pool("trashed", {"name": "Zelda", "account": zelda.pk}, "Boris")
    play("Friday", Zed=100)
    merge("Zelda", "Zed")
    delete(host, "trashed")

    remove(zelda.user)
    assert "zelda" not in TrashedRecord.objects.get().rows.lower()
    bring_back(host, "trashed")
    kittens("ended-later", zelda.pk)

    pages = everything_public(client, "kept", "trashed", "ended-later")
    assert ("Zelda" in pages, "Deleted account ★" in pages) == (False, True)
    assert people(visit(client, game="kittens")) == ["Boris 0 0 2"]
    assert lines(client) == ["1 Boris 1 0 100% −42.67"]
    assert not Merge.objects.exists()


def test_a_namesake_keeps_their_games(client):
    play("Friday", Zelda=100)

    users.remove(account("Zelda").user)

    assert people(visit(client)) == ["Zelda 1 1 100"]


@pytest.mark.parametrize("deleted_before_the_upgrade", [False, True])
def test_the_first_releases_records_lose_the_name_too(tmp_path, deleted_before_the_upgrade):
    database = tmp_path / "old.sqlite3"
    database.write_bytes(sets.database(sets.all_sets()[0]))
    if deleted_before_the_upgrade:
        with databases.as_site(database), databases.site().cursor() as cursor:
            cursor.execute("UPDATE four_part SET account_id = NULL")
            cursor.execute("DELETE FROM preferans_part WHERE account_id IS NOT NULL")

    databases.upgrade(database)

    with databases.as_site(database):
        if not deleted_before_the_upgrade:
            users.remove(Account.objects.get().user)
        names = {one.game: [side.name for side in one.sides] for one in Record.objects.all()}
    assert names == {
        "four": ["Deleted account", "Bolt"],
        "preferans": ["Deleted account", "Vera", "Boris"],
        "quiz": ["Anna", "Vera", "Boris"],
    }


def test_renaming_the_models_changed_no_table_and_the_trash_followed(tmp_path):
    database = tmp_path / "old.sqlite3"
    database.write_bytes(sets.database(sets.all_sets()[0]))
    databases.upgrade(database)

    with databases.as_site(database):
        pool = Record.objects.get(game="preferans")
        before = list(Participant.objects.order_by("seat").values_list("match", "seat", "thirds"))
        trash.throw_away(pool)
        MigrationExecutor(databases.site()).migrate([("history", "0004_record")])
        schema = schema_now()
        MigrationExecutor(databases.site()).migrate([("history", "0003_link_accounts")])
        MigrationExecutor(databases.site()).migrate([("four", "0001_initial")])
        assert schema_now() == schema
        assert '"preferans.part"' in query('SELECT "rows" FROM history_trashedmatch')[0][0]

    databases.upgrade(database)

    with databases.as_site(database):
        assert trash.restore(TrashedRecord.objects.get().pk)
        after = list(Participant.objects.order_by("seat").values_list("match", "seat", "thirds"))
    assert (len(after), after) == (3, before)


def query(sql):
    with databases.site().cursor() as cursor:
        return cursor.execute(sql).fetchall()


def schema_now():
    return query("SELECT sql FROM sqlite_master ORDER BY name")
