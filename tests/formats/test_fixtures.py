"""What any version stored opens in this one. A released set is never rewritten."""

import re
import sqlite3
from contextlib import closing
from zipfile import ZipFile

import pytest
from django.test import AsyncClient
from msgspec.structs import replace

from games.engine.quiz.settings import WAYS
from games.quiz_setup import ways
from history import trash as history_trash
from history.models import Result
from jeopardy import data_folder
from jeopardy.backups import databases
from jeopardy.backups.restoring import restore
from packs import played
from packs.models import Pack, Question
from rooms.models import SavedUndoPoint
from rooms.storage import evenings, store, trash
from rooms.storage.codes import reopen
from rooms.tables import upkeep
from rooms.telegram import bindings
from tests.formats import describing, sets
from tests.formats.writing import DRESSED, host_cookie
from tests.packs.reading import import_file
from tests.rooms import evening
from tests.rooms.party import Party
from tests.rooms.table import Table

LONGEST_GAME_MS, STEP_MS = 3_600_000, 10_000


@pytest.fixture(params=sets.all_sets(), ids=lambda folder: folder.name)
def stored(request, transactional_db, settings, tmp_path, media_root):
    settings.DATA_DIR = tmp_path
    return request.param


def test_the_newest_set_is_in_todays_formats():
    newest = sets.facts(sets.all_sets()[-1])

    assert newest["versions"] == describing.versions(), "run scripts/fixtures"


def test_an_exported_archive_imports_whole(stored):
    imported = import_file(stored / "pack.zip")

    assert describing.pack(imported) == sets.facts(stored)["library"]["packs"][0]


def test_exported_json_imports_with_all_but_its_media(stored):
    plain, whole = (import_file(stored / name) for name in ("pack.json", "pack.zip"))

    assert describing.pack(plain, media=False) == describing.pack(whole, media=False)


def test_a_database_is_migrated_with_nothing_lost(stored, tmp_path):
    database, facts = tmp_path / "old.sqlite3", sets.facts(stored)
    database.write_bytes(sets.database(stored))
    with ZipFile(stored / "backup.zip") as backup:
        backup.extractall(tmp_path)

    databases.upgrade(database)

    with databases.as_site(database):
        assert describing.library() == facts["library"]
        for room in facts["rooms"]:
            match = store.load(room["code"])
            assert [one.name for one in match.roster.people] == list(room["scores"])
            assert len(match.undo_points) == SavedUndoPoint.objects.filter(room=match.id).count()


def test_the_themes_that_the_first_release_knew_as_played_still_are(transactional_db, tmp_path):
    database = tmp_path / "old.sqlite3"
    database.write_bytes(sets.database(sets.all_sets()[0]))
    with closing(sqlite3.connect(database)) as old, old:
        [theme] = old.execute("SELECT max(theme_id) FROM packs_question").fetchone()
        old.execute("INSERT INTO games_playedtheme VALUES (?)", [theme])

    databases.upgrade(database)

    with databases.as_site(database):
        assert list(Question.objects.filter(played=True)) == [*Question.objects.filter(theme=theme)]
        data_folder.prepare()
        assert not Question.objects.filter(key="").exists()
        assert played.keys() == {one.key for one in Question.objects.filter(theme=theme)}


@pytest.mark.parametrize("stored", sets.all_sets()[:1], ids=lambda one: one.name, indirect=True)
def test_rooms_saved_before_there_were_ways_to_play_go_on_as_classic(stored):
    restore(stored / "backup.zip")

    for room in sets.facts(stored)["rooms"]:
        match = store.load(room["code"])
        for state in (match.state, *(point.state for point in match.undo_points)):
            for name in ways.TELLING:
                assert getattr(state.settings, name) == getattr(WAYS["classic"], name)


def test_a_backup_restores_whole(stored):
    Pack.objects.create(title="Not in the backup")

    restore(stored / "backup.zip")

    assert describing.library() == sets.facts(stored)["library"]


@pytest.mark.parametrize("stored", sets.all_sets()[1:], ids=lambda one: one.name, indirect=True)
def test_what_was_in_the_trash_is_brought_back(stored):
    restore(stored / "backup.zip")
    trashed = sets.facts(stored)["trash"]

    codes = [reopen(room.pk) for room in trash.trashed()]

    assert {code: store.load(code).title for code in codes} == trashed["rooms"]
    for match_id, results in trashed["games"].items():
        assert history_trash.restore(match_id)
        assert [[one.name, one.score] for one in Result.objects.filter(match=match_id)] == results


@pytest.mark.parametrize("stored", sets.all_sets()[1:], ids=lambda one: one.name, indirect=True)
def test_the_hosts_evening_comes_back_with_its_logo(stored):
    restore(stored / "backup.zip")

    own = store.load(sets.facts(stored)["rooms"][0]["code"]).evening

    assert own == evenings.last() == replace(DRESSED, logo=own.logo)
    assert own.logo
    assert evenings.has_file(own.logo)


def test_a_groups_table_keeps_its_chat_and_its_people(stored):
    restore(stored / "backup.zip")
    group = sets.facts(stored)["group"]

    binding = bindings.of_user(group["user"]).binding

    assert (binding.key, binding.thread) == (group["key"], 7)
    assert [post.text for post in binding.chat.posts.all()] == group["waiting"]


async def test_every_saved_room_is_played_on_to_its_results(stored, site):
    await store.call(restore, stored / "backup.zip")
    site.host_cookie = await store.call(host_cookie)

    for room in sets.facts(stored)["rooms"]:
        party = await Party(site, room["code"]).gather()
        for name, token in room["tokens"].items():
            party.phones[name] = await party.visit(token)
        assert (party.phase, party.scores) == (room["phase"], room["scores"])
        for address in set(re.findall(r"/media/rooms/[\w/.]+", "".join(party.tv.frames))):
            assert (await AsyncClient().head(address)).status_code == 200

        await (play_on(party, room) if "rest" in room else let_it_play_itself(party))

        assert party.phase == "Results"
        await site.stop()


async def test_every_saved_table_is_played_on_to_its_end(stored, site, settings, monkeypatch):
    monkeypatch.setattr(upkeep, "expires_in_ms", lambda match: LONGEST_GAME_MS)
    settings.IDLE_TABLE_MINUTES = settings.TABLE_TOKEN_HOURS = 10**7
    await store.call(restore, stored / "backup.zip")
    site.host_cookie = await store.call(host_cookie)

    for saved in sets.facts(stored)["tables"]:
        table = await Table(site, saved["code"]).gather()
        for name, token in saved["tokens"].items():
            table.phones[name] = await table.visit(token)
        log = table.log(table["Anna"])
        assert (len(log), "Boris Удачи!" in log) == (saved["lines"], True)

        await table.deal()
        game = table.match.game
        await table.play_as_bots(8 if game.stand_in_level else 1000, next(iter(game.bots)))
        if game.stand_in_level:
            await settle_early(table)

        assert table.tv.find("outcome")
        await site.stop()


async def settle_early(table):
    for name in ("Boris", "Vera"):
        await table.ask(name, "leave")
    await table.ask("Anna", "end_early")


async def play_on(party, room):
    await party.order("pause", paused=False)
    for _phase, mover, action in room["rest"]:
        screen, command = await evening.prepare(party, mover, action)
        assert await party.do(screen, **command) == "done"
        await evening.finish(party, action)
    assert party.scores == room["final_scores"]


async def let_it_play_itself(party):
    for _ in range(LONGEST_GAME_MS // STEP_MS):
        if party.phase != "Results":
            await evening.wait(party, STEP_MS)
