"""The saved rooms on /host, and the way back into a paused one."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from rooms.models import Room
from rooms.storage import store
from tests.rooms.markup import parse


async def started(site, *names, teams=0):
    party = await site.party(*names)
    if teams:
        await party.order("set_teams", count=teams)
    await party.lead("next")
    return party


async def listed(host_pages, query=""):
    response = await host_pages.get(f"/host{query}")
    assert response.status_code == 200
    return parse(response.text)


def words(element):
    return " ".join(element.text.split())


def continued(page):
    links = page.by_id("unfinished").having("aria-labelledby")
    return [link["href"].removeprefix("/host/") for link in links]


async def test_an_unfinished_game_stands_apart_from_lobbies_and_results(site, host_pages, settings):
    settings.IDLE_ROOM_DAYS = 45
    party, over = await started(site, "Anna", "Boris"), await started(site, "Vera")
    await party.lead("set_score", seat=0, score=-200)
    await over.lead("jump_to_results")
    lobby = await site.open()

    page = await listed(host_pages)

    assert continued(page) == [party.code]
    assert "Boris 0 Anna −200" in words(page.by_id("unfinished"))
    assert "kept for 45 days" in words(page.by_id("unfinished"))
    others = words(page.by_id("other-rooms"))
    assert others.index(lobby) < others.index("not started") < others.index(over.code)


async def test_a_team_is_listed_once_with_its_members(site, host_pages):
    party = await started(site, "Anna", "Boris", "Vera", teams=2)
    team = (await store.call(store.load, party.code)).roster.teams[0]
    await party.lead("set_score", seat=team.seat, score=300)

    assert f"{team.name} Anna, Vera 300" in words((await listed(host_pages)).by_id("unfinished"))


async def test_the_latest_three_are_shown_until_the_host_asks_for_all(site, host_pages):
    codes = [(await started(site, "Anna")).code for _ in range(4)][::-1]

    assert continued(await listed(host_pages)) == codes[:3]
    assert continued(await listed(host_pages, "?unfinished=all")) == codes


@pytest.mark.parametrize(
    "damage",
    [
        {"snapshot": "{"},
        {"snapshot": '{"id": "", "game_key": "quiz", "title": "", "seed": "", "state": 7}'},
        {"format": store.FORMAT + 1},
        {"game": "chess"},
    ],
)
async def test_a_save_that_cannot_be_read_is_named_and_can_be_closed(site, host_pages, damage):
    party, code = await started(site, "Anna"), await site.open()
    await store.call(Room.objects.filter(code=code).update, **damage)

    page = await listed(host_pages)

    assert continued(page) == [party.code]
    assert "the save is damaged" in words(page.by_id("other-rooms"))
    await host_pages.post(f"/host/{code}/close")
    assert (await listed(host_pages)).by_id("other-rooms") is None


async def test_the_list_reads_no_questions_in_four_queries(site, host_client):
    def room_queries():
        with CaptureQueriesContext(connection) as queries:
            host_client.get("/host")
        return [query["sql"] for query in queries if "rooms_" in query["sql"]]

    await site.open()
    await started(site, "Anna")
    await (await started(site, "Boris")).lead("jump_to_results")

    assert ["options" in sql for sql in await store.call(room_queries)] == [False] * 4


async def test_a_pause_shows_the_way_back_only_while_a_phone_is_missing(site):
    party = await started(site, "Anna", "Boris")
    await party.order("pause", paused=True)
    assert party.tv.find("rejoin") is None

    await party.drop(party["Boris"])

    for screen in (party.host, party.tv):
        assert words(screen.find("rejoin")).endswith(f"/join/{party.code} Not back yet: Boris")
    assert party["Anna"].find("rejoin") is None
