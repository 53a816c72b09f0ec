"""`backup` and `restore` as commands, beside a real server."""

import json
import re
import sqlite3
import stat
from contextlib import closing
from zipfile import ZipFile

from tests.cluster.rig import come_back
from tests.formats import sets
from tests.rooms import remote
from tests.rooms.party import Party
from tests.server import Server

FIXTURE = sets.all_sets()[-1]
WITHOUT_RENEWALS = """
    UPDATE rooms_room SET restored_at = NULL;
    UPDATE rooms_room SET updated_at = '', snapshot = json_extract(snapshot, '$.state', '$.seed')
    WHERE game != 'quiz';
"""
PICTURE = re.compile(r"/media/rooms/[\w/.]+")


def everything(backup, folder):
    """Every row of every table, and every file, but for the times that a restore renews."""
    with ZipFile(backup) as archive:
        listed = json.loads(archive.read("backup.json"))["files"]
        files = {name: archive.read(entry) for name, entry in listed.items()}
        path = archive.extract("database.sqlite3", folder)
    with closing(sqlite3.connect(path)) as database:
        database.executescript(WITHOUT_RENEWALS)
        names = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        tables = {name for [name] in names} - {"django_migrations", "sqlite_sequence"}
        # A new database and a migrated one have their columns in different orders.
        database.row_factory = lambda *row: frozenset(dict(sqlite3.Row(*row)).items())
        rows = {name: set(database.execute(f"SELECT * FROM {name}")) for name in tables}
    return rows, files


async def test_an_evening_moves_from_sqlite_to_postgresql_and_back(
    server, tmp_path, new_database_url
):
    room = next(one for one in sets.facts(FIXTURE)["rooms"] if one["phase"] == "Answering")
    first, second, third = (tmp_path / f"{name}.zip" for name in ("first", "second", "third"))
    heir = Server(tmp_path / "heir", env={**remote.LAX_LIMITS, "DATABASE_URL": new_database_url()})
    server.run("restore", FIXTURE / "backup.zip")

    async with remote.Site(server.start()) as site:
        site.host.fetch(server.host_key_path)
        party = await Party(site, room["code"]).gather()
        party.phones["Anna"] = await party.visit(room["tokens"]["Anna"])
        await party.lead("set_score", seat=1, score=7)
        server.run("backup", first)
        await party.lead("set_score", seat=1, score=8)
        refusal = server.run("restore", first, check=False)
    assert refusal.returncode == 1
    assert f"at {server.url}. Stop it first." in refusal.stderr
    assert stat.S_IMODE(first.stat().st_mode) == 0o600
    server.stop()

    heir.run("restore", first)
    with heir:
        heir.run("backup", second)
        assert everything(second, tmp_path / "2") == everything(first, tmp_path / "1")
        assert heir.host_key_path == server.host_key_path
        async with remote.Site(heir) as heirs_site:
            heirs_site.host.cookies = site.host.cookies
            party = await come_back(party, heirs_site)
            assert party.scores == {"Anna": 1000, "Boris": 7, "Vera": 500}
            assert heirs_site.host.fetch(PICTURE.search(party.tv.parts["stage"])[0]).status == 200
            await party.order("pause", paused=False)
            await party.lead("judge", correct=True)
            assert heirs_site.open().isdigit()
        heir.run("backup", third)

    server.run("restore", third)
    async with remote.Site(server.start()) as site:
        site.host.fetch(server.host_key_path)
        party = await come_back(party, site)
        assert party["Anna"].find("me").text == "Anna 1100"
        await party.undo()
        assert party.scores["Anna"] == 1000
    assert "Traceback" not in server.output + heir.output
