"""A table through a full disk and a restart."""

from contextlib import contextmanager
from unittest.mock import patch

from django.db import OperationalError

from packs.workers import pool
from rooms.storage import store
from tests.rooms.table import Table


@contextmanager
def full_disk(caplog):
    with patch.object(store, "save", side_effect=OperationalError("database or disk is full")):
        yield
    assert "could not be saved" in caplog.text
    caplog.clear()


async def test_game_resumes_by_itself_once_it_can_be_saved_again(site, caplog):
    table = await (await Table.open(site, "kittens", "Anna", "Boris")).deal()
    mover = table[table.match.roster.at(table.match.state.turn.seat).name]
    hand = mover.parts["hand"]
    with full_disk(caplog):
        assert await table.attempt(mover, "draw") == "not_saved"
        assert table.paused
        assert mover.parts["hand"] == hand

    # Only the room's own retry: any command would wake it too.
    table.running.post("tick")

    await mover.until(lambda message: message.get("origin") is not None)
    await table.move(mover, "draw")


async def test_table_stays_if_its_last_person_was_told_that_leaving_failed(site, caplog):
    table = await Table.open(site, "kittens", "Anna")
    with full_disk(caplog):
        assert await table.do(table["Anna"], type="leave") == "not_saved"

    await table.wait(3000)

    await table.ask("Anna", "ready")


async def test_bot_plays_on_after_a_restart(site, monkeypatch):
    monkeypatch.setattr(pool.TABLE_LANE, "run", lambda function, *arguments: function(*arguments))
    table = await Table.open(site, "stack-tac-toe", "Anna")
    await table.ask("Anna", "add_bot", level="easy")
    await table.deal()
    if table.match.state.turn == table.seat("Anna"):
        await table.move(table["Anna"], "select", size=1)
        await table.move(table["Anna"], "place", cell=0)
    played = table.match.state.board.played

    table.screens = (await site.restart(table)).screens

    await table.until_a_bot_has_moved(lambda: table.match.state.board.played > played)
    assert table.match.state.turn == table.seat("Anna")
