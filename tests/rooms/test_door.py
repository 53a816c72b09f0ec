import json

import pytest

from tests.rooms.evening import ANNA, BORIS


def knocks(party):
    buttons = party.host.slot("knocks").having("data-command")
    commands = [json.loads(button["data-command"]) for button in buttons]
    return [command["request"] for command in commands if command["allow"]]


@pytest.fixture
async def party(site):
    party = await site.party("Anna", "Boris")
    await party.lead("set_score", seat=ANNA, score=700)
    return party


async def knock(party, name="anna "):
    guest = await party.visit()
    assert await party.do(guest, type="join", name=name) == "done"
    return guest


@pytest.mark.parametrize("typed", ["anna ", " ANNA", "An\u200bna"])
async def test_the_name_of_a_player_who_is_online_is_refused(party, typed):
    guest = await party.visit()

    assert await party.do(guest, type="join", name=typed) == "name_taken"

    assert party.said == "Someone here already has that name. Pick another."
    assert guest.find("name-form")
    assert knocks(party) == []
    assert await party.do(guest, type="join", name="Anna B") == "done"
    assert party.scores == {"Anna": 700, "Boris": 0, "Anna B": 0}


async def test_the_name_of_an_offline_player_takes_no_seat_by_itself(party):
    await party.drop(party["Anna"])

    guest = await knock(party)

    assert "Anna is already in this game" in guest.find("door-notice").text
    assert guest.token == ""
    assert await party.attempt(guest, "pass") == "not_allowed"
    assert await party.do(guest, type="join", name="Vera") == "done"
    assert guest.find("me").text == "Vera 0"
    assert knocks(party) == []


async def test_host_returns_a_seat_and_the_owners_token_takes_it_back(party):
    await party.drop(party["Anna"])
    guest = await knock(party)

    await party.order("admit", request=knocks(party)[0], allow=True)

    assert guest.find("me").text == "Anna 700"
    assert (await party.visit(guest.token)).find("me").text == "Anna 700"
    old_phone = await party.visit(party["Anna"].token)
    assert guest.find("me"), "an old phone that only wakes up takes nothing"
    assert await party.do(old_phone, type="return", seat=ANNA) == "done"
    assert old_phone.find("me").text == "Anna 700"
    assert "no longer has a seat" in guest.find("door-notice").text
    assert (await party.visit(guest.token)).find("door")


async def test_host_refuses_a_seat(party):
    await party.drop(party["Anna"])
    guest = await knock(party)

    await party.order("admit", request=knocks(party)[0], allow=False)

    assert guest.find("door-notice").text == "That seat is not free. Pick another name."
    assert knocks(party) == []


async def test_request_for_a_seat_expires_when_its_owner_is_back(party):
    await party.drop(party["Anna"])
    guest = await knock(party)
    [request] = knocks(party)

    owner = await party.visit(party["Anna"].token)

    assert await party.do(party.host, type="admit", request=request, allow=True) == "request_gone"
    assert (owner.find("me").text, guest.find("me")) == ("Anna 700", None)


async def test_request_for_a_seat_expires_when_the_asker_sits_elsewhere(party):
    await party.drop(party["Anna"])
    guest = await knock(party)

    await party.do(guest, type="hello", token=party["Boris"].token)

    assert knocks(party) == []


async def test_of_two_who_ask_for_a_seat_only_one_gets_it(party):
    await party.drop(party["Anna"])
    first, second = await knock(party), await knock(party)
    one, other = knocks(party)

    await party.order("admit", request=other, allow=True)

    assert await party.do(party.host, type="admit", request=one, allow=True) == "request_gone"
    assert (first.find("me"), second.find("me").text) == (None, "Anna 700")


async def test_without_confirmation_an_offline_name_returns_at_once(party):
    await party.order("set_door", locked=False, confirm_returns=False)
    await party.drop(party["Anna"])

    assert (await knock(party)).find("me").text == "Anna 700"
    assert await party.do(await party.visit(), type="join", name="boris") == "name_taken"


