"""A folder that has lost its database stops, and nothing in it or in a backup is destroyed."""

import os
import shutil
from io import BytesIO
from zipfile import ZipFile

import pytest
from django.db.models import Value
from django.db.models.functions import Concat

from packs import media
from packs.deleting import delete_orphan_files
from packs.models import MediaFile
from tests.formats import sets
from tests.packs.reading import import_file
from tests.packs.sample_packs import picture

RELEASED = sets.all_sets()[0]
ITS_PACK = 7
SERVE = ("serve", "--no-browser", "--host", "127.0.0.1", "--port", "0")
LOSSES = {
    "moved": lambda database: database.unlink(),
    "emptied": lambda database: database.write_bytes(b""),
    "overwritten": lambda database: database.write_text("not a database at all"),
}


@pytest.fixture
def database(server):
    """In a folder as the first release left it."""
    with ZipFile(RELEASED / "backup.zip") as backup:
        backup.extractall(server.data_dir)
    return (server.data_dir / "database.sqlite3").rename(server.data_dir / "jeopardy.sqlite3")


def media_in(folder):
    files = (path for path in (folder / "media").rglob("*") if path.is_file())
    return {path.relative_to(folder): path.read_bytes() for path in files}


@pytest.mark.parametrize("loss", LOSSES)
def test_every_command_stops_and_says_how_to_restore(server, database, tmp_path, loss):
    good = shutil.copy(RELEASED / "backup.zip", tmp_path)
    before = media_in(server.data_dir)
    LOSSES[loss](database)

    for command in (SERVE, ["backup", good], ["import_pack", RELEASED / "pack.zip"], ["migrate"]):
        refusal = server.run(*command, check=False)
        assert refusal.returncode == 1
        assert "jeopardy restore FILE" in refusal.stderr
        assert "Traceback" not in refusal.stderr

    assert (tmp_path / "backup.zip").read_bytes() == (RELEASED / "backup.zip").read_bytes()
    assert media_in(server.data_dir) == before
    server.run("restore", good)
    server.run("export_pack", ITS_PACK, tmp_path / "pack.zip")


def test_starting_afresh_keeps_every_old_file_and_spares_the_backup(server, database, tmp_path):
    good = shutil.copy(RELEASED / "backup.zip", tmp_path)
    before = media_in(server.data_dir)
    assert "is in order" in server.run("start_afresh", check=False).stderr
    database.write_bytes(b"")
    database.with_name("jeopardy.sqlite3-wal").write_text("the last moves")

    assert server.run("host_link", check=False).returncode == 1
    report = server.run("start_afresh").stdout

    [kept] = server.data_dir.glob("backups/set-aside-*")
    assert str(kept) in report
    assert media_in(kept) == before
    assert (kept / "jeopardy.sqlite3-wal").read_text() == "the last moves"
    assert "backup of other data" in server.run("backup", good, check=False).stderr
    assert server.start().stop() == 0


def test_an_empty_postgresql_is_not_taken_for_a_new_install(server, database, new_database_url):
    server.env["DATABASE_URL"] = new_database_url()

    assert "check DATABASE_URL" in server.run("host_link", check=False).stderr
    server.run("restore", RELEASED / "backup.zip")
    assert "/host/key/" in server.run("host_link").stdout


def test_only_what_a_killed_import_left_is_swept_whatever_the_database_knows(
    db, media_root, settings, tmp_path
):
    settings.DATA_DIR = tmp_path
    import_file(RELEASED / "pack.zip")
    hosts = set(media_root.glob("packs/*"))
    MediaFile.objects.update(path=Concat(Value("elsewhere/"), "path"))
    left = media_root / media.save(BytesIO(picture()), "owl.png", "image").path
    for path in (*hosts, left):
        os.utime(path, (0, 0))

    delete_orphan_files()

    assert hosts
    assert set(media_root.glob("packs/*")) == hosts
