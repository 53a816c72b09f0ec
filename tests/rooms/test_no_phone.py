"""Players whom the host adds, and their keys on the laptop."""

import pytest

from tests.rooms.evening import light, wait, wait_after_light

ANNA, GRANNY, GRANDPA = range(3)


@pytest.fixture
async def party(site):
    party = await site.party("Anna")
    for number, name, key in [(GRANNY, "Granny", "KeyA"), (GRANDPA, "Grandpa", "Pad1 3")]:
        await party.order("add_player", name=name)
        await party.order("set_key", seat=number, key=key)
    await party.lead("next")
    await party.lead("next")
    await party.lead("open_cell", theme=0, index=0)
    return party


def on_game_clock(party, wall):
    return wall - party.tv.updates()[-1]["origin"]


async def hit(party, key, screen=None, wall=None):
    at = on_game_clock(party, wall or party.site.wall.ms)
    return await party.do(screen or party.host, type="key", key=key, at=at)


async def test_keys_race_by_the_moment_they_went_down(party):
    await party.lead("next")
    lit = light(party)
    await wait_after_light(party, 300)

    assert await hit(party, "KeyA", wall=lit + 290) == "done"
    assert await hit(party, "Pad1 3", wall=lit + 240) == "done"
    await wait(party, 500)

    assert party.tv.find("race").text == "Grandpa answers Grandpa 240 ms Granny +50 ms"


async def test_a_key_can_false_start(party):
    await hit(party, "KeyA")

    assert "False start: Granny" in party.tv.find("reading").text


async def test_keys_do_nothing_in_a_pause_or_from_a_guest_s_screen(party):
    assert await hit(party, "KeyA", party.tv) == "not_allowed"
    assert await hit(party, "KeyA", party["Anna"]) == "not_allowed"
    assert await hit(party, "KeyB") == await hit(party, "") == "ignored"
    await party.order("pause", paused=True)

    assert await party.do(party.host, type="key", key="KeyA", at=10**9) == "ignored"
    assert "False start" not in party.tv.find("reading").text


async def test_one_key_serves_one_player(party):
    assert await party.do(party.host, type="set_key", seat=ANNA, key="KeyA") == "key_taken"

    await party.order("set_key", seat=GRANNY, key="")
    await party.order("set_key", seat=ANNA, key="KeyA")

    assert party.host.find("player-keys")["data-keys"] == "KeyA,Pad1 3"


async def test_a_player_with_no_phone_is_not_offline_and_opens_no_seat(party):
    stranger = await party.visit(token="", others=[""])

    assert not party.is_offline(GRANNY)
    assert stranger.find("door")


async def test_a_player_who_finds_a_phone_keeps_the_score(party):
    await party.lead("set_score", seat=GRANNY, score=300)
    phone = await party.visit()
    await party.do(phone, type="join", name="granny")
    [knock] = party.host.slot("knocks").having("role")

    await party.order("admit", request=int(knock["id"].removeprefix("knock-")), allow=True)

    assert phone.find("me").text == "Granny 300"
