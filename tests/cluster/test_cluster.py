"""One room served by two processes, through the failures that a cluster is for."""

import asyncio
import signal

import pytest

from tests.cluster.rig import Balancer, cluster, come_back
from tests.rooms import remote
from tests.rooms.markup import parse
from tests.rooms.party import Party, opening

IDLE_SECONDS = 15


@pytest.fixture(scope="module")
def rig(tmp_path_factory):
    with cluster(tmp_path_factory.mktemp("data")) as rig:
        yield rig
        assert "Traceback" not in rig.first.output + rig.second.output


@pytest.fixture
async def sites(rig):
    async with remote.Site(rig.first) as first, remote.Site(rig.second) as second:
        second.host.fetch(rig.second.host_key_path)
        yield first, second


@pytest.fixture
async def party(sites):
    """The first process runs the room, and holds the host and Anna. The TV and Boris visit."""
    code = sites[0].open()
    owner = await sites[0].connect("board", code)
    await owner.catch_up()
    party = await Party(Balancer(*sites), code).gather("Anna", "Boris")
    await party.lead("next")
    await party.lead("next")
    return party


async def win(party, name, theme, index):
    await party.lead("open_cell", theme=theme, index=index)
    await party.lead("next")
    await remote.win_the_race(party, name)
    await party.lead("judge", correct=True)
    await party.lead("next")


async def test_a_game_across_two_processes_survives_idleness_and_reaches_the_history(party, sites):
    await win(party, "Boris", 0, 1)
    await asyncio.sleep(IDLE_SECONDS)
    await win(party, "Anna", 0, 0)
    await party.lead("jump_to_results")

    assert party.scores == {"Anna": 100, "Boris": 200}
    assert "Boris wins!" in party.tv.find("results").text
    assert all("Boris" in site.host.fetch("/history").body for site in sites)


async def test_a_visiting_phone_keeps_the_owner_s_time(party):
    await party.lead("open_cell", theme=0, index=0)
    await party.lead("next")
    boris = party["Boris"]
    lights_at = boris.updates()[-1]["origin"] + int(boris.find("buzzer")["data-opens-at"])

    async def server_time():
        ping = await boris.next_of("ping")
        await boris.send(type="pong", n=ping["n"])
        return ping["now"]

    while (now := await server_time()) <= lights_at:
        pass
    await party.move(boris, "press", opening=opening(boris), lit_ms=now - lights_at)
    await party.tv.until_shown("race")

    # The other process's own clock is an hour ahead.
    assert now - lights_at < 120_000
    assert party.tv.find("race").text.startswith("Boris answers")


async def test_closing_a_room_in_one_process_ends_it_in_the_other(party, sites):
    browser = sites[1].host
    token = remote.filled_in(parse(browser.fetch("/host").body))["csrfmiddlewaretoken"]

    browser.fetch(f"/host/{party.code}/close", {"csrfmiddlewaretoken": token})

    assert [(await screen.last_words())["code"] for screen in party.screens] == ["no_room"] * 4


async def test_a_room_moves_on_to_a_table_whose_bot_plays_for_both_processes(party, sites):
    await party.lead("jump_to_results")
    await party.order("play_next", game="stack-tac-toe")
    await party.order("remove", seat=0)
    boris = party["Boris"]
    assert await party.do(boris, type="add_bot", level="easy") == "done"
    assert await party.do(boris, type="ready") == "done"

    if await party.attempt(boris, "select", size=3) == "done":
        await party.move(boris, "place", cell=4)
    await party.tv.until(lambda _: "Bolt takes" in party.tv.slot("latest").text)
    await party.order("end_game")
    assert await party.do(boris, type="play_next", game="kittens") == "done"

    assert all("Kittens" in screen.find("lobby").text for screen in (boris, party.host))
    assert "Bolt" in party.tv.find("chairs").text


async def test_a_restart_of_redis_loses_nothing(rig, party, sites):
    await win(party, "Boris", 0, 1)

    rig.redis.stop()
    assert await party.tv.last_words() == {"type": "reconnect"}
    assert await party.host.ask(type="rename", seat=0, name="Anya") == "done"
    rig.redis.start()

    party = await come_back(party, Balancer(*sites))
    await party.order("pause", paused=False)
    await win(party, "Boris", 0, 0)
    assert party.scores == {"Anya": 0, "Boris": 300}


async def test_a_restart_of_postgres_pauses_the_room_until_it_can_save(rig, party):
    rig.postgres.stop()
    assert await party.attempt(party.host, "set_score", seat=0, score=5) == "not_saved"
    assert "cannot be saved" in party.host.find("paused").text
    rig.postgres.start()

    await party.host.until(lambda _: "cannot be saved" not in party.host.find("paused").text)
    await party.order("pause", paused=False)
    await win(party, "Boris", 0, 0)
    assert party.scores == {"Anna": 0, "Boris": 100}


async def test_an_owner_that_wakes_from_a_freeze_cannot_overwrite_its_heir(rig, party, sites):
    stale_host = party.host
    rig.first.process.send_signal(signal.SIGSTOP)
    try:
        await stale_host.start(type="rename", seat=0, name="Stale")
        party.screens = []
        party = await come_back(party, sites[1])
        await party.order("rename", seat=1, name="Borya")
    finally:
        rig.first.process.send_signal(signal.SIGCONT)

    assert await stale_host.last_words() == {"type": "reconnect"}
    assert "Stale" not in "".join(stale_host.frames)
    party = await come_back(party, Balancer(*sites))
    assert list(party.scores) == ["Anna", "Borya"]


async def test_when_the_owner_is_killed_another_takes_over_and_nothing_is_lost(rig, party, sites):
    await win(party, "Boris", 0, 1)
    await party.lead("open_cell", theme=0, index=0)

    rig.first.kill()
    assert await party.tv.last_words() == {"type": "reconnect"}
    party = await come_back(party, sites[1])
    rig.first.start()

    assert (party.phase, party.paused, party.scores["Boris"]) == ("Reading", True, 200)
    await party.undo()
    await party.order("pause", paused=False)
    await win(party, "Anna", 0, 0)
    assert party.scores == {"Anna": 100, "Boris": 200}
