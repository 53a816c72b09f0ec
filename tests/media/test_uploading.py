import random
import socket
from pathlib import Path

import av
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from packs import models, renditions, uploads
from packs.admin.fields import convert_uploads
from packs.attaching import store_upload
from packs.renditions import storage
from packs.renditions.recipes import Recipe
from packs.workers import jobs, pool
from tests.media.making import PLACE, codecs, heic, id3, sound, tagged, video
from tests.media.storing import item, on_screens, stored
from tests.packs.uploading import TIMEOUT_SECONDS, announce, send

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def left_behind(settings, tmp_path, stored_files):
    settings.DATA_DIR = tmp_path / "data"
    return lambda: [*stored_files(), *Path(settings.DATA_DIR, "uploads").glob("*")]


def convert(client, upload_id):
    """The state in which the conversion settles."""
    state = {"progress": 0}
    while "progress" in state:
        state = client.post(f"/editor/uploads/{upload_id}/convert").json()
    return state


def test_an_iphones_video_is_kept_only_as_converted(admin_client, tmp_path, left_behind):
    content = video(tmp_path / "a.mov", "libx265").read_bytes()
    assert PLACE.encode() in content
    upload_id = send(admin_client, "IMG_0001.MOV", content, "media")

    assert convert(admin_client, upload_id) == {}
    attached = store_upload(models.Pack.objects.create(), upload_id)

    file = attached.file
    assert (attached.kind, codecs(file.location)) == ("video", ["h264", "aac"])
    assert PLACE.encode() not in file.location.read_bytes()
    assert renditions.unmade([Recipe(file.path, "video")]) == []
    assert renditions.whole(file).path == file.path
    assert [path for path in left_behind() if path.suffix != ".json"] == [file.location]


def test_a_song_offers_its_tags_as_the_answer(admin_client, tmp_path):
    source = tagged(sound(tmp_path / "a.mp3"), id3(encoding="cp1251", TPE1="Кино", TIT2="Кукушка"))
    upload_id = send(admin_client, "01.mp3", source.read_bytes(), "media")

    attached = store_upload(models.Pack.objects.create(), upload_id)

    assert (attached.kind, attached.title) == ("audio", "Кино — Кукушка")
    assert renditions.whole(attached.file).length_ms == pytest.approx(2000, abs=60)


@pytest.mark.parametrize("name", ["a.heic", "a.aiff"])
def test_pictures_and_sound_do_not_queue_with_video(admin_client, tmp_path, monkeypatch, name):
    monkeypatch.delattr(pool, "VIDEO_LANE")
    content = heic() if name == "a.heic" else sound(tmp_path / name, "pcm_s16be").read_bytes()

    assert convert(admin_client, send(admin_client, name, content, "media")) == {}


def test_an_mp3_whose_length_is_a_guess_is_not_taken_for_cut_short(admin_client, tmp_path):
    def frame(rate_index, size):
        return bytes([0xFF, 0xFB, rate_index << 4 | 4, 0xC0]).ljust(size, b"\0")

    (path := tmp_path / "a.mp3").write_bytes(frame(1, 96) * 100 + frame(14, 960) * 100)
    with av.open(str(path)) as clip:
        assert clip.duration > 10 * av.time_base
    upload_id = send(admin_client, "a.mp3", path.read_bytes(), "media")

    attached = store_upload(models.Pack.objects.create(), upload_id)

    assert renditions.whole(attached.file).length_ms == pytest.approx(4800, abs=100)


def test_a_song_that_is_cut_short_in_a_pack_still_plays(tmp_path):
    (path := tmp_path / "half.mp3").write_bytes(half(sound(tmp_path / "a.mp3", seconds=6)))

    assert on_screens(stored(item(path)))[0].content[0].length_ms == pytest.approx(3000, abs=100)


def test_a_video_of_500_mb_is_let_in(admin_client):
    assert "id" in announce(admin_client, "a.mov", 500 * 1024 * 1024, "media")


