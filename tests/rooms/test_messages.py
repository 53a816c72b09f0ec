"""Messages that are malformed, stale, from the wrong screen or too many."""

import pytest
from django.contrib.auth.models import User
from django.test import Client

from rooms.models import Room
from rooms.storage import store
from tests.rooms.evening import ANNA, BORIS, wait

HOST_COMMANDS = [
    {"type": "pause", "paused": True},
    {"type": "rename", "seat": ANNA, "name": "Anya"},
    {"type": "remove", "seat": ANNA},
    {"type": "set_door", "locked": True, "confirm_returns": False},
    {"type": "admit", "request": 1, "allow": True},
]
MALFORMED = [
    "",
    "{",
    "null",
    "[]",
    "{}",
    b"\xff\x00",
    '{"type": "tick"}',
    '{"type": "join"}',
    '{"type": "join", "name": 5}',
    '{"type": "join", "name": "\\ud800"}',
    '{"type": "remove", "seat": true}',
    '{"type": "pong", "n": 1, "sent": 1e999}',
    '{"type": "react", "emoji": "💩"}',
    '{"type": "pause", "paused": true, "id": "%s"}' % ("x" * 41),
    '{"type": "move", "action": %s}' % ("[" * 2000 + "]" * 2000),
]
MALFORMED_ACTIONS = [
    None,
    "next",
    {"type": "tick"},
    {"type": "Joined", "seat": 7},
    {"type": "judge"},
    {"type": "judge", "correct": "yes"},
    {"type": "set_score", "seat": ANNA, "score": 10**30},
    {"type": "set_score", "seat": ANNA, "score": 1.5},
    {"type": "add_time", "ms": -1},
    {"type": "hand_in", "text": "x" * 201},
    {"type": "configure", "settings": {"buzz_open_ms": 0}},
]


@pytest.fixture
async def untouched(site):
    """A party in mid-question, whose save must be the same after the test."""
    party = await site.party_at("Answering")
    saved = (await store.call(Room.objects.get)).snapshot
    yield party
    await party.catch_up()
    assert (await store.call(Room.objects.get)).snapshot == saved


async def test_malformed_messages_are_refused_and_the_socket_lives(untouched):
    for screen in (untouched.host, untouched.tv, untouched["Anna"]):
        for message in MALFORMED:
            await screen.wire.send(message)
            refusal = await screen.next_of("refused")
            assert refusal["code"] in ("bad_message", "not_allowed"), message


async def test_malformed_moves_are_refused(untouched):
    host = untouched.host
    for action in MALFORMED_ACTIONS:
        assert await host.ask(type="move", scene=host.scene, action=action) == "bad_message", action


async def test_moves_that_name_nothing_real_are_refused(untouched):
    party, host = untouched, untouched.host

    assert await party.attempt(host, "give_turn", seat=10**30) == "no_such_player"
    assert await party.attempt(host, "pass", for_seat=-1) == "no_such_player"
    assert await party.attempt(host, "restore_cell", theme=-1, index=99) == "not_now"
    assert await party.do(host, type="remove", seat=99) == "no_such_player"
    assert await party.do(host, type="rename", seat=99, name="Gleb") == "no_such_player"


async def test_guests_cannot_give_the_hosts_commands(untouched):
    party = untouched
    for screen in (party.tv, party["Anna"], await party.visit()):
        for command in (*HOST_COMMANDS, party.undo_command):
            assert await screen.ask(**command) == "not_allowed"


async def test_guests_cannot_judge_or_move_for_another(untouched):
    party = untouched

    assert await party.attempt(party["Anna"], "judge", correct=True) == "host_only"
    assert await party.attempt(party["Anna"], "pass", for_seat=BORIS) == "not_allowed"
    for seatless in (party.tv, await party.visit()):
        assert await party.attempt(seatless, "judge", correct=True) == "not_allowed"
        assert await party.attempt(seatless, "pass", for_seat=ANNA) == "not_allowed"


async def test_only_a_phone_can_take_a_seat(untouched):
    party = untouched
    for screen in (party.tv, party.host):
        assert await screen.ask(type="join", name="Gleb") == "not_allowed"
        assert await screen.ask(type="hello", token=party["Anna"].token) == "not_allowed"


async def test_a_verdict_meant_for_one_player_does_not_fall_on_the_next(site):
    party = await site.party_at("Answering")
    late = {
        "type": "move",
        "scene": party.host.scene,
        "action": {"type": "judge", "correct": False},
    }
    await party.lead("judge", correct=False)
    await party.lead("call_on", seat=BORIS)

    assert await party.do(party.host, **late) == "stale"
    assert await party.do(party.host, type="move", action=late["action"]) == "stale"
    assert party.scores["Boris"] == 1000


def session_of_a_plain_user():
    client = Client()
    client.force_login(User.objects.create_user("guest"))
    return client.session.session_key


async def test_the_hosts_socket_tells_a_guest_nothing(site, settings):
    party = await site.party_at("Reading")
    sessions = ["", "made-up", await store.call(session_of_a_plain_user)]

    for session in sessions:
        cookie = f"{settings.SESSION_COOKIE_NAME}={session}"
        guest = await site.connect("host", party.code, cookie=cookie)
        await guest.start(type="pause", paused=True)
        await guest.last_words()
        assert [(m["type"], m["code"]) for m in guest.messages] == [("closed", "signed_out")]

    await party.catch_up()
    assert not party.paused


async def test_a_socket_gets_twenty_messages_a_second_and_slows_no_other(site, settings):
    party = await site.party("Anna")
    settings.MAX_MESSAGES_A_SECOND = 20
    phone = party["Anna"]

    outcomes = [await phone.ask(type="hello", token=phone.token) for _ in range(25)]
    assert outcomes == ["done"] * 20 + ["too_fast"] * 5
    assert await party.host.ask(type="rename", seat=ANNA, name="Anya") == "done"

    site.wall.ms += 100
    outcomes = [await phone.ask(type="hello", token=phone.token) for _ in range(3)]
    assert outcomes == ["done", "done", "too_fast"]


def reactions(screen):
    return [(cue["from"], cue["emoji"]) for cue in screen.cues if cue["name"] == "reaction"]


async def test_each_reaction_floats_up_the_tv_with_its_senders_name(site):
    party = await site.party("Anna", "Boris")
    offered = [button.text for button in party["Anna"].find("reactions").having("data-command")]
    assert offered == list("😂🔥👏😱🤦🤔")

    for emoji in offered:
        assert await party.do(party["Anna"], type="react", emoji=emoji) == "done"
        await wait(party, 600)

    assert reactions(party.tv) == [("Anna", emoji) for emoji in offered]
    assert reactions(party["Boris"]) == []


async def test_a_phone_gets_one_reaction_in_600_ms(site):
    party = await site.party("Anna", "Boris")

    for name, emoji, then_ms in [("Anna", "😂", 599), ("Anna", "🔥", 0), ("Boris", "👏", 1)]:
        await party.do(party[name], type="react", emoji=emoji)
        await wait(party, then_ms)
    await party.do(party["Anna"], type="react", emoji="😱")

    assert reactions(party.tv) == [("Anna", "😂"), ("Boris", "👏"), ("Anna", "😱")]
    assert await party.do(await party.visit(), type="react", emoji="😂") == "not_allowed"
