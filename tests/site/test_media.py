import pytest

CLIP = bytes(range(256)) * 4


@pytest.fixture(autouse=True)
def media(settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path / "media"
    for name in ("rooms/a1/clip.mp3", "rooms/a1/page.html", "packs/answer.wav"):
        path = settings.MEDIA_ROOT / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(CLIP)
    (tmp_path / "secret.key").write_text("secret")


@pytest.mark.parametrize(
    ("wanted", "content_range", "body"),
    [
        ("0-1", "0-1", CLIP[:2]),
        ("100-", "100-1023", CLIP[100:]),
        ("-500", "524-1023", CLIP[-500:]),
        ("1000-5000", "1000-1023", CLIP[1000:]),
    ],
    ids=["first two", "from", "last", "over the end"],
)
def test_a_request_for_a_range_gets_just_those_bytes(guest, wanted, content_range, body):
    response = guest.get("/media/rooms/a1/clip.mp3", headers={"Range": f"bytes={wanted}"})

    assert response.status_code == 206
    assert response["Content-Range"] == f"bytes {content_range}/1024"
    assert b"".join(response) == body


def test_range_past_the_end_is_refused(guest):
    response = guest.get("/media/rooms/a1/clip.mp3", headers={"Range": "bytes=1024-"})

    assert (response.status_code, response["Content-Range"]) == (416, "bytes */1024")


def test_head_gives_the_size_and_type(guest):
    response = guest.head("/media/rooms/a1/clip.mp3")

    assert (response["Content-Length"], response["Content-Type"]) == ("1024", "audio/mpeg")


def test_uploaded_page_runs_outside_our_origin(guest):
    response = guest.head("/media/rooms/a1/page.html")

    assert response["Content-Security-Policy"] == "sandbox allow-scripts"
    assert response["X-Content-Type-Options"] == "nosniff"
    assert "X-Frame-Options" not in response


def test_pack_media_is_for_the_host(host, guest):
    response = host.get("/media/packs/answer.wav")

    assert (b"".join(response), response["Content-Type"]) == (CLIP, "audio/wav")
    assert response["Cache-Control"].startswith("private")
    assert guest.get("/media/packs/answer.wav").status_code == 403


@pytest.mark.parametrize(
    "path",
    [
        "/media/",
        "/media/rooms/a1",
        "/media/rooms/a1/",
        "/media/rooms/../packs/answer.wav",
        "/media/rooms/%2e%2e/packs/answer.wav",
        "/media/rooms/..%5Cpacks/answer.wav",
        "/media//packs/answer.wav",
        "/media/rooms/../../secret.key",
        "/media/rooms/%00",
    ],
)
def test_nothing_is_listed_or_reached_from_the_side(guest, path):
    assert guest.get(path).status_code == 404
