"""Phones that reload, repeat themselves, fall silent and come late."""

import pytest

from rooms.consumers import socket
from tests.rooms import evening
from tests.rooms.evening import ANNA, FINAL_SCORES, NAMES, SCRIPT, press, wait, wait_after_light
from tests.rooms.party import opening


async def test_thirteen_phones_reload_and_repeat_themselves_in_every_phase(site):
    names = [*NAMES, *(f"Guest {number}" for number in range(10))]
    party = await site.party(*names)

    for number, (phase, mover, action) in enumerate(SCRIPT):
        assert party.phase == phase
        name = names[number % len(names)] if mover == "host" else mover
        before = party[name].parts
        after = (await party.reload(name)).parts
        assert (after["me"], after["stage"]) == (before["me"], before["stage"])

        screen, command = await evening.prepare(party, mover, action)
        first = await screen.start(**command)
        resent = await screen.start(**command, id=first)
        tapped_again = await screen.start(**command)
        outcomes = [await screen.reply(sent) for sent in (first, resent, tapped_again)]
        assert outcomes[0] == "done"
        assert set(outcomes[1:]) <= {"ignored", "stale"}
        await party.catch_up()
        await evening.finish(party, action)

    assert party.phase == "Results"
    assert party.scores == dict.fromkeys(names, 0) | FINAL_SCORES
    assert party["Anna"].find("me").text == "Anna 1200"


async def test_a_move_that_could_be_repeated_counts_once_by_its_id(site):
    party = await site.party_at("Open")
    add_time = {"type": "move", "scene": party.host.scene, "action": {"type": "add_time"}}

    outcomes = [await party.do(party.host, id="once", **add_time) for _ in range(2)]

    assert outcomes == ["done", "ignored"]
    assert evening.open_ms(party) == 13_000


async def test_a_silent_socket_is_closed_and_its_player_keeps_the_seat(site, settings, monkeypatch):
    monkeypatch.setattr(socket, "PING_GAP_S", 0.01)
    party = await site.party_at("Picking")
    settings.SILENCE_MS = 10_000
    silent = party["Anna"]
    party.screens.remove(silent)

    await wait(party, 9000)
    assert not party.is_offline(ANNA)
    await wait(party, 2000)
    await silent.last_words()
    await party.catch_up()
    assert [party.is_offline(seat) for seat in range(3)] == [True, False, False]
    assert "offline" in party.tv.find("score-0").text

    woken = await party.visit(silent.token)
    assert woken.find("me").text == "Anna 1000"
    assert woken.find("board")
    assert not party.is_offline(ANNA)


async def test_the_old_sockets_late_close_leaves_the_player_online(site):
    party = await site.party("Anna")
    old = party["Anna"]
    new = await party.visit(old.token)

    await party.drop(old)
    assert not party.is_offline(ANNA)
    await party.drop(new)
    assert party.is_offline(ANNA)


@pytest.mark.parametrize("buzzer_open", [False, True])
async def test_a_press_from_an_earlier_question_does_nothing(site, buzzer_open):
    party = await site.party_at("Open")
    earlier = opening(party["Anna"])
    await party.lead("withdraw")
    await party.lead("open_cell", theme=0, index=3)
    if buzzer_open:
        await party.lead("next")
        await wait_after_light(party, 100)

    assert await party.attempt(party["Anna"], "press", opening=earlier, lit_ms=50) == "ignored"

    await wait(party, 500)
    assert party.phase == ("Open" if buzzer_open else "Reading")
    assert "data-locked-until" not in party["Anna"].find("buzzer").attributes


@pytest.mark.parametrize(
    ("phase", "paused"),
    [("Picking", True), ("Reading", False), ("Bidding", False), ("Betting", False)],
)
async def test_a_late_guest_is_admitted_and_no_undo_removes_them(site, phase, paused):
    party = await site.party_at(phase)
    if paused:
        await party.order("pause", paused=True)

    late = await party.join("Gleb")
    assert (party.phase, party.paused) == (phase, paused)

    while party.host.find("undo"):
        await party.undo()
        assert party.scores["Gleb"] == 0
        assert late.find("me").text == "Gleb 0"
    assert party.phase == "Lobby"


async def test_a_guest_who_joins_in_a_question_plays_from_the_next(site):
    party = await site.party_at("Open")

    late = await party.join("Gleb")
    await wait_after_light(party, 100)
    assert late.find("buzzer") is None
    assert await party.attempt(late, "press", opening=opening(party["Anna"])) == "ignored"

    await party.lead("withdraw")
    await party.lead("open_cell", theme=0, index=3)
    await party.lead("next")
    await wait_after_light(party, 100)
    await press(party, "Gleb")
    await wait(party, 500)
    assert party.answerers == ["Gleb"]


async def test_a_draft_outlives_a_reload_and_a_restart(site):
    party = await site.party_at("Writing")
    await party.move(party["Anna"], "draft", text='Half an "ans')

    assert (await party.reload("Anna")).find("reply-0")["value"] == 'Half an "ans'
    party = await site.restart(party)
    assert party["Anna"].find("reply-0")["value"] == 'Half an "ans'
