"""The database is damaged or taken away under a running server."""

import sqlite3
from contextlib import closing, nullcontext

import pytest

from rooms.storage import health
from tests.faults.test_lost_database import SERVE
from tests.formats import sets
from tests.rooms import remote
from tests.rooms.evening import ANNA
from tests.rooms.party import Party


def spoil_the_packs(database):
    """One page of a table that no move reads."""
    with closing(sqlite3.connect(database)) as other:
        other.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        query = "SELECT rootpage FROM sqlite_master WHERE name = 'packs_question'"
        [page], [size] = (
            other.execute(query).fetchone(),
            other.execute("PRAGMA page_size").fetchone(),
        )
    with database.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)


def overwrite(database):
    database.write_bytes(b"\xff" * database.stat().st_size)


def empty(database):
    database.write_bytes(b"")


def move_aside(database):
    database.rename(database.with_name("aside"))


@pytest.mark.parametrize("damage", [spoil_the_packs, overwrite, empty, move_aside])
async def test_no_move_counts_and_every_page_names_the_way_out(server, tmp_path, damage):
    async with remote.Site(server.start()) as site:
        party = await site.party("Anna", "Boris")
        await party.lead("next")
        server.run("backup", tmp_path / "good.zip")

        damage(server.data_dir / "jeopardy.sqlite3")

        assert await party.attempt(party.host, "set_score", seat=ANNA, score=5) == "not_saved"
        for path in ("/healthz", "/host", "/history"):
            page = site.host.fetch(path)
            assert (page.status, "jeopardy restore FILE" in page.body) == (503, True)
    server.stop()

    assert "jeopardy restore FILE" in server.run(*SERVE, check=False).stderr
    server.run("restore", tmp_path / "good.zip")
    assert remote.Browser(server.start()).fetch(f"/board/{party.code}").status == 200
    assert "Traceback" not in server.output


async def test_a_deleted_log_stops_the_game_and_a_restart_loses_nothing(server):
    async with remote.Site(server.start()) as site:
        party = await site.party("Anna")
        await party.lead("set_score", seat=ANNA, score=777)

        (server.data_dir / "jeopardy.sqlite3-wal").unlink()

        assert await party.attempt(party.host, "set_score", seat=ANNA, score=5) == "not_saved"
        assert site.host.fetch("/healthz").status == 503
    server.stop()

    async with remote.Site(server.start()) as site:
        site.host.fetch(server.host_key_path)
        assert (await Party(site, party.code).gather()).scores == {"Anna": 777}


@pytest.mark.parametrize(
    ("damage", "seen_by_a_save"), [(spoil_the_packs, False), (overwrite, True)]
)
def test_a_large_file_is_read_through_only_for_the_health_check(
    tmp_path, monkeypatch, damage, seen_by_a_save
):
    monkeypatch.setattr(health, "QUICKLY_READ_BYTES", 0)
    database = tmp_path / "large.sqlite3"
    database.write_bytes(sets.database(sets.all_sets()[0]))
    watch = health.Watch(database)
    damage(database)

    with pytest.raises(health.DamagedDatabase) if seen_by_a_save else nullcontext():
        watch.check(thorough=False)
    for thorough in (True, False):
        with pytest.raises(health.DamagedDatabase):
            watch.check(thorough)
