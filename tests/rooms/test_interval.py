def until(screen):
    return int(screen.find("interval").having("data-interval-until")[0]["data-interval-until"])


async def test_an_interval_pauses_the_game_until_the_host_resumes(site):
    party = await site.party_at("Reading")

    await party.order("interval", minutes=10)

    assert {until(screen) for screen in party.screens} == {site.wall.ms + 600_000}
    site.wall.ms += 700_000
    assert await party.attempt(party.host, "next") == "paused"

    await party.order("pause", paused=False)
    await party.lead("next")
    await party.order("pause", paused=True)

    assert party.paused
    assert not any(screen.find("interval") for screen in party.screens)


async def test_without_its_countdown_an_interval_is_a_pause(site):
    party = await site.party_at("Picking")
    await party.order("interval", minutes=10)

    await party.order("interval", minutes=0)

    assert party.paused
    assert not party.tv.find("interval")


async def test_in_the_lobby_it_counts_down_to_the_start_beside_the_qr_code(site):
    party = await site.party("Anna")

    await party.order("interval", minutes=5)

    assert until(party.tv) == site.wall.ms + 300_000
    assert party.tv.find("invitation")
    await party.lead("next")
    await party.order("pause", paused=True)
    assert not party.tv.find("interval")


async def test_a_finished_game_has_no_interval(site):
    party = await site.party_at("Results")

    assert await party.do(party.host, type="interval", minutes=5) == "not_now"
