import errno
import os
import shutil
from pathlib import Path

import pytest
from django.test import Client
from PIL import Image

from packs import models, renditions, uploads
from packs.attaching import store_upload
from packs.draft import Refused
from tests.media.making import samples, sound, video
from tests.packs.sample_packs import MP3, picture
from tests.packs.uploading import announce, phone_photo, put, send

MB = 1024 * 1024


@pytest.fixture
def host(admin_client, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    admin_client.defaults["HTTP_HOST"] = "localhost"
    return admin_client


@pytest.fixture
def waiting(tmp_path):
    return lambda: [path.name for path in tmp_path.glob("uploads/*")]


@pytest.fixture
def pack(db):
    return models.Pack.objects.create(title="Zoo")


def test_slices_add_up_to_the_file(host, pack, waiting, tmp_path):
    source = sound(tmp_path / "a.wav", "pcm_s16le", seconds=25)
    content = source.read_bytes()
    assert len(content) > 2 * MB

    attached = store_upload(pack, send(host, "C:\\songs\\Сова.png", content, "media"))

    assert (attached.kind, attached.name, attached.file.pack) == ("audio", "Сова.png", pack)
    assert samples(attached.file.location) == samples(source)
    assert waiting() == []


def test_a_repeated_slice_counts_once(host):
    upload = announce(host, "a.txt", 6, "pack")
    for offset, content in [(0, b"abc"), (0, b"abc"), (3, b"def"), (0, b"abc")]:
        assert put(host, upload, offset, content) == {}

    assert uploads.finished(upload["id"], "pack").path.read_bytes() == b"abcdef"


@pytest.mark.parametrize(
    ("offset", "content"), [(3, b"d"), (-1, b"a"), ("x", b"a"), (0, b"1234567")]
)
def test_a_slice_out_of_place_ends_the_upload(host, waiting, offset, content):
    upload = announce(host, "a.txt", 6, "pack")

    assert "did not arrive whole" in put(host, upload, offset, content)["error"]
    assert waiting() == []


@pytest.mark.parametrize(
    ("size", "purpose", "message"),
    [
        (1024 * MB + 1, "media", "JEOPARDY_MAX_MEDIA_BYTES"),
        (2048 * MB + 1, "pack", "JEOPARDY_MAX_ARCHIVE_BYTES"),
        (0, "pack", "is empty"),
        ("many", "pack", "Send it again"),
        (1, "other", "Send it again"),
    ],
)
def test_a_file_is_refused_by_its_announcement(host, waiting, size, purpose, message):
    assert message in announce(host, "big", size, purpose)["error"]
    assert waiting() == []


def test_a_disk_without_room_is_named_at_once(host, waiting, monkeypatch, tmp_path):
    usage = shutil.disk_usage(tmp_path)._replace(free=MB)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: usage)

    assert "disk is full" in announce(host, "a.siq", MB, "pack")["error"]
    assert waiting() == []


def test_a_disk_that_fills_midway_is_named(host, waiting, monkeypatch):
    upload = announce(host, "a.siq", 6, "pack")
    real_open = Path.open

    def no_room(path, mode="r", *args, **kwargs):
        if mode == "r+b":
            raise OSError(errno.ENOSPC, "No space left on device")
        return real_open(path, mode, *args, **kwargs)

    monkeypatch.setattr(Path, "open", no_room)

    assert "disk is full" in put(host, upload, 0, b"abc")["error"]
    assert waiting() == []


def test_abandoned_and_cancelled_uploads_go(host, waiting):
    old, cancelled = (send(host, "a.txt", b"abc") for _ in range(2))
    folder = uploads.finished(old, "pack").path.parent
    for path in [folder, *folder.iterdir()]:
        os.utime(path, (0, 0))

    host.delete(f"/editor/uploads/{cancelled}")
    new = send(host, "b.txt", b"abc")

    assert waiting() == [new]


def test_only_the_hosts_own_page_may_upload(host, admin_user):
    upload = announce(host, "a.txt", 3, "pack")
    without_token = Client(enforce_csrf_checks=True, HTTP_HOST="localhost")
    without_token.force_login(admin_user)

    for client in (Client(HTTP_HOST="localhost"), without_token):
        assert client.post("/editor/uploads").status_code == 403
        assert client.put(f"{upload['url']}?offset=0", b"abc").status_code == 403


def test_a_photo_is_stored_upright_and_stripped_but_large_enough_to_crop(host, pack, settings):
    attached = store_upload(pack, send(host, "IMG_1.JPG", phone_photo(), "media"))

    with Image.open(attached.file.location) as image:
        assert (attached.kind, image.size) == ("image", (3000, 4000))
        assert dict(image.getexif()) == {}
    with Image.open(Path(settings.MEDIA_ROOT, renditions.whole(attached.file).path)) as image:
        assert image.size == (810, 1080)


@pytest.mark.parametrize(
    ("name", "kind"), [("a.mp4", "video"), ("a.m4a", "audio"), ("a.html", "html")]
)
def test_the_kind_of_a_file_is_found(host, pack, tmp_path, name, kind):
    content = b"<html>" if kind == "html" else video(tmp_path / "a.mp4").read_bytes()

    assert store_upload(pack, send(host, name, content, "media")).kind == kind


@pytest.mark.parametrize(
    ("content", "purpose", "message"),
    [
        (b"<html>", "media", "not a picture, a sound or a video"),
        (picture()[:20], "media", "cannot be read"),
        (MP3, "pack", "Send it again"),
    ],
)
def test_a_refused_file_leaves_nothing(
    host, pack, waiting, stored_files, content, purpose, message
):
    with pytest.raises(Refused, match=message):
        store_upload(pack, send(host, "a.png", content, purpose))

    assert (waiting(), stored_files(), pack.files.count()) == ([], [], 0)


@pytest.mark.parametrize("upload_id", ["", "..", "0" * 32])
def test_an_unknown_upload_is_refused(host, pack, tmp_path, upload_id):
    send(host, "a.mp3", MP3, "media")

    with pytest.raises(Refused, match="no longer on the server"):
        store_upload(pack, upload_id)
    assert len(list(tmp_path.glob("uploads/*"))) == 1
