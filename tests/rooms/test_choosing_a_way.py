"""Choosing a way to play at /host, from a browser or from a program."""

import pytest
from msgspec.structs import replace

from games.engine.quiz.settings import WAYS, Settings
from packs import importing
from rooms.models import Room
from rooms.storage import store
from tests.packs.sample_packs import pack_of, question
from tests.rooms.markup import parse
from tests.rooms.remote import filled_in
from tests.rooms.test_hosting import opened, submit

RELEASE_1_FORM = {
    "buzz_open_ms": "12",
    "buzz_reopen_min_ms": "3",
    "false_start_lock_ms": "2.5",
    "buzz_mode": "reaction",
    "buzz_grace_ms": "0.15",
    "answer_reveal_ms": "10",
    "modifier_ms": "6",
    "auction_step": "100",
    "penalty_on_wrong": "on",
    "final_requires_positive": "on",
    "lowest_starts_round": "on",
}


@pytest.fixture
def pack(host_client):
    return importing.store(pack_of(question())).pk


def rules(response):
    return opened(response).state.settings


@pytest.mark.parametrize("way", WAYS)
def test_a_way_alone_brings_all_its_settings(host_client, pack, way):
    assert rules(submit(host_client, way=way)) == WAYS[way]
    assert rules(host_client.post("/host", {"pack": pack, "way": way})) == WAYS[way]


def test_a_changed_setting_goes_on_top_of_the_way(host_client, pack):
    response = submit(host_client, way="everyone", write_clock_ms="45")

    assert rules(response) == replace(WAYS["everyone"], write_clock_ms=45_000)


@pytest.mark.parametrize(
    ("way", "sent", "changes"),
    [
        ("american", {"answer_clock_ms": "0"}, {"answer_clock_ms": 0}),
        ("american", {"currency": ""}, {"currency": ""}),
        ("everyone", {"penalty_on_wrong": "on"}, {"penalty_on_wrong": True}),
        ("sport", {"final": "strike"}, {"final": "strike"}),
    ],
)
def test_a_program_may_set_one_thing_as_classic_has_it(host_client, pack, way, sent, changes):
    response = host_client.post("/host", {"pack": pack, "way": way, **sent})

    assert rules(response) == replace(WAYS[way], **changes)


def test_a_form_of_the_first_release_opens_a_classic_room(host_client, pack):
    match = opened(host_client.post("/host", {"pack": pack, **RELEASE_1_FORM}))

    # It has never heard of the speed bonus, which only counts where everyone answers.
    settings = replace(match.state.settings, speed_bonus=True)
    assert settings == Settings(buzz_open_ms=12_000, allow_negative=False)


def test_an_unknown_way_opens_no_room_and_says_so(host_client, pack):
    response = submit(host_client, way="bridge")

    assert not Room.objects.exists()
    assert any("bridge" in one.text for one in parse(response.text).having("class"))


@pytest.mark.parametrize("way", WAYS)
def test_playing_again_keeps_the_way_and_its_changes_until_another_is_chosen(
    host_client, pack, way
):
    code = submit(host_client, way=way, buzz_open_ms="12").url.removeprefix("/host/")

    def again(**changes):
        form = filled_in(parse(host_client.get(f"/host?again={code}").text))
        host_client.post(f"/host?again={code}", form | changes)
        return form["way"], store.load(code).state.settings

    assert again() == (way, replace(WAYS[way], buzz_open_ms=12_000))
    assert again(way="sport") == (way, replace(WAYS["sport"], buzz_open_ms=12_000))
