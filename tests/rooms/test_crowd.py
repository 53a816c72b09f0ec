"""A room's work and bytes grow in step with its players. These tests count, and time nothing."""

import asyncio
from collections import Counter

import pytest
from django.conf import settings
from msgspec.structs import asdict

from games.engine.quiz import log
from games.engine.quiz.settings import WAYS
from rooms.consumers import registry
from rooms.consumers import room as consumer
from rooms.live import outbox
from rooms.live import room as live_room
from rooms.match import match
from rooms.quiz import parts
from rooms.screens.fragments import FragmentCache
from rooms.screens.frames import Renderer
from rooms.storage import store
from rooms.templatetags import shortlists
from tests.rooms import test_no_host
from tests.rooms.evening import wait, wait_after_light
from tests.rooms.party import Party

SIZE = 14


@pytest.fixture(autouse=True)
def a_small_crowd(monkeypatch):
    """It catches up only when a test says so."""
    monkeypatch.setattr(live_room, "CROWD", 5)
    monkeypatch.setattr(consumer, "GATHER_MS", 0)
    monkeypatch.setattr(consumer, "CATCH_UP_MS", 3_600_000)


@pytest.fixture
def work(monkeypatch):
    counts = Counter()

    def count(owner, name, kind):
        original = getattr(owner, name)

        def counting(*arguments):
            counts[kind] += 1
            return original(*arguments)

        monkeypatch.setattr(owner, name, counting)

    count(Renderer, "_wanted", "views")
    count(Renderer, "_from_tv", "tv_parts")
    count(FragmentCache, "_render", "drawn")
    count(store, "save", "saves")
    return counts


async def arrive(party, name):
    phone = party.phones[name] = await party.connect("join")
    assert await phone.ask(type="join", name=name) == "done"
    await phone.until_shown("me")
    return phone


async def gather(site, size=SIZE, teams=0):
    party = await site.party(**asdict(WAYS["everyone"]))
    await party.order("set_teams", count=teams)
    for number in range(size):
        await arrive(party, f"Guest {number}")
    await party.catch_up()
    return party


async def writing(site, size=SIZE, teams=0):
    party = await gather(site, size, teams)
    while party.phase != "Writing":
        await party.lead("next")
    await settle(party)
    return party


async def write(phone, kind, text):
    """Unlike `party.move`, it makes no other screen catch up."""
    action = {"type": kind, "text": text}
    assert await phone.ask(type="move", scene=phone.scene, action=action) == "done"


async def a_moment_later(party):
    (await registry.find(party.code)).post("catch_up")


async def settle(party):
    await a_moment_later(party)
    await sent_to(party.tv)


async def sent_to(screen):
    """The updates that it has not yet read. A refused move draws nothing."""
    seen = len(screen.updates())
    for _ in range(2):
        await screen.ask(type="move", action={"type": "next"})
    return screen.updates()[seen:]


async def test_drafts_draw_nothing_and_share_one_save(site, work):
    party = await writing(site)
    work.clear()

    for phone in party.phones.values():
        await write(phone, "draft", "Ow")
    assert work == {}
    await settle(party)

    assert work == {"saves": 1}
    again = await site.restart(party)
    assert again["Guest 3"].find("reply-3")["value"] == "Ow"


async def test_with_no_host_too_a_draft_draws_nothing(site, work):
    party = await test_no_host.gather(site, *"ABCDEF")
    await party.lead("configure", settings=asdict(WAYS["everyone"]))
    await party.lead("next")
    await test_no_host.wait_for(party, "Writing")
    await settle(party)
    work.clear()

    await write(party["A"], "draft", "Ow")

    assert work == {}


async def test_the_room_catches_up_by_itself(site, monkeypatch):
    monkeypatch.setattr(consumer, "CATCH_UP_MS", 10)
    party = await gather(site)

    await arrive(party, "Anna")

    await party.host.until_shown(f"player-{SIZE}")


async def test_a_draft_reaches_teammates_at_once(site, work):
    party = await writing(site, teams=7)
    typist, mate = party["Guest 0"], party["Guest 7"]
    work.clear()

    await write(typist, "draft", "Ow")

    assert await sent_to(typist) == []
    assert 'value="Ow"' in (await sent_to(mate))[-1]["parts"]["stage"]
    assert work["views"] == 1


async def test_two_who_type_at_once_are_both_shown_the_text_that_stands(site):
    party = await writing(site, teams=7)
    mates = party["Guest 0"], party["Guest 7"]

    await asyncio.gather(write(mates[0], "draft", "Ow"), write(mates[1], "draft", "Du"))

    await asyncio.gather(*map(sent_to, mates))
    assert all('value="Du"' in phone.parts["stage"] for phone in mates)


async def test_a_hand_in_is_saved_and_draws_only_its_phone_the_host_and_the_tv(site, work):
    party = await writing(site)
    work.clear()

    await write(party["Guest 0"], "hand_in", "Owl")

    assert (work["saves"], work["views"]) == (1, 3)
    assert f"1 of {SIZE}" in (await sent_to(party.tv))[-1]["parts"]["status"]
    assert await sent_to(party["Guest 1"]) == []