async def test_a_new_scan_returns_to_the_browsers_one_free_seat(party):
    await party.drop(party["Anna"])

    tab = await party.visit(others=["of another room", party["Boris"].token, party["Anna"].token])

    assert tab.find("me").text == "Anna 700"
    assert tab.token == party["Anna"].token


async def test_a_second_tab_may_be_the_same_player_or_a_new_one(party):
    same, new = [await party.visit(others=[party["Anna"].token]) for _ in range(2)]
    assert same.find("known-0").text == "Continue as Anna"

    assert await party.do(same, type="return", seat=BORIS) == "no_such_player"
    assert await party.do(same, type="return", seat=ANNA) == "done"
    assert await party.do(new, type="join", name="Vera") == "done"

    assert [tab.find("me").text for tab in (same, new)] == ["Anna 700", "Vera 0"]


async def test_a_new_tab_of_the_owners_browser_takes_back_a_seat_that_was_handed_over(party):
    tab = await party.visit(others=[party["Anna"].token])
    await party.drop(party["Anna"])
    guest = await knock(party)
    await party.order("admit", request=knocks(party)[0], allow=True)

    assert await party.do(tab, type="return", seat=ANNA) == "done"

    assert tab.find("me").text == "Anna 700"
    assert guest.find("door")


async def test_a_token_opens_no_seat_in_another_room(site, party):
    other = await site.party("Anna")

    assert (await other.visit(party["Anna"].token)).find("door")


async def test_a_seated_phone_cannot_join_again(party):
    assert await party.do(party["Anna"], type="join", name="Vera") == "ignored"
    assert list(party.scores) == ["Anna", "Boris"]


@pytest.mark.parametrize(
    ("typed", "code"), [(" \u200b", "name_empty"), ("x" * 21, "name_too_long")]
)
async def test_joining_and_renaming_hold_names_to_one_rule(party, typed, code):
    assert await party.do(await party.visit(), type="join", name=typed) == code
    assert await party.do(party.host, type="rename", seat=ANNA, name=typed) == code


async def test_a_new_name_shows_on_every_screen(party):
    assert await party.do(party.host, type="rename", seat=ANNA, name="BORIS") == "name_taken"

    await party.order("rename", seat=ANNA, name="  Anya ")

    assert party.scores == {"Anya": 700, "Boris": 0}
    assert "Anya" in party.tv.find("score-0").text
    assert party["Anna"].find("me").text == "Anya 700"


async def test_a_removed_player_is_at_the_door_and_no_undo_seats_them(party):
    await party.order("remove", seat=ANNA)
    await party.undo()

    assert party.scores == {"Boris": 0}
    assert "no longer has a seat" in party["Anna"].find("door-notice").text
    assert party["Anna"].find("me") is None
    assert (await party.reload("Anna")).find("door")
    assert await party.do(party["Anna"], type="join", name="Anna") == "done"
    assert party.scores == {"Boris": 0, "Anna": 0}


async def test_a_locked_room_lets_only_its_players_back_in(party):
    await party.order("set_door", locked=True, confirm_returns=True)

    guest = await party.visit()
    assert await party.do(guest, type="join", name="Vera") == "room_locked"
    assert (await party.reload("Anna")).find("me").text == "Anna 700"

    await party.order("set_door", locked=False, confirm_returns=True)
    assert await party.do(guest, type="join", name="Vera") == "done"


async def test_a_full_room_names_its_limit_and_keeps_its_seats(party, settings):
    settings.MAX_SEATS = 2
    guest = await party.visit()

    assert await party.do(guest, type="join", name="Vera") == "room_full"
    assert party.said == "The room is full: the limit on players is 2."
    assert (await party.reload("Anna")).find("me").text == "Anna 700"

    await party.order("remove", seat=BORIS)
    assert await party.do(guest, type="join", name="Vera") == "done"
