"""Opening a room from /host."""

import errno
import os
import shutil
from io import BytesIO

import pytest
from django.test import AsyncClient

from games.engine.quiz.settings import Settings
from packs import draft, importing
from packs.deleting import delete_pack
from packs.models import Question
from rooms.models import Room
from rooms.storage import store
from tests.faults.exfat import refuse_link
from tests.packs.sample_packs import pack_of, picture, question
from tests.rooms.markup import parse
from tests.rooms.party import Party
from tests.rooms.remote import filled_in


def illustrated_pack():
    pack = pack_of(question(content=(draft.Item(kind="image", file="owl.png", name="owl.png"),)))
    return importing.store(pack, open_file=lambda name: BytesIO(picture()))


def submit(client, **changes):
    form = filled_in(parse(client.get("/host").text)) | changes
    return client.post("/host", {name: value for name, value in form.items() if value is not None})


def opened(response):
    return store.load(response.url.removeprefix("/host/"))


@pytest.fixture
def pack(host_client):
    return importing.store(pack_of(question()))


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_form_as_it_stands_opens_a_room_with_the_default_rules(host_client, pack, language):
    host_client.cookies["django_language"] = language
    form = filled_in(parse(host_client.get("/host").text))
    assert (form["buzz_open_ms"], form["buzz_grace_ms"]) == ("8", "0.15")

    response = submit(host_client)

    match = opened(response)
    assert (match.title, match.state.settings) == ("Zoo", Settings())
    assert match.roster.confirm_returns
    assert response.url in host_client.get("/host").text


def test_settings_are_typed_in_seconds(host_client, pack):
    changes = {"buzz_open_ms": "12.5", "answer_reveal_ms": "0", "buzz_mode": "draw"}

    match = opened(submit(host_client, **changes, allow_negative=None, confirm_returns=None))

    assert match.state.settings == Settings(
        buzz_open_ms=12_500, answer_reveal_ms=0, buzz_mode="draw", allow_negative=False
    )
    assert not match.roster.confirm_returns


def test_values_out_of_bounds_are_refused_at_their_field(host_client, pack):
    bad_values = {
        "buzz_open_ms": ["0.999", "120.001", "-8", "", "soon", "NaN", "Infinity", "1e999999"],
        "buzz_grace_ms": ["0.501"],
        "auction_step": ["0", "10001", "1.5"],
        "buzz_mode": ["loudest"],
        "pack": ["", "0", "owl", "9" * 30],
    }
    for name, values in bad_values.items():
        for value in values:
            response = submit(host_client, **{name: value})
            assert list(response.context["form"].errors) == [name], value
    assert not Room.objects.exists()


def test_a_faulty_pack_links_to_each_fault_and_can_be_played_without_them(host_client):
    importing.store(
        pack_of(question(price=100, right=()), question(price=200), question(price=300, content=()))
    )

    page = parse(submit(host_client).text)

    links = {link.text: link["href"] for link in page.having("href") if " · " in link.text}
    assert links == {
        f"One · Birds · {row.price}": f"/editor/questions/{row.pk}"
        for row in Question.objects.exclude(price=200)
    }
    assert all(host_client.get(link).status_code == 200 for link in links.values())
    assert "Play without these questions" in page.text
    assert not Room.objects.exists()

    [theme] = opened(submit(host_client, skip_faulty="on")).state.round.themes
    assert [cell and cell.price for cell in theme.questions] == [None, 200, None]


@pytest.mark.parametrize("questions", [(), (question(right=()),)])
def test_a_pack_with_nothing_to_play_opens_no_room(host_client, questions):
    importing.store(pack_of(*questions))

    page = submit(host_client, skip_faulty="on").text

    assert "This pack is not ready to play." in page
    assert "Play without these questions" not in page
    assert not Room.objects.exists()


def test_the_limit_on_rooms_is_named_and_leaves_no_files(host_client, settings, media_root):
    illustrated_pack()
    settings.MAX_ROOMS = 2
    first, second = submit(host_client).url, submit(host_client).url

    assert "The limit on open rooms is 2." in submit(host_client).text
    assert first != second
    assert len(list((media_root / "rooms").iterdir())) == 2

    host_client.post(f"{first}/close")
    assert submit(host_client).status_code == 302


def test_a_full_disk_is_named_and_opens_no_room(host_client, media_root, monkeypatch):
    illustrated_pack()

    def full(*paths):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "link", full)
    monkeypatch.setattr(shutil, "copyfile", full)

    assert "No space left on device" in submit(host_client).text
    assert not Room.objects.exists()
    assert list((media_root / "rooms").iterdir()) == []


@pytest.mark.parametrize("link", [os.link, refuse_link])
async def test_a_room_keeps_its_media_until_it_is_erased(
    site, host_client, host_pages, media_root, monkeypatch, link
):
    monkeypatch.setattr(os, "link", link)
    pack = await store.call(illustrated_pack)
    code = (await store.call(submit, host_client)).url.removeprefix("/host/")
    await store.call(delete_pack, pack)
    assert [path for path in (media_root / "packs").rglob("*") if path.is_file()] == []

    party = await Party(site, code).gather("Anna")
    await party.lead("next")
    await party.lead("next")
    await party.lead("open_cell", theme=0, index=0)
    [image] = party.tv.find("question").having("src")
    response = await AsyncClient().get(image["src"])
    assert b"".join([chunk async for chunk in response.streaming_content]) == picture()

    await host_pages.post(f"/host/{code}/close")
    await host_pages.post("/host/trash/empty")
    assert (await AsyncClient().get(image["src"])).status_code == 404
    assert list((media_root / "rooms").iterdir()) == []
