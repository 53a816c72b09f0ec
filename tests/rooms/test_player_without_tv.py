"""A player who cannot see the TV."""

from tests.rooms import evening

SLOTS = ("stage", "status", "scores")


async def test_a_remote_phone_gets_exactly_what_the_tv_shows(site):
    party = await site.party(*evening.NAMES)
    await party.do(party["Vera"], type="set_tv", has_tv=False)

    for _, mover, action in evening.SCRIPT:
        screen, command = await evening.prepare(party, mover, action)
        await party.do(screen, **command)
        await evening.finish(party, action)
        if party.phase != "Lobby":
            own = [party["Vera"].parts[f"tv-{slot}"] for slot in SLOTS]
            assert own == [party.tv.parts[slot] for slot in SLOTS]

    assert not any(slot.startswith("tv-") for slot in party["Anna"].parts)
    assert "no TV" in party.host.find("player-2").text


async def test_the_choice_outlasts_a_restart_and_can_be_taken_back(site):
    party = await site.party_at("Picking")
    await party.do(party["Vera"], type="set_tv", has_tv=False)

    party = await site.restart(party)
    assert "Birds" in party["Vera"].parts["tv-stage"]
    await party.do(party["Vera"], type="set_tv", has_tv=True)

    assert party["Vera"].parts["tv-stage"] == ""
