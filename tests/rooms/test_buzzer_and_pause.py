"""The buzzer and the pause, through the room and its own measurements."""

import pytest

from rooms.consumers import socket
from tests.rooms.evening import (
    NAMES,
    light,
    open_ms,
    play_until,
    press,
    wait,
    wait_after_light,
    win_the_race,
)
from tests.rooms.party import opening

HOUR_MS = 3_600_000


async def answer_a_ping(party, phone, after_ms, own_time=0):
    await phone.catch_up()
    ping = await phone.next_of("ping")
    party.site.wall.ms += after_ms
    await phone.send(type="pong", n=ping["n"], sent=own_time)
    return await phone.next_of("clock")


@pytest.fixture
def slow_network(site, monkeypatch):
    """Anna is 10 ms from the server and back, Boris 300. `own_times` is what his clock says."""
    monkeypatch.setattr(socket, "FIRST_PING_GAP_S", 0.02)
    monkeypatch.setattr(socket, "PING_GAP_S", 0.02)

    async def slow_network(own_times=(0,), **rules):
        party = await site.party(*NAMES, **rules)
        await answer_a_ping(party, party["Anna"], 10)
        for own_time in own_times:
            clock = await answer_a_ping(party, party["Boris"], 300, own_time)
            assert (clock["sent"], clock["now"]) == (own_time, site.wall.ms)
        await play_until(party, "Open")
        return party

    return slow_network


async def test_a_ping_tells_the_time_and_when_the_last_pong_came(slow_network):
    party = await slow_network()
    phone, sent_at = party["Vera"], party.site.wall.ms

    party.site.wall.ms += 7
    await phone.send(type="pong", n=1000)
    await phone.catch_up()
    ping = await phone.next_of("ping")
    assert ping == {"type": "ping", "n": ping["n"], "now": sent_at + 7}

    party.site.wall.ms += 5
    await phone.send(type="pong", n=ping["n"], sent=None)
    await phone.catch_up()
    party.site.wall.ms += 100
    later = await phone.next_of("ping")
    assert (later["pong"], later["pong_at"]) == (ping["n"], sent_at + 12)
    assert "clock" not in [message["type"] for message in phone.messages]

    await phone.send(type="pong", n=later["n"])
    assert (await phone.next_of("clock"))["now"] == later["now"]


async def race(party, *presses):
    for name, arrives_ms, claim in presses:
        await wait_after_light(party, arrives_ms)
        assert await press(party, name, **claim) == "done"
    await wait(party, 500)


@pytest.mark.parametrize(
    "own_times", [(0,), (HOUR_MS,), (0, HOUR_MS, -HOUR_MS)], ids=["true", "an hour off", "jumping"]
)
async def test_the_faster_finger_wins_over_the_faster_network(slow_network, own_times):
    party = await slow_network(own_times)
    assert light(party) - party.site.wall.ms == 400

    await race(party, ("Anna", 305, {"lit_ms": 300}), ("Boris", 370, {"lit_ms": 220}))

    assert party.answerers == ["Boris"]
    assert "Boris answers" in party["Anna"].find("buzzer").text
    for screen in (party.host, party.tv):
        assert all(words in screen.find("race").text for words in ("220 ms", "+80 ms"))


async def test_every_screen_calls_a_margin_too_small_to_trust_a_photo_finish(slow_network):
    party = await slow_network()

    await race(party, ("Anna", 305, {"lit_ms": 227}), ("Boris", 370, {"lit_ms": 220}))

    assert "Photo finish!" in party["Anna"].find("buzzer").text
    assert party.tv.find("photo-finish").text.endswith("Anna by a hair")
    for screen in (party.host, party.tv):
        assert screen.find("race").text.endswith("Boris 220 ms Anna photo finish")


async def test_the_room_waits_for_a_phone_that_heard_late(slow_network):
    party = await slow_network()

    await race(party, ("Anna", 305, {"lit_ms": 300}), ("Boris", 590, {"lit_ms": 220}))

    assert party.answerers == ["Boris"]


