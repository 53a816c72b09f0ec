"""A move costs the same whatever the size of the pack."""

import sqlite3
import sys
from contextlib import closing
from random import Random

from games.engine.core import WHOLE_SEAT, Context
from games.engine.quiz import actions as a
from games.engine.quiz.game import GAME
from games.engine.quiz.settings import Settings
from games.quiz_setup.to_script import make_lineup
from tests.benchmarks.load import ours
from tests.rooms import remote
from tests.rooms.evening import NAMES
from tests.rooms.party import Party
from tests.server import Server

SMALL, LARGE = 3, 200


async def play_a_question(party):
    await party.lead("open_cell", theme=0, index=0)
    await party.lead("call_on", seat=0)
    await party.lead("judge", correct=True)
    await party.lead("next")


async def at_the_board(party):
    while party.phase != "Picking":
        await party.lead("next")
    return party


async def test_a_question_writes_no_more_to_the_disk(tmp_path):
    async def bytes_logged(rounds):
        with Server(tmp_path / str(rounds), env=remote.LAX_LIMITS) as server:
            async with remote.Site(server) as site:
                site.host.fetch(server.host_key_path)
                [code] = ours.add_rooms(server, 1, rounds=rounds)
                party = await at_the_board(await Party(site, code).gather(*NAMES))
                database = server.data_dir / "jeopardy.sqlite3"
                with closing(sqlite3.connect(database)) as other:
                    other.execute("PRAGMA wal_checkpoint(TRUNCATE)")
                await play_a_question(party)
                return database.with_suffix(".sqlite3-wal").stat().st_size

    assert 0 < await bytes_logged(LARGE) < 1.5 * await bytes_logged(SMALL)


def test_a_question_takes_the_engine_no_more_steps():
    def steps(rounds):
        options = make_lineup(ours.film_pack(rounds), Settings(), str).options
        state, events = GAME.start(options, (0, 1), Random(0)), []

        def play(*actions):
            nonlocal state
            for action in actions:
                state = GAME.reduce(state, action, Context("host", 0, Random(0))).state
                for role in ("host", "tv", 0):
                    GAME.view(state, role, WHOLE_SEAT)

        def trace(*event):
            events.append(None)
            return trace

        play(a.Next(), a.Next())
        sys.settrace(trace)
        try:
            play(a.OpenCell(0, 0), a.CallOn(0), a.Judge(correct=True), a.Next())
        finally:
            sys.settrace(None)
        return len(events)

    steps(SMALL)
    assert 0 < steps(LARGE) <= steps(SMALL)
