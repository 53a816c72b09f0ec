"""A new game for the same people, and a running game's independence of its pack."""

from functools import partial
from io import BytesIO

import pytest
from django.test import AsyncClient

from games.engine.quiz.placing import Plan
from games.engine.quiz.settings import Settings
from games.quiz_setup.to_script import make_lineup
from history.models import Record
from packs import draft, importing
from packs.models import Item, Question
from packs.rows_to_draft import to_draft
from rooms.quiz.opening import open_room, play_again
from rooms.storage import store
from tests.packs.sample_packs import pack_of, picture, question
from tests.rooms.markup import parse
from tests.rooms.party import Party
from tests.rooms.remote import filled_in

OWL = (draft.Item(kind="image", file="owl.png", name="owl.png"),)


def stored_pack():
    pack = pack_of(*(question(price=price, content=OWL) for price in range(100, 900, 100)))
    return importing.store(pack, open_file=lambda name: BytesIO(picture()))


async def gather(site, pack, modifiers=0):
    rules = Settings(buzz_open_ms=12_500, allow_negative=False)
    whole = await store.call(to_draft, pack)
    code = await store.call(
        open_room, partial(make_lineup, whole, rules, modifiers=Plan(modifiers))
    )
    party = await Party(site, code).gather("Anna", "Boris")
    await party.lead("next")
    await party.lead("next")
    return party


async def again_form(pages, party):
    return filled_in(parse((await pages.get(f"/host?again={party.code}")).text))


async def again(pages, party, **changes):
    return await pages.post(f"/host?again={party.code}", await again_form(pages, party) | changes)


async def follow(party):
    """Does what the screens' script does when it is told to reconnect."""
    for screen in party.screens:
        await screen.next_of("reconnect")
    fresh = await Party(party.site, party.code).gather()
    for name, phone in party.phones.items():
        fresh.phones[name] = await fresh.visit(phone.token)
    return fresh


async def fetch(address):
    response = await AsyncClient().get(address)
    if response.status_code != 200:
        return None
    return b"".join([chunk async for chunk in response.streaming_content])


def first_picture(match):
    return match.state.script.rounds[0].themes[0].questions[0].content[0].value


@pytest.fixture
def pack(host_client):
    return stored_pack()


async def test_the_same_people_start_from_zero_in_the_same_room(site, host_pages, pack, media_root):
    party = await gather(site, pack)
    await party.lead("set_score", seat=1, score=700)
    await party.order("set_door", locked=True, confirm_returns=False)
    await party.lead("jump_to_results")
    before = await store.call(store.load, party.code)

    response = await again(host_pages, party, pack=pack.pk)

    assert response.url == f"/host/{party.code}"
    party = await follow(party)
    assert (party.phase, party.scores) == ("Lobby", {"Anna": 0, "Boris": 0})
    assert "Boris" in party["Boris"].find("me").text
    after = await store.call(store.load, party.code)
    assert (after.roster, after.state.settings) == (before.roster, before.state.settings)
    assert (after.undo_points, after.scene) == ((), before.scene + 1)
    assert [folder.name for folder in (media_root / "rooms").iterdir()] == [after.id]
    await party.lead("next")
    await party.lead("jump_to_results")
    assert await Record.objects.acount() == 2


async def test_the_same_questions_keep_their_modifiers_and_media(site, host_pages, pack):
    party = await gather(site, pack, modifiers=3)
    await party.lead("jump_to_results")
    before = await store.call(store.load, party.code)
    await host_pages.post(f"/editor/packs/{pack.pk}/trash")
    await host_pages.post(f"/editor/packs/{pack.pk}/erase")

    await again(host_pages, party, buzz_open_ms="5")

    after = await store.call(store.load, party.code)
    assert len(after.state.script.modifiers) == 3
    assert after.state.script.modifiers == before.state.script.modifiers
    assert after.state.settings.buzz_open_ms == 5000
    assert await fetch(first_picture(after)) == picture()
    assert await fetch(first_picture(before)) is None


async def test_an_unfinished_game_is_replaced_only_on_purpose(site, host_pages, pack, media_root):
    party = await gather(site, pack)

    assert "The game in this room is not over." in (await again(host_pages, party)).text
    await party.catch_up()
    assert party.phase == "Picking"
    assert len(list((media_root / "rooms").iterdir())) == 1

    await again(host_pages, party, abandon="on")
    assert (await follow(party)).phase == "Lobby"
    assert await Record.objects.acount() == 0


async def test_a_form_left_open_does_not_replace_the_next_game(site, host_pages, pack):
    party = await gather(site, pack)
    stale = await again_form(host_pages, party) | {"abandon": "on"}
    await again(host_pages, party, abandon="on")
    second = await store.call(store.load, party.code)

    response = await host_pages.post(f"/host?again={party.code}", stale)

    assert "This room has moved on to another game." in response.text
    assert (await store.call(store.load, party.code)).id == second.id
    assert (await host_pages.get("/host?again=0000")).status_code == 404


async def test_a_room_that_runs_into_its_replacement_sends_its_screens_there(site, pack):
    party = await gather(site, pack)
    earlier = await store.call(store.load, party.code)
    lineup = partial(make_lineup, pack_of(question()), Settings())
    await store.call(play_again, party.code, earlier.id, lineup, confirm_returns=True, abandon=True)

    await party.host.send(type="pause", paused=True)

    assert (await follow(party)).phase == "Lobby"


async def test_editing_trashing_and_erasing_a_pack_leave_its_room_whole(
    site, host_pages, pack, media_root
):
    party = await gather(site, pack)

    await Question.objects.aupdate(right="Crow", price=1)
    async for item in Item.objects.all():
        await host_pages.post(f"/editor/items/{item.pk}/remove")
    await host_pages.post(f"/editor/packs/{pack.pk}/trash")
    await host_pages.post(f"/editor/packs/{pack.pk}/erase")
    assert not await Question.objects.aexists()
    assert list((media_root / "packs").iterdir()) == []

    party = await site.restart(party)
    await party.order("pause", paused=False)
    await party.lead("open_cell", theme=0, index=1)
    [image] = party.tv.find("question").having("src")
    assert await fetch(image["src"]) == picture()
    cell = (await store.call(store.load, party.code)).state.round.themes[0].questions[1]
    assert (cell.price, cell.answer) == (200, "Owl")