def test_the_admin_converts_too(rf, tmp_path):
    film = SimpleUploadedFile("a.avi", video(tmp_path / "a.avi", "mpeg4", "mp2").read_bytes())
    request = rf.post("/", {"items-0-upload": film, "logo": SimpleUploadedFile("a.heic", heic())})

    convert_uploads(request)

    assert request.FILES["items-0-upload"].read()[4:8] == b"ftyp"
    assert request.FILES["logo"].read(3) == b"\xff\xd8\xff"


def halved(folder):
    content = video(folder / "a.mp4", seconds=6, options={"movflags": "faststart"}).read_bytes()
    return content[: content.index(b"mdat") + 1500]


def half(path):
    return path.read_bytes()[: path.stat().st_size // 2]


def enormous(folder):
    shape = {"size": (8400, 4400), "pixels": "gray", "draw": lambda size, _at: Image.new("L", size)}
    return video(folder / "a.mov", "png", None, moments=[0], **shape).read_bytes()


def endless(folder):
    return video(folder / "a.mkv", sound_codec=None, moments=[0, 1, 900_000]).read_bytes()


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda folder: b"ID3\3\0" + bytes(5000), "is damaged"),
        (lambda folder: b"\0\0\0\x20ftypisom" + random.Random(1).randbytes(5000), "is damaged"),
        (lambda folder: b"Dear guests, " * 500, "not a picture, a sound or a video"),
        (lambda folder: heic()[:300], "cannot be read"),
        (halved, "is cut short"),
        (lambda folder: half(sound(folder / "a.mp3", seconds=6)), "is cut short"),
        (lambda folder: half(sound(folder / "a.flac", "flac", seconds=6)), "is cut short"),
        (lambda folder: half(sound(folder / "a.aiff", "pcm_s16be", seconds=6)), "is cut short"),
        (lambda folder: half(video(folder / "a.avi", "mpeg4", "mp2", seconds=6)), "is cut short"),
        (enormous, "too many pixels"),
        (endless, "JEOPARDY_MAX_CLIP_MINUTES"),
    ],
)
def test_a_bad_file_is_refused_and_leaves_nothing(admin_client, tmp_path, left_behind, make, words):
    upload_id = send(admin_client, "party.mp4", make(tmp_path), "media")

    assert words in convert(admin_client, upload_id)["error"]
    assert left_behind() == []


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.ffconcat", "ffconcat version 1.0\nfile own.mp3\n"),
        ("a.m3u8", "#EXTM3U\n#EXT-X-TARGETDURATION:2\n#EXTINF:2,\nown.mp3\n#EXT-X-ENDLIST\n"),
        ("a.m3u8", "#EXTM3U\n#EXT-X-TARGETDURATION:2\n#EXTINF:2,\n{url}\n#EXT-X-ENDLIST\n"),
    ],
)
def test_a_playlist_opens_nothing_that_it_names(tmp_path, name, text):
    sound(tmp_path / "own.mp3")
    with socket.create_server(("127.0.0.1", 0)) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/own.mp3"
        (playlist := tmp_path / name).write_text(text.format(url=url))

        made = renditions.converted(playlist, Recipe("", "audio"), tmp_path, lambda share: None)

        assert made.fault == "damaged"
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()


def test_a_conversion_can_be_cancelled(admin_client, tmp_path, left_behind):
    upload_id = send(admin_client, "a.mp3", sound(tmp_path / "a.mp3").read_bytes(), "media")
    lock = uploads.finished(upload_id, "media").path.with_name("lock")
    with storage.turn(lock, lambda: None):
        assert admin_client.post(f"/editor/uploads/{upload_id}/convert").json() == {"progress": 0}

        admin_client.delete(f"/editor/uploads/{upload_id}")

        assert jobs.wait(f"convert:{upload_id}", TIMEOUT_SECONDS).refusal == "Cancelled."
    assert left_behind() == []
