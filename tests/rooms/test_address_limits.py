"""Limits on one address, which never shut out someone with a seat."""

import json

import pytest
from django.test import AsyncClient

from rooms.access import address_limits
from rooms.consumers import socket
from rooms.models import Room
from rooms.storage import store


async def refusal_of(party, page, **hello):
    screen = await party.site.connect(page, party.code)
    if hello:
        await screen.send(type="hello", **hello)
    farewell = await screen.last_words()
    return farewell["code"], farewell["text"]


@pytest.fixture
async def party(site):
    return await site.party("Anna")


@pytest.fixture
async def guessed(site, party):
    for _ in range(15):
        assert (await AsyncClient().get("/join", {"code": "0000"})).status_code == 404
        assert (await (await site.connect("join", "0000")).last_words())["code"] == "no_room"
    return party


async def test_after_thirty_wrong_codes_a_right_one_looks_no_different(guessed):
    for path in (f"/join/{guessed.code}", "/join/0000", f"/board?code={guessed.code}"):
        response = await AsyncClient().get(path)
        assert response.status_code == 429
        assert "the limit is 30 a minute" in response.text

    assert (await refusal_of(guessed, "board"))[0] == "too_many_codes"
    assert (await refusal_of(guessed, "join", token="made up"))[0] == "too_many_codes"


async def test_the_guessing_is_forgotten_in_a_minute(site, guessed):
    site.wall.ms += 60_000

    assert (await AsyncClient().get(f"/join/{guessed.code}")).status_code == 200
    await guessed.join("Boris")


async def test_guessing_shuts_out_neither_a_player_nor_the_host(guessed, host_pages):
    phone = AsyncClient()
    phone.cookies["seat"] = guessed["Anna"].token

    assert (await phone.get(f"/join/{guessed.code}")).status_code == 200
    assert (await host_pages.get(f"/board/{guessed.code}")).status_code == 200
    assert (await guessed.reload("Anna")).find("me").text == "Anna 0"
    await (await guessed.connect("host")).until_shown("controls")


async def test_past_the_limit_on_connections_only_a_seat_s_token_gets_in(party, settings):
    settings.MAX_CONNECTIONS = 2
    refused = ("too_many_connections", "Too many screens at this address: the limit is 2.")

    assert await refusal_of(party, "board") == await refusal_of(party, "join", token="") == refused
    for _ in range(address_limits.SOCKETS_A_SEAT):
        assert (await party.visit(party["Anna"].token)).find("me")
    assert await refusal_of(party, "join", token=party["Anna"].token) == refused

    await party.drop(party.tv)
    await party.join("Boris")


async def test_past_the_limit_a_seat_that_was_handed_over_opens_to_its_first_token(party, settings):
    first_token = party["Anna"].token
    await party.order("set_door", locked=False, confirm_returns=False)
    await party.drop(party["Anna"])
    await party.drop(await party.join("Anna"))
    settings.MAX_CONNECTIONS = 1

    assert (await party.visit(first_token)).find("me").text == "Anna 0"


async def test_past_the_limit_a_seat_is_found_however_its_save_is_spelled(party, settings):
    snapshot = await store.call(Room.objects.values_list("snapshot", flat=True).get)
    await store.call(Room.objects.update, snapshot=json.dumps(json.loads(snapshot), indent=2))
    settings.MAX_CONNECTIONS = 1

    assert (await party.visit(party["Anna"].token)).find("me").text == "Anna 0"


async def test_past_the_limit_a_silent_phone_is_not_kept_waiting(party, settings, monkeypatch):
    settings.MAX_CONNECTIONS = 2
    monkeypatch.setattr(socket, "TOKEN_TIMEOUT_S", 0)

    assert (await refusal_of(party, "join"))[0] == "too_many_connections"
