"""A closed lid stops the process, and its timers must not all fire when it opens."""

import asyncio
import signal

from tests.rooms import remote
from tests.rooms.party import Party

SILENCE_MS = 12_000


async def test_a_stopped_server_comes_back_paused_where_it_was(server):
    server.env["JEOPARDY_SILENCE_MS"] = str(SILENCE_MS)
    async with remote.Site(server.start()) as site:
        party = await site.party("Anna")
        await party.lead("configure", settings={"answer_reveal_ms": 5000})
        await party.lead("next")
        await party.lead("next")
        await party.lead("open_cell", theme=0, index=0)
        await party.lead("show_answer")

        server.process.send_signal(signal.SIGSTOP)
        await asyncio.sleep(SILENCE_MS / 2000 + 0.5)
        server.process.send_signal(signal.SIGCONT)

        await party.host.last_words()
        party = await Party(site, party.code).gather()
        assert (party.paused, party.phase) == (True, "AnswerShown")


POOL_OF_LAST_WEEK = """
from datetime import UTC, datetime, timedelta
from rooms.storage import store
from rooms.models import Room
from rooms.tables import listing

code, _ = listing.open_table("preferans", "Pool", "Anna", private=False, admin=False, bots="novice")
saved, then = store.load(code), datetime.now(UTC) - timedelta(days=7)
store.save(saved.with_table(moved_at=int(then.timestamp() * 1000)), saved, saved.revision)
Room.objects.update(updated_at=then)
print(code)
"""


async def test_a_pool_does_not_expire_while_the_server_is_off(server):
    server.start().stop()
    code = server.run("shell", "--verbosity=0", "--command", POOL_OF_LAST_WEEK).stdout.strip()

    async with remote.Site(server.start()) as site:
        tv = await site.connect("board", code)
        await tv.until_shown("pf-drawing")

        assert "Anna" in tv.find("pf-drawing").text
