"""Teams together with the other ways to play: no host, bots, players with no phone."""

import pytest

from tests.rooms.evening import wait
from tests.rooms.party import opening
from tests.rooms.test_no_host import gather, wait_for
from tests.rooms.test_teams import BORIS, SECOND, VERA, line_up

NAMES = ("Anna", "Boris", "Vera", "Gleb")


@pytest.fixture
async def party(site):
    """With no host, Anna captains Vera, Boris captains Gleb, and Anna's team is to pick."""
    party = await gather(site, *NAMES)
    await party.order("set_teams", count=2)
    await party.lead("next")
    await party.lead("next")
    return party


async def win_the_press(party, name):
    await party.move(party["Anna"], "open_cell", theme=0, index=0)
    await party.lead("next")
    await wait(party, 1000)
    await party.move(party[name], "press", opening=opening(party[name]))
    await wait_for(party, "Answering")


async def test_the_presser_types_and_the_other_captain_votes_for_the_team(party):
    await win_the_press(party, "Vera")
    await party.move(party["Vera"], "draft", text="secret-draft")
    assert party["Anna"].find("typed")["value"] == "secret-draft"
    for screen in (party.host, party.tv, party["Boris"], party["Gleb"]):
        assert "secret" not in "".join(screen.frames)

    await party.move(party["Vera"], "choose", text="Strix")
    await wait_for(party, "Open")
    await wait_for(party, "AnswerShown")
    await party.move(party["Anna"], "appeal")
    assert await party.attempt(party["Gleb"], "vote", accept=False) == "captain_only"
    await party.move(party["Boris"], "vote", accept=True)
    await wait_for(party, "Picking")

    assert list(party.scores.values()) == [100, 0]


async def test_a_teammate_takes_over_from_an_absent_captain_before_the_deadline(party):
    await party.drop(party["Anna"])
    await wait(party, 2000)
    assert party["Vera"].find("following")

    await wait(party, 4000)

    await party.move(party["Vera"], "open_cell", theme=0, index=0)


async def test_the_opener_can_neither_visit_a_rival_team_nor_press_for_it(party):
    assert await party.do(party.host, type="move_to_team", seat=VERA, team=SECOND) == "lobby_only"
    assert await party.do(party.host, type="set_key", seat=BORIS, key="KeyB") == "not_allowed"
    assert "move_to_team" not in party.host.parts["company"]
    assert "data-learn-key" not in "".join(party.host.parts.values())


async def test_a_guest_cannot_start_before_every_team_has_a_player(site):
    party = await gather(site, "Anna")
    await party.order("set_teams", count=2)
    assert await party.attempt(party["Anna"], "next") == "team_empty"

    await party.join("Boris")

    await party.move(party["Anna"], "next")


async def come_back_first(site, party, name):
    tokens = {name: phone.token for name, phone in party.phones.items()}
    party.phones.clear()
    party = await site.restart(party)
    await party.visit(tokens[name])
    return party, tokens


async def test_next_week_the_game_waits_for_someone_from_every_team(site, party):
    party, tokens = await come_back_first(site, party, "Anna")
    await wait(party, 60_000)
    assert (party.paused, party.phase) == (True, "Picking")
    assert party.tv.find("rejoin")

    await party.visit(tokens["Gleb"])

    assert not party.paused


async def test_next_week_the_game_does_not_wait_for_ever(site, party, settings):
    party, _ = await come_back_first(site, party, "Anna")

    await wait(party, settings.GRACE_MS)

    assert not party.paused


async def test_a_class_joins_at_once_and_is_dealt_evenly(site):
    party = await site.party()
    await party.order("set_teams", count=6)
    phones = [await party.connect("join") for _ in range(30)]

    asked = [await phone.start(type="join", name=f"Pupil {n}") for n, phone in enumerate(phones)]

    assert {await phone.reply(one) for phone, one in zip(phones, asked, strict=True)} == {"done"}
    assert [len(team) for team in await line_up(party)] == [5] * 6
