"""No test can cut the power, so these check what is synced, and when."""

import os
from functools import partial

import pytest
from django.db import connection

from games.engine.quiz.settings import Settings
from games.quiz_setup.to_script import make_lineup
from jeopardy.backups.making import back_up
from packs.demo import load_demos
from packs.rows_to_draft import to_draft
from rooms.quiz.opening import open_room
from tests.rooms.test_play_again import stored_pack

FULL = 2


@pytest.fixture
def synced(monkeypatch, transactional_db, settings, tmp_path, media_root):
    settings.DATA_DIR = tmp_path
    inodes = set()
    monkeypatch.setattr(os, "fsync", lambda descriptor: inodes.add(os.fstat(descriptor).st_ino))
    return lambda *paths: {path.stat().st_ino for path in paths} <= inodes


@pytest.mark.skipif(connection.vendor != "sqlite", reason="asks SQLite")
def test_a_commit_waits_for_the_disk_on_macos_too(db):
    with connection.cursor() as cursor:
        assert cursor.execute("PRAGMA synchronous").fetchone() == (FULL,)
        assert cursor.execute("PRAGMA fullfsync").fetchone() == (1,)


def test_a_packs_media_and_a_rooms_names_for_it_are_synced(synced, media_root):
    open_room(partial(make_lineup, to_draft(stored_pack()), Settings()))

    assert list(media_root.glob("rooms/*/*"))
    assert synced(media_root, *media_root.rglob("*"))


def test_the_demo_packs_media_is_synced(synced, media_root):
    load_demos()

    assert list(media_root.glob("packs/*"))
    assert synced(*media_root.rglob("*"))


def test_a_backup_and_its_name_are_synced(synced, tmp_path):
    (tmp_path / "stick").mkdir()

    back_up(tmp_path / "stick" / "quiz.zip")

    assert synced(tmp_path / "stick", tmp_path / "stick" / "quiz.zip")
