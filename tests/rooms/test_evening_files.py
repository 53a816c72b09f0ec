"""The host's own logo and music, from the upload to the TV, and a pack's logo."""

import os
from functools import partial
from io import BytesIO

import pytest
from asgiref.sync import sync_to_async
from django.test import Client
from msgspec.structs import replace
from PIL import Image

from jeopardy.backups import files as backed_up
from packs import draft, importing
from packs.converting.sound import TARGET_LUFS
from rooms.models import Room
from rooms.storage import evenings, store, trash
from tests.media.making import codecs, heic, lufs, sound, tone, video
from tests.packs.sample_packs import pack_of, picture, question
from tests.packs.uploading import send
from tests.rooms.party import Party
from tests.rooms.test_play_again import again, follow


@pytest.fixture
def add(host_client, settings, tmp_path):
    settings.DATA_DIR = tmp_path / "data"

    def add(kind, name, content):
        upload_id, state = send(host_client, name, content, "media"), {"progress": 0}
        while "progress" in state:
            state = host_client.post(f"/editor/uploads/{upload_id}/evening/{kind}").json()
        assert not list((settings.DATA_DIR / "uploads").iterdir())
        return state

    return add


def logo(party):
    return next((one["src"] for one in party.tv.find("welcome") if one.tag == "img"), None)


def test_an_iphones_photo_becomes_a_jpeg_that_any_tv_may_fetch(add, media_root):
    file = add("image", "IMG_0001.HEIC", heic((2560, 1920)))["file"]

    with Image.open(media_root / "evening" / file) as kept:
        assert (kept.format, kept.size) == ("JPEG", (1280, 960))
    assert Client().head(evenings.address(file)).status_code == 200
    assert f"media/evening/{file}" in backed_up.present()


def test_quiet_music_in_an_odd_format_is_made_playable_and_loud_enough(add, media_root, tmp_path):
    source = sound(tmp_path / "a.aiff", "pcm_s16be", seconds=4, wave=tone(0.02))

    kept = media_root / "evening" / add("audio", "a.aiff", source.read_bytes())["file"]

    assert kept.suffix == ".mp3"
    assert lufs(kept) == pytest.approx(TARGET_LUFS, abs=1)


def test_of_a_video_only_the_sound_is_kept(add, media_root, tmp_path):
    file = add("audio", "clip.mov", video(tmp_path / "a.mov").read_bytes())["file"]

    assert len(codecs(media_root / "evening" / file)) == 1
    assert file.endswith((".m4a", ".mp3"))


@pytest.mark.parametrize(
    ("kind", "content", "complaint"),
    [
        ("image", b"%PDF-1.7 a poster", "“mine” is not a picture"),
        ("image", b"ID3\x03 a song", "“mine” is not a picture"),
        ("image", picture()[:40], "“mine” cannot be read"),
        ("audio", picture(), "“mine” is not music"),
        ("audio", b"a list of songs", "“mine” is not music"),
    ],
)
def test_a_wrong_file_is_named_and_not_kept(add, media_root, kind, content, complaint):
    assert complaint in add(kind, "mine", content)["error"]
    assert not list(media_root.glob("evening/*"))


async def test_a_loop_is_replaced_and_given_back(site, add, tmp_path):
    party = await site.party()
    tune = await sync_to_async(add)("audio", "Ours.mp3", sound(tmp_path / "a.mp3").read_bytes())

    await party.order("set_music", loop="final", **tune)

    told = party.tv.find("evening").attributes
    assert (told["data-final"], "data-lobby" in told) == (f"/media/evening/{tune['file']}", False)
    assert "Ours.mp3" in party.host.find("loop-final").text
    await party.order("set_music", loop="final")
    assert "data-final" not in party.tv.find("evening").attributes


async def test_only_a_file_that_no_room_has_is_swept(site, add, media_root):
    add_logo = partial(sync_to_async(add), "image", "logo.png", picture())
    replaced, in_a_room, latest = [(await add_logo())["file"] for _ in range(3)]
    party, other = await site.party(), await site.party()
    await party.order("set_evening", logo=replaced)
    await party.order("set_evening", logo=in_a_room)
    await other.order("set_evening", logo=latest)
    await site.stop()
    await store.call(Room.objects.filter(code=other.code).delete)
    await store.call(trash.throw_away, party.code)
    for file in media_root.glob("evening/*"):
        os.utime(file, (0, 0))

    just_sent = (await add_logo())["file"]
    await store.call(evenings.sweep)

    assert {file.name for file in media_root.glob("evening/*")} == {in_a_room, latest, just_sent}


async def test_a_packs_logo_stands_in_for_the_hosts(site, add, host_pages, media_root):
    own = draft.Item(kind="image", file="owl.heic", name="owl.heic")
    pack = replace(pack_of(question()), logo=own)
    row = await store.call(importing.store, pack, open_file=lambda name: BytesIO(heic()))
    opened = await host_pages.post("/host", {"pack": row.pk})
    party = await Party(site, opened.url.rsplit("/", 1)[1]).gather("Anna")

    await again(host_pages, party)
    party = await follow(party)

    packs = logo(party)
    with Image.open(media_root / packs.removeprefix("/media/")) as shown:
        assert shown.format == "JPEG"
    file = (await sync_to_async(add)("image", "logo.png", picture()))["file"]
    await party.order("set_evening", logo=file)
    assert logo(party) == f"/media/evening/{file}"
    await party.order("set_evening", logo="")
    assert logo(party) == packs
