"""No lost phone blocks the game: the host finishes it with the controls on their own screen."""

import json

import pytest

from tests.rooms.evening import NAMES

AWAITED = {
    "Picking": "Anna",
    "Open": "Anna",
    "Answering": "Anna",
    "CatOffered": "Anna",
    "CatPricing": "Boris",
    "Announced": "Boris",
    "Alone": "Boris",
    "Bidding": "Boris",
    "Striking": "Vera",
    "Betting": "Anna",
    "Writing": "Anna",
    "Revealing": "Vera",
}


async def use_the_first_control(party):
    for slot in ("controls", "stage"):
        panel = party.host.slot(slot)
        for control in panel.having("data-move"):
            action = json.loads(control["data-move"])
            action |= {field["name"]: int(field["min"]) for field in control.having("min")}
            owners = (p for p in panel.having("data-for-seat") if control in list(p))
            seat = next((int(proxy["data-for-seat"]) for proxy in owners), None)
            await party.lead(action.pop("type"), for_seat=seat, **action)
            return
    pytest.fail(f"The host has no control in {party.phase}")


@pytest.mark.parametrize("removed", [False, True], ids=["vanishes", "is removed"])
@pytest.mark.parametrize("phase", AWAITED)
async def test_the_host_goes_on_without_the_awaited_player(site, phase, removed):
    party = await site.party_at(phase)
    lost = AWAITED[phase]

    await party.drop(party[lost])
    if removed:
        await party.order("remove", seat=NAMES.index(lost))

    for _ in range(60):
        if party.phase == "Results":
            break
        await use_the_first_control(party)
    assert party.phase == "Results"
    assert list(party.scores) == [name for name in NAMES if not (removed and name == lost)]


async def test_a_game_that_lost_everyone_goes_on_with_a_newcomer(site):
    party = await site.party_at("Bidding")
    for seat in range(len(NAMES)):
        await party.order("remove", seat=seat)
    assert await party.attempt(party.host, "open_cell", theme=0, index=3) == "no_players"

    await party.join("Gleb")
    await party.lead("open_cell", theme=0, index=3)
    await party.lead("call_on", seat=3)
    await party.lead("judge", correct=True)

    assert party.scores == {"Gleb": 400}