async def test_a_phone_with_no_tv_gets_many_hand_ins_and_reactions_in_one_update(site, work):
    party = await writing(site)
    remote, *others = party.phones.values()
    await party.do(remote, type="set_tv", has_tv=False)
    await settle(party)

    for phone in others:
        await write(phone, "hand_in", "Owl")
        await phone.ask(type="react", emoji="🔥")
    work.clear()
    await a_moment_later(party)

    [update] = await sent_to(remote)
    assert f"{SIZE - 1} of {SIZE}" in update["parts"]["tv-status"]
    assert [cue["name"] for cue in update["cues"]] == ["reaction"] * outbox.MOST_HELD
    assert (work["views"], work["tv_parts"]) == (2, 1)


async def test_presses_draw_no_other_phone_and_are_saved_with_the_end_of_the_race(site, work):
    party = await site.party_at("Open")
    await wait_after_light(party, 200)
    await settle(party)
    work.clear()

    for name in ("Anna", "Boris"):
        action = {"type": "press", "opening": int(party[name].find("buzzer")["data-opening"])}
        assert await party[name].ask(type="move", action=action) == "done"

    assert (work["views"], work["saves"]) == (4, 0)
    await wait(party, 500)
    assert (party.answerers, work["saves"]) == (["Anna"], 1)


async def test_a_newcomer_costs_the_same_however_many_have_come(site, work):
    party = await gather(site)
    costs = []
    for name in "ABCDEF":
        work.clear()
        await arrive(party, name)
        costs.append(dict(work))
    work.clear()
    await a_moment_later(party)

    assert len(await sent_to(party.tv)) == 1
    assert costs == [costs[0]] * 6
    assert costs[0]["views"] <= 2
    assert work["drawn"] < 6, "the other phones keep what was drawn for them"
    assert [cue["seat"] for cue in party.tv.cues[-6:]] == list(range(SIZE, SIZE + 6))


async def test_three_times_the_players_take_at_most_three_times_the_work_and_bytes(site, work):
    async def cost(size):
        party = await writing(site, size)
        work.clear()
        before = sum(len(frame) for one in party.screens for frame in one.frames)
        for number, phone in enumerate(party.phones.values()):
            await write(phone, "draft", "Ow")
            await write(phone, "hand_in", ("Owl", "Duck")[number % 2])
        await party.host.until(lambda _: party.phase == "Checking")
        await party.host.ask(type="move", scene=party.host.scene, action={"type": "next"})
        spent = dict(work)
        await party.catch_up()
        assert party.phase == "AnswerShown"
        sent = sum(len(frame) for one in party.screens for frame in one.frames) - before
        return spent | {"bytes": sent}

    few, many = await cost(10), await cost(30)

    assert all(many[kind] <= 3.1 * few[kind] for kind in few), (few, many)


async def test_the_host_finds_a_player_beyond_the_list_and_corrects_their_score(site, monkeypatch):
    monkeypatch.setattr(shortlists, "MOST_LISTED", 4)
    party = await gather(site)
    await party.join("Пётр")
    second_host = await party.connect("host")
    assert len(party.scores) == 4
    assert "and 11 more: search by name" in party.host.find("players").text

    await party.order("find", text=" ПЕТ")
    await party.lead("set_score", seat=SIZE, score=700)

    assert party.scores == {"Пётр": 700}
    assert second_host.find("player-0")
    await party.order("find", text="<nobody>")
    assert "Nobody here has such a name." in party.host.find("players").text
    assert await party.do(party["Пётр"], type="find", text="") == "not_allowed"


async def test_the_host_finds_a_member_and_their_team(site, monkeypatch):
    monkeypatch.setattr(shortlists, "MOST_LISTED", 4)
    party = await gather(site, teams=2)
    assert party.host.parts["company"].count('class="member"') == 4

    await party.order("find", text="guest 13")

    assert party.host.parts["company"].count('class="member"') == 1
    assert "Guest 13" in party.host.slot("company").text
    assert len(party.scores) == 1


async def test_a_door_offers_no_long_list_of_names(site, monkeypatch):
    party = await writing(site)
    await site.stop()
    again = await Party(site, party.code).gather()
    assert (await again.visit()).find("vacant")

    monkeypatch.setattr(parts, "MOST_VACANT", SIZE - 1)

    assert (await again.visit()).find("vacant") is None


async def test_the_result_is_not_worked_out_for_each_phone(site, monkeypatch):
    party = await writing(site)
    logs, moments = [], log.moments
    monkeypatch.setattr(log, "moments", lambda *given: logs.append(1) or moments(*given))

    assert await party.host.ask(type="end_game") == "done"

    await party.host.until(lambda _: party.phase == "Results")
    assert len(logs) < SIZE / 2


async def test_a_crowd_keeps_fewer_undo_points(site, monkeypatch):
    monkeypatch.setattr(match, "UNDO_SEATS", 2 * SIZE)
    party = await gather(site)
    for score in (1, 2, 3):
        await party.lead("set_score", seat=0, score=score)

    await party.undo()
    await party.undo()

    assert (party.scores["Guest 0"], party.host.find("undo")) == (1, None)


def test_the_defaults_seat_300_at_one_address_with_three_sockets_each():
    assert settings.MAX_SEATS == settings.MAX_PHONES == 300
    assert settings.MAX_CONNECTIONS > 3 * 300
