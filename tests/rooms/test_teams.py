"""Several people at one seat."""

from itertools import cycle

import pytest

from history.models import Result
from rooms.storage import store
from tests.rooms.evening import wait, wait_after_light
from tests.rooms.party import opening

ANNA, BORIS, VERA, GLEB = range(4)
FIRST, SECOND = 4, 5


async def roster(party):
    return (await store.call(store.load, party.code)).roster


async def line_up(party):
    people = await roster(party)
    return [[one.name for one in people.members(team.seat)] for team in people.teams]


@pytest.fixture
async def party(site):
    """Anna captains Vera, and Boris captains Gleb."""
    party = await site.party("Anna", "Boris", "Vera", "Gleb")
    await party.order("set_teams", count=2)
    return party


async def to_question(party):
    await party.lead("next")
    await party.lead("next")
    await party.lead("open_cell", theme=0, index=0)


async def to_bets(party):
    for team in (FIRST, SECOND):
        await party.lead("set_score", seat=team, score=1000)
    await party.lead("next")
    await party.lead("jump_to_final")
    await party.lead("next")
    await party.lead("dont_wait")
    await party.lead("dont_wait")


async def press(party, name, **claim):
    return await party.attempt(party[name], "press", opening=opening(party[name]), **claim)


async def test_people_are_dealt_evenly_and_may_pick_another_team(party):
    assert await line_up(party) == [["Anna", "Vera"], ["Boris", "Gleb"]]

    assert await party.do(party["Vera"], type="pick_team", team=SECOND) == "done"
    await party.join("Dasha")
    await party.do(await party.visit(), type="join", name="Egor", team=SECOND)

    assert await line_up(party) == [["Anna", "Dasha"], ["Boris", "Vera", "Gleb", "Egor"]]
    assert list(party.scores.values()) == [0, 0]


async def test_shuffle_keeps_teams_even_and_gives_each_a_phone(site):
    party = await site.party(*"ABC")
    for name in "DEFGHI":
        await party.order("add_player", name=name)
    await party.order("set_teams", count=3)
    deals = set()

    for _ in range(5):
        await party.order("shuffle_teams")
        teams = await line_up(party)
        assert [(len(team), len({*team} & {*"ABC"})) for team in teams] == [(3, 1)] * 3
        deals.add(repr(teams))

    assert len(deals) > 1


async def test_without_teams_everyone_plays_alone_again(party):
    await party.order("set_teams", count=0)

    assert party.scores == {"Anna": 0, "Boris": 0, "Vera": 0, "Gleb": 0}


async def test_an_empty_team_stays_out_of_the_game(party):
    await party.order("set_teams", count=3)
    await party.lead("next")

    await party.do(await party.visit(), type="join", name="Egor", team=SECOND + 1)

    assert await line_up(party) == [["Anna", "Vera", "Egor"], ["Boris", "Gleb"], []]
    assert len(party.scores) == 2


async def test_once_the_game_is_on_only_the_host_moves_people(party):
    await party.lead("next")

    assert await party.do(party["Vera"], type="pick_team", team=SECOND) == "lobby_only"
    assert await party.do(party.host, type="set_teams", count=3) == "lobby_only"
    await party.order("move_to_team", seat=ANNA, team=SECOND)
    assert await party.do(party.host, type="move_to_team", seat=VERA, team=SECOND) == "last_in_team"

    assert [team.captain for team in (await roster(party)).teams] == [VERA, BORIS]


async def test_a_team_s_best_press_counts_once(party):
    await to_question(party)
    await party.lead("next")
    await wait_after_light(party, 300)

    for name, lit_ms in [("Anna", 290), ("Boris", 250), ("Vera", 220), ("Gleb", 280)]:
        assert await press(party, name, lit_ms=lit_ms) == "done"
    await wait(party, 500)

    second = (await roster(party)).names[SECOND]
    assert party.tv.find("race").text.endswith(f"Vera 220 ms {second} +30 ms")
    assert party.answerers == ["Anna", "Vera"]
    assert "The fastest: Vera" in party["Anna"].find("your-answer").text


