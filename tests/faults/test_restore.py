"""A restore does all or nothing, and a backup is whole whatever happens meanwhile."""

import json
import os
import sqlite3
from contextlib import closing
from random import Random
from zipfile import ZipFile

import pytest
from django.core.management import CommandError
from django.db import connection

from jeopardy import data_folder
from jeopardy.backups import archive, databases, files
from jeopardy.backups.making import back_up
from jeopardy.backups.restoring import restore
from packs.deleting import delete_pack
from packs.models import Pack
from tests.faults.exfat import refuse_link
from tests.formats import describing, sets
from tests.packs.reading import import_file

FIXTURE = sets.all_sets()[-1]
BACKUP = FIXTURE / "backup.zip"


@pytest.fixture(autouse=True)
def data(transactional_db, settings, tmp_path):
    settings.DATA_DIR = tmp_path / "data"
    settings.MEDIA_ROOT = settings.DATA_DIR / "media"
    import_file(FIXTURE / "pack.zip")
    files.location(files.KEY).write_text("the present key")
    return settings.DATA_DIR


def state():
    contents = {name: files.location(name).read_bytes() for name in (files.KEY, *files.present())}
    return describing.library(), contents


@pytest.fixture
def refusal(data):
    def refusal(path):
        before = state()
        with pytest.raises(CommandError) as refused:
            restore(path)
        assert state() == before
        assert not [*data.rglob(".work-*"), *data.rglob("*.part")]
        return str(refused.value)

    return refusal


@pytest.fixture
def altered(tmp_path):
    def altered(manifest=None, sql="", entries=None):
        with ZipFile(BACKUP) as source:
            contents = {name: source.read(name) for name in source.namelist()}
        contents[archive.MANIFEST] = json.dumps(
            json.loads(contents[archive.MANIFEST]) | (manifest or {})
        )
        with closing(sqlite3.connect(":memory:")) as database:
            database.deserialize(contents[archive.DATABASE])
            database.executescript(sql)
            contents[archive.DATABASE] = database.serialize()
        with ZipFile(tmp_path / "altered.zip", "w") as target:
            for name, content in (contents | (entries or {})).items():
                target.writestr(name, content)
        return tmp_path / "altered.zip"

    return altered


def test_what_a_restore_replaces_can_be_restored():
    before = state()

    _manifest, kept = restore(BACKUP)
    assert not set(files.present()) & set(before[1])
    restore(kept)

    assert state() == before


def test_a_rooms_files_are_stored_once_and_linked_again():
    restore(BACKUP)

    rooms_files = [files.location(name) for name in files.present() if "/rooms/" in name]
    assert len(rooms_files) > 1
    assert len({path.stat().st_ino for path in rooms_files}) == 1


def test_a_disk_without_hard_links_serves_as_well(monkeypatch, tmp_path):
    monkeypatch.setattr(os, "link", refuse_link)
    before = state()

    back_up(tmp_path / "backup.zip")
    restore(BACKUP)
    restore(tmp_path / "backup.zip")

    assert state() == before


def test_other_files_are_not_taken_for_backups(refusal, altered, tmp_path):
    for path in (FIXTURE / "pack.zip", FIXTURE / "pack.json", altered({"kind": "other"})):
        assert "is not a backup" in refusal(path)
    assert "No such file" in refusal(tmp_path / "missing.zip")
    assert "Is a directory" in refusal(tmp_path)


def test_a_newer_versions_backup_is_refused(refusal, altered):
    migration = "INSERT INTO django_migrations VALUES (999, 'packs', '9999_later', '2030-01-01')"

    assert "newer version" in refusal(altered({"format": archive.FORMAT + 1, "files": 7}))
    assert "newer version" in refusal(altered(sql=migration))


@pytest.mark.parametrize(
    "damage",
    [
        {"entries": {archive.DATABASE: b"not a database"}},
        {"entries": {archive.DATABASE: b""}},
        {"manifest": {"files": {"media/packs/a.png": "media/packs/a.png"}}},
        {"manifest": {"made_at": 7}},
        {"manifest": {"files": {"media/../../outside": "secret.key"}}},
        {"manifest": {"files": {"jeopardy.sqlite3": "secret.key"}}},
    ],
)
def test_a_backup_with_a_bad_part_is_refused(refusal, altered, damage):
    assert "is damaged" in refusal(altered(**damage))


def test_a_backup_that_is_cut_short_or_garbled_is_refused(refusal, tmp_path):
    whole, path, rng = BACKUP.read_bytes(), tmp_path / "bad.zip", Random(1)
    for at in rng.sample(range(100, len(whole) * 3 // 4), 5):
        for content in (whole[:at], whole[:at] + rng.randbytes(400) + whole[at + 400 :]):
            path.write_bytes(content)
            assert "is damaged" in refusal(path)


def test_a_restore_that_fails_at_the_last_step_takes_its_files_back(refusal):
    if connection.vendor != "sqlite":
        pytest.skip("locks SQLite")
    connection.cursor().execute("PRAGMA busy_timeout = 0")
    with closing(sqlite3.connect(connection.settings_dict["NAME"])) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "database is locked" in refusal(BACKUP)
    connection.close()


def test_a_database_with_damaged_pages_is_not_backed_up_but_is_replaced(data, tmp_path):
    path, media = data / "damaged.sqlite3", files.present()
    whole = sets.database(FIXTURE)
    damaged = whole[: len(whole) // 2].ljust(len(whole), b"\xff")
    path.write_bytes(damaged)

    with databases.as_site(path):
        with pytest.raises(CommandError, match="The database is damaged"):
            back_up(tmp_path / "backup.zip")
        _manifest, kept = restore(BACKUP)
        assert describing.library() == sets.facts(FIXTURE)["library"]

    assert (kept / path.name).read_bytes() == damaged
    assert all((kept / name).is_file() for name in media)
    assert not (tmp_path / "backup.zip").exists()


def test_packs_that_come_and_go_during_a_backup_keep_their_media(monkeypatch, tmp_path):
    dump, leaving, at_the_dump = databases.dump, Pack.objects.get(), []

    def busy_dump(path):
        import_file(FIXTURE / "pack.zip")
        at_the_dump.append(state())
        dump(path)
        delete_pack(leaving)

    with monkeypatch.context() as patch:
        patch.setattr(databases, "dump", busy_dump)
        back_up(tmp_path / "backup.zip")
    restore(tmp_path / "backup.zip")

    assert [state()] == at_the_dump


def test_a_backup_replaces_only_an_earlier_backup(tmp_path):
    path = tmp_path / "notes.txt"
    path.write_text("my notes")
    with pytest.raises(CommandError, match="exists and is not a backup"):
        back_up(path)
    assert path.read_text() == "my notes"

    path.write_bytes(BACKUP.read_bytes())
    with pytest.raises(CommandError, match="backup of other data"):
        back_up(path)
    assert path.read_bytes() == BACKUP.read_bytes()

    restore(path)
    back_up(path)
    assert path.read_bytes() != BACKUP.read_bytes()

    with pytest.raises(CommandError, match="could not be written: No such file"):
        back_up(tmp_path / "nowhere" / "backup.zip")


def test_a_clusters_servers_share_the_folder_but_keep_a_restore_out(settings):
    settings.REDIS_URL = "redis://127.0.0.1"

    with (
        data_folder.sole_server(),
        data_folder.sole_server(),
        pytest.raises(CommandError, match="Stop it first"),
        data_folder.no_server(),
    ):
        pass