async def test_a_claim_counts_only_as_far_as_the_round_trip_allows(slow_network):
    party = await slow_network()

    await race(party, ("Boris", 370, {"lit_ms": 220}), ("Anna", 400, {"lit_ms": 1}))

    assert party.answerers == ["Boris"]
    assert "+20 ms" in party.tv.find("race").text


@pytest.mark.parametrize("claim", [{"at": HOUR_MS}, {"at": -HOUR_MS}, {"lit_ms": -HOUR_MS}])
async def test_a_time_from_a_wrong_clock_counts_as_the_arrival(slow_network, claim):
    party = await slow_network()

    await race(party, ("Anna", 305, {"lit_ms": 300}), ("Boris", 370, claim))

    assert party.answerers == ["Anna"]
    assert "+70 ms" in party.tv.find("race").text


async def test_twenty_presses_at_once_give_one_answerer_and_the_rest_go_again(site):
    party = await site.party(*NAMES, *(f"Guest {number}" for number in range(17)))
    await play_until(party, "Open")
    racers = dict(party.phones)

    for _ in range(2):
        await wait_after_light(party, 200)
        presses = {name: {"type": "press", "opening": opening(racers[name])} for name in racers}
        ids = {name: await racers[name].start(type="move", action=presses[name]) for name in racers}
        assert {await racers[name].reply(ids[name]) for name in racers} == {"done"}
        await wait(party, 500)

        [winner] = party.answerers
        del racers[winner]
        assert all(f"{winner} answers" in phone.find("buzzer").text for phone in racers.values())
        await party.lead("judge", correct=False)
        assert party[winner].find("buzzer") is None

    assert len(racers) == 18


async def test_after_a_long_pause_and_a_miss_the_others_get_what_was_left(site):
    party = await site.party_at("Open")
    await wait_after_light(party, 1000)
    await party.order("pause", paused=True)
    await wait(party, HOUR_MS)
    await party.order("pause", paused=False)
    assert open_ms(party) == 7000

    await win_the_race(party, "Anna", after_ms=2000)
    await party.order("pause", paused=True)
    await wait(party, HOUR_MS)
    await party.order("pause", paused=False)
    await party.lead("judge", correct=False)

    await wait_after_light(party, 4999)
    assert party.phase == "Open"
    await wait(party, 1)
    assert party.phase == "AnswerShown"


async def test_a_pause_shows_on_every_screen_and_refuses_presses_until_it_ends(site):
    party = await site.party_at("Open")
    await wait_after_light(party, 100)
    await party.order("pause", paused=True)

    assert await press(party, "Anna", lit_ms=100) == "paused"

    assert all(screen.find("paused") for screen in party.screens)
    await party.order("pause", paused=False)
    assert not any(screen.find("paused") for screen in party.screens)
    await win_the_race(party, "Boris")


async def test_pause_refuses_bids_but_not_the_hosts_corrections(site):
    party = await site.party_at("Bidding")
    await party.order("pause", paused=True)

    assert await party.attempt(party["Boris"], "raise", amount=300) == "paused"
    await party.lead("set_score", seat=0, score=5)

    await party.order("pause", paused=False)
    assert await party.attempt(party["Boris"], "raise", amount=300) == "done"
    assert party.scores["Anna"] == 5


async def test_undo_during_an_open_buzzer_leaves_a_working_timer(site):
    party = await site.party_at("Open", buzz_open_ms=1000)
    await wait_after_light(party, 800)
    await party.lead("add_time", ms=60_000)
    await wait(party, 30_000)

    await party.undo()
    assert open_ms(party) == 200

    # Nobody speaks from here on, so only the room's own timer can end the question.
    site.wall.ms = light(party) + 200
    await party.tv.until_shown("answer")


async def test_the_answer_gives_way_to_the_board_by_itself(site):
    party = await site.party_at("AnswerShown", answer_reveal_ms=50)

    site.wall.ms += 50

    await party.tv.until_shown("board")
    assert party.tv.find("answer") is None
