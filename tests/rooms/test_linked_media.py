"""A link's address may give the answer away, so no screen of a room is ever sent one."""

import asyncio
from ipaddress import ip_network

import pytest
from django.test import AsyncClient

from packs import draft
from rooms.models import RoomOptions
from rooms.storage import store
from rooms.storage.codes import close_room
from tests.packs.sample_packs import pack_of, picture, question
from tests.packs.website import website
from tests.rooms.markup import parse
from tests.rooms.test_play_again import again, follow


@pytest.fixture
def web(settings):
    settings.LINK_NETWORKS = [ip_network("127.0.0.1")]
    with website({"/Eiffel_Tower.jpg": "/Eiffel.png", "/Eiffel.png": picture()}) as site:
        yield site


async def ask(party):
    await party.lead("next")
    await party.lead("next")
    await party.lead("open_cell", theme=0, index=0)
    return [element["src"] for element in party.tv.slot("stage").having("src")]


async def party_with(site, url):
    linked = question(content=(draft.Item(kind="image", url=url),))
    return await site.party("Anna", pack=pack_of(linked, question()))


async def test_no_kind_of_link_reaches_a_guest(site):
    links = tuple(
        draft.Item(kind=kind, url=f'HTTP://127.0.0.1/Eiffel "{kind}"\\', with_next=True)
        for kind in ("image", "audio", "video", "html")
    )
    options = (draft.Option(label="A", content=links), draft.Option(label="B", content=links))
    asked = question(content=links, options=options, answer_content=links, answer_kind="select")
    party = await site.party("Anna", pack=pack_of(asked))

    addresses = await ask(party)

    assert len({address for address in addresses if address.startswith("/media/rooms/")}) == 4
    assert "Eiffel" not in repr([screen.updates for screen in party.screens])
    assert "Eiffel" not in repr(await store.call(store.load, party.code))
    # The saved options keep the links just as every earlier release wrote them.
    assert "Eiffel" in (await RoomOptions.objects.aget()).data


async def test_text_that_looks_like_a_link_stays_text(site):
    text = '{"kind":"image","value":"http://127.0.0.1/owl"}'
    party = await site.party("Anna", pack=pack_of(question(content=(draft.Item(text=text),))))

    await ask(party)

    assert text in party.tv.slot("stage").text


async def test_screens_share_one_download_under_a_name_that_tells_nothing(site, web):
    [address] = await ask(await party_with(site, f"{web.url}/Eiffel_Tower.jpg"))

    redirects = await asyncio.gather(*(AsyncClient().get(address) for _screen in range(5)))

    [copy] = {response.url for response in redirects}
    response = await AsyncClient().get(copy)
    assert b"".join([chunk async for chunk in response]) == picture()
    assert response["Content-Type"] == "image/png"
    assert "Eiffel" not in f"{copy} {response.headers} {redirects[0].headers}"
    assert web.asked == ["/Eiffel_Tower.jpg", "/Eiffel.png"]


async def test_a_dead_link_is_a_missing_file_and_is_not_dialled_at_every_move(site, web):
    [address] = await ask(await party_with(site, f"{web.url}/Eiffel_gone.jpg"))

    responses = [await AsyncClient().get(address) for _move in range(3)]

    assert {(one.status_code, parse(one.text).text) for one in responses} == {
        (404, "The link could not be loaded.")
    }
    assert web.asked == ["/Eiffel_gone.jpg"]


async def test_only_an_open_rooms_own_links_are_fetched(site, web):
    party = await party_with(site, f"{web.url}/Eiffel.png")
    [address] = await ask(party)

    assert (await AsyncClient().get(f"{address}0")).status_code == 404
    await site.stop()
    await store.call(close_room, party.code)
    assert (await AsyncClient().get(address)).status_code == 404
    assert web.asked == []


async def test_the_same_questions_played_again_keep_their_links(site, web, host_pages):
    party = await party_with(site, f"{web.url}/Eiffel.png")
    [earlier] = await ask(party)
    await again(host_pages, party, abandon="on")

    [address] = await ask(await follow(party))

    assert address != earlier
    assert (await AsyncClient().get(address)).status_code == 302