async def test_false_start_locks_one_member_and_a_miss_the_whole_team(party):
    await to_question(party)
    await press(party, "Anna")
    assert "False start: Anna" in party.tv.find("reading").text
    assert "data-locked-until" not in party["Vera"].find("buzzer").attributes
    await party.lead("next")
    await wait_after_light(party, 300)

    assert await press(party, "Anna", lit_ms=200) == "ignored"
    assert await press(party, "Vera", lit_ms=280) == "done"
    await wait(party, 500)
    await party.lead("judge", correct=False)

    assert [name for name, phone in party.phones.items() if phone.find("buzzer")] == [
        "Boris",
        "Gleb",
    ]
    assert list(party.scores.values()) == [-100, 0]


async def test_captain_bets_and_writes_while_only_teammates_watch(party):
    await to_bets(party)

    await party.move(party["Anna"], "draft_bet", text="731")
    assert party["Vera"].find(f"bet-amount-{FIRST}")["value"] == "731"
    assert await party.attempt(party["Vera"], "bet", amount=5) == "captain_only"
    await party.move(party["Anna"], "bet", amount=731)
    assert "731" in party["Vera"].find("idle").text
    await party.move(party["Boris"], "bet", amount=1)
    assert party["Vera"].find(f"reply-{FIRST}")["value"] == ""
    await party.move(party["Anna"], "draft", text="Ostrich")

    assert party["Vera"].find(f"reply-{FIRST}")["value"] == "Ostrich"
    assert await party.attempt(party["Vera"], "hand_in", text="No") == "captain_only"
    for screen in (party.tv, party.host, party["Boris"], party["Gleb"]):
        seen = "".join(html for update in screen.updates() for html in update["parts"].values())
        assert "Ostrich" not in seen
        assert '"731"' not in seen


async def test_captaincy_passes_on_only_after_the_grace(party, settings):
    await to_bets(party)
    await party.drop(party["Anna"])

    await wait(party, settings.GRACE_MS - 1)
    assert party["Vera"].find("following")
    await wait(party, 1)

    assert not party["Vera"].find("following")
    await party.move(party["Vera"], "bet", amount=5)
    assert "captain" not in (await party.visit(party["Anna"].token)).find("me").text


async def test_host_appoints_a_captain_who_has_a_phone(party):
    await party.order("add_player", name="Granny", team=FIRST)

    assert await party.do(party.host, type="make_captain", seat=SECOND + 1) == "captain_needs_phone"
    await party.order("make_captain", seat=VERA)

    assert "captain" in party["Vera"].find("me").text


async def test_removing_a_member_keeps_the_team_and_its_score(party):
    await party.lead("set_score", seat=FIRST, score=700)
    await party.lead("next")

    await party.order("remove", seat=ANNA)
    assert list(party.scores.values()) == [700, 0]
    await party.order("remove", seat=SECOND)

    assert list(party.scores.values()) == [700]
    assert party["Gleb"].find("door")


async def test_teams_survive_a_restart_and_history_credits_every_member(site, party):
    await party.lead("set_score", seat=FIRST, score=700)
    await party.lead("next")
    party = await site.restart(party)

    await party.lead("jump_to_results")

    results = await store.call(lambda: list(Result.objects.values_list("name", "score", "winner")))
    assert results == [
        ("Anna", 700, True),
        ("Vera", 700, True),
        ("Boris", 0, False),
        ("Gleb", 0, False),
    ]
    assert await party.do(party.host, type="remove", seat=VERA) == "in_the_results"


async def test_teams_lift_the_limit_on_seats_but_not_on_phones(party, settings):
    settings.MAX_SEATS, settings.MAX_PHONES = 4, 5
    await party.join("Dasha")

    assert await party.do(await party.visit(), type="join", name="Egor") == "room_crowded"
    assert await party.do(party.host, type="set_teams", count=0) == "room_full"


async def test_a_member_who_still_waits_as_the_quiz_ends_plays_at_the_next_table(site):
    party = await site.party("Anna")
    await party.order("set_teams", count=2)
    await to_question(party)
    await party.join("Boris")
    await party.lead("jump_to_results")
    assert (await roster(party)).named("Boris").waits

    await party.order("play_next", game="four")
    for phone in party.phones.values():
        assert await party.do(phone, type="ready") == "done"
    for name, column in zip(cycle(["Anna", "Boris"]), "12121232"):
        assert await party.attempt(party[name], "drop", column=int(column)) == "done"

    assert party.tv.find("outcome").text.startswith("Boris wins")
    results = Result.objects.filter(game="four").values_list("name", "winner")
    assert await store.call(dict, results) == {"Anna": False, "Boris": True}
