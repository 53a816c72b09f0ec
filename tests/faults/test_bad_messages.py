"""What is malformed, stale or from the wrong screen is refused, and the room stays as it was."""

import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from games.engine.quiz import actions
from rooms import protocol
from rooms.consumers import registry
from rooms.models import Room
from rooms.storage import store
from tests.faults.messages import ANY_JSON, cut_short, spoiled, well_formed
from tests.rooms.evening import NAMES

COMMANDS = well_formed(protocol.AnyCommand)
ACTIONS = well_formed(actions.Action)
HOSTS_COMMANDS = well_formed(protocol.HostCommand | protocol.SeatingCommand | protocol.KeyDown)
HOSTS_ACTIONS = well_formed(actions.Conduct | actions.Correction)
PLAYERS_ACTIONS = well_formed(actions.PlayerMove)
GUESTS = ("tv", "stranger", *NAMES)
EVERYONE = ("host", *GUESTS)
NOW = object()
THIS_SCENE, OWN_SEAT = st.just(NOW), st.none()


def sent(senders, messages):
    return st.tuples(st.sampled_from(senders), messages)


def moves(action, scene=THIS_SCENE, seat=OWN_SEAT):
    fields = {"type": st.just("move"), "action": action, "scene": scene, "seat": seat}
    return st.fixed_dictionaries(fields)


MALFORMED = st.one_of(
    sent(EVERYONE, st.text() | st.binary() | ANY_JSON.map(json.dumps) | cut_short(COMMANDS)),
    sent(EVERYONE, spoiled(COMMANDS).map(json.dumps)),
    sent(EVERYONE, moves(spoiled(ACTIONS) | ANY_JSON)),
)
# A press names its opening instead of a scene, and a draft is good for any.
SCENE_BOUND = ACTIONS.filter(lambda action: action["type"] not in ("press", "draft"))
OTHER_SCENES = st.integers().filter(bool).map(lambda offset: (NOW, offset))
OLD_PRESSES = st.fixed_dictionaries({"type": st.just("press"), "opening": st.integers(-5, 3)})
STALE = st.one_of(
    sent(EVERYONE, moves(SCENE_BOUND, OTHER_SCENES)),
    sent(["host"], moves(SCENE_BOUND, OTHER_SCENES, seat=st.integers(0, 2))),
    sent(NAMES, moves(OLD_PRESSES)),
    sent(["host"], st.fixed_dictionaries({"type": st.just("undo"), "point": st.integers(-5, 3)})),
)
WRONG_ROLE = st.one_of(
    sent(GUESTS, HOSTS_COMMANDS),
    sent(GUESTS, moves(HOSTS_ACTIONS)),
    sent(["host", "tv", "stranger"], moves(PLAYERS_ACTIONS)),
    sent(["tv", "stranger", "Vera"], moves(ACTIONS, seat=st.integers(0, 1))),
    sent(["host", "tv"], well_formed(protocol.GuestCommand)),
)


@pytest.fixture(params=["Lobby", "Picking", "Open", "Answering", "Bidding", "Betting", "Writing"])
async def party(site, request):
    party = await site.party_at(request.param)
    party.senders = {"host": party.host, "tv": party.tv, "stranger": await party.visit()}
    party.senders |= party.phones
    return party


async def state(party):
    running = await registry.find(party.code)
    return running.room.match, await store.call(Room.objects.values().get)


def as_frame(message, scene):
    if not isinstance(message, dict):
        return message
    if message.get("scene") is NOW:
        message = {**message, "scene": scene}
    elif isinstance(message.get("scene"), tuple):
        message = {**message, "scene": scene + message["scene"][1]}
    return json.dumps(message)


@settings(
    max_examples=30,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
@given(attempts=st.tuples(MALFORMED, MALFORMED, STALE, STALE, WRONG_ROLE, WRONG_ROLE))
async def test_each_is_refused_and_changes_nothing(party, attempts):
    before = await state(party)

    for sender, message in attempts:
        screen = party.senders[sender]
        await screen.wire.send(as_frame(message, party.host.scene))
        # A slow ping alone can redraw a screen.
        reply = await screen.until(lambda reply: reply["type"] not in ("ping", "update"))

        assert reply["type"] == "refused"
        assert reply["code"] != "failed"
        assert await state(party) == before
