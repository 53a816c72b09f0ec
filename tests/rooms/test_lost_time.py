"""Time that nobody could use does not count."""

import time
from types import SimpleNamespace

import pytest

from rooms.live import sleep
from tests.rooms.evening import wait
from tests.rooms.party import Party
from tests.rooms.test_no_host import gather, wait_for

EVEN = {"Anna": 1000, "Boris": 1000}


@pytest.fixture
async def final(site):
    """With no host, and both have bet everything."""
    party = await gather(site, *EVEN)
    for seat in (0, 1):
        await party.lead("set_score", seat=seat, score=1000)
    await party.lead("next")
    await party.lead("jump_to_final")
    await wait_for(party, "Betting")
    for name in EVEN:
        await party.move(party[name], "bet", amount=1000)
    return party


def left_ms(party):
    update = party.tv.updates()[-1]
    now = update["stopped_at"] if party.paused else party.site.wall.ms - update["origin"]
    return int(party.tv.find("time-left")["data-timer-until"]) - now


@pytest.mark.parametrize("clock", ["monotonic", "time"])
async def test_a_room_that_stood_still_comes_back_paused_with_its_time(final, monkeypatch, clock):
    site, left = final.site, left_ms(final)
    clocks = {"monotonic": time.monotonic, "time": time.time}
    stood_still = {clock: lambda: clocks[clock]() + 10**7}
    monkeypatch.setattr(sleep, "time", SimpleNamespace(**clocks | stood_still))
    site.wall.ms += 60_000

    await final["Anna"].start(type="react", emoji="😱")

    assert (await final["Anna"].last_words())["type"] == "reconnect"
    party = await Party(site, final.code).gather()
    await party.visit(final["Anna"].token)
    assert (party.paused, party.phase, party.scores) == (True, "Writing", EVEN)
    await party.visit(final["Boris"].token)
    assert (party.paused, left_ms(party)) == (False, left)


async def test_phones_that_are_cut_off_get_that_time_back(final, settings):
    settings.SILENCE_MS = 10**6
    left = left_ms(final)
    final.screens = [final.host, final.tv]

    await wait(final, settings.SILENCE_MS // 2)

    assert (final.paused, final.phase, left_ms(final)) == (True, "Writing", left)
    await final["Anna"].catch_up()
    await final.catch_up()
    assert final.paused
    await final["Boris"].catch_up()
    await final.catch_up()
    assert (final.paused, left_ms(final)) == (False, left)


async def test_a_tab_on_the_servers_own_computer_does_not_keep_the_clock_running(final, settings):
    settings.SILENCE_MS = 10**6
    left = left_ms(final)
    final.screens = [final["Anna"], final.host, final.tv]

    await wait(final, settings.SILENCE_MS // 2)
    await wait(final, 60_000)

    assert (final.paused, final.phase, left_ms(final)) == (True, "Writing", left)
    await final["Boris"].catch_up()
    await final.catch_up()
    assert (final.paused, left_ms(final)) == (False, left)


async def test_nor_does_it_when_a_tunnel_closes_the_others_sockets(final, settings):
    settings.SILENCE_MS = 60_000
    left = left_ms(final)

    await final.drop(final["Boris"])
    await wait(final, 10_000)
    assert not final.paused
    await wait(final, 10_000)
    await wait(final, 10_000)

    assert (final.paused, final.phase, left_ms(final)) == (True, "Writing", left)
    await final.order("pause", paused=False)
    assert not final.paused


async def test_a_reload_is_not_counted_with_a_player_who_has_left(site, settings):
    settings.SILENCE_MS = 60_000
    party = await gather(site, "Anna", "Boris", "Vera")
    await party.lead("next")
    await party.drop(party["Anna"])
    await wait(party, 10_000)
    await wait(party, 11_000)

    await party.drop(party["Boris"])

    assert not party.paused


async def test_nor_is_a_game_stopped_for_someone_who_left_its_lobby(site, settings):
    settings.SILENCE_MS = 60_000
    party = await gather(site, "Anna", "Boris")
    await party.drop(party["Boris"])

    await party.lead("next")
    await wait(party, 10_000)
    await wait(party, 11_000)

    assert not party.paused


async def test_a_player_with_no_phone_can_use_the_time(site, settings):
    party = await site.party_at("Open")
    settings.SILENCE_MS = 45_000
    await party.order("add_player", name="Granny")
    for phone in [screen for screen in party.screens if screen not in (party.host, party.tv)]:
        await party.drop(phone)

    await wait(party, 20_000)

    assert (party.paused, party.phase) == (False, "AnswerShown")


async def test_with_a_host_the_buzzer_does_not_close_on_phones_that_are_cut_off(site, settings):
    party = await site.party_at("Open")
    settings.SILENCE_MS = 45_000
    for phone in [screen for screen in party.screens if screen not in (party.host, party.tv)]:
        await party.drop(phone)

    await wait(party, 20_000)
    assert (party.paused, party.phase) == (True, "Open")

    await party.order("pause", paused=False)
    await wait(party, 20_000)
    assert (party.paused, party.phase) == (False, "AnswerShown")


async def test_the_first_back_waits_only_a_little_for_the_rest(final):
    for name in EVEN:
        await final.drop(final[name])
    await wait(final, 60_000)

    await final.visit(final["Anna"].token)
    assert final.paused
    await wait(final, 10_000)

    assert (final.paused, final.phase) == (False, "Writing")


@pytest.mark.parametrize(
    ("phase", "action"),
    [
        ("Picking", {"kind": "open_cell", "theme": 0, "index": 0}),
        ("Answering", {"kind": "judge", "correct": True}),
        ("Reading", {"kind": "next"}),
        ("Betting", {"kind": "bet", "amount": 1, "for_seat": 0}),
    ],
)
async def test_behind_the_pause_card_the_host_only_corrects(site, phase, action):
    party = await site.party_at(phase)
    await party.order("pause", paused=True)

    assert await party.attempt(party.host, **action) == "paused"

    await party.lead("set_score", seat=0, score=1)
    assert party.phase == phase
