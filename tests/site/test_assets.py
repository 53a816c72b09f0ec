import gzip
import shutil
import threading

import pytest
from django.conf import settings as site_settings
from django.templatetags.static import static

from jeopardy import asset_handler, assets
from tests.site.fetching import get_file

GZIP = {"Accept-Encoding": "gzip, deflate"}
FONT = "fonts/nunito-600-latin.woff2"


def on_disk(name):
    return (site_settings.ASSETS_DIR / "static" / name).read_bytes()


def restart():
    assets.snapshot.cache_clear()
    assets.version.cache_clear()
    asset_handler._packing.cache_clear()


@pytest.fixture
def script(settings, tmp_path):
    """The only file in a static folder that the test may edit."""
    settings.STATICFILES_DIRS = [tmp_path]
    script = tmp_path / "app.js"
    script.write_text("one")
    yield script
    restart()


@pytest.mark.parametrize("name", ["css/base.css", "js/socket.js", "img/doodles.svg"])
def test_text_file_is_compressed_and_kept_for_good(name):
    response = get_file(static(name), headers=GZIP)

    assert gzip.decompress(response.content) == on_disk(name)
    assert response["Content-Encoding"] == "gzip"
    assert response["Content-Length"] == str(len(response.content))
    assert response["Vary"] == "Accept-Encoding"
    assert response["Cache-Control"] == "max-age=31536000, immutable"


@pytest.mark.parametrize("offer", ["", "identity", "br", "gzip;q=0", "gzip; q=0.0, br"])
def test_client_that_takes_no_gzip_gets_plain_files_and_pages(guest, offer):
    headers = {"Accept-Encoding": offer}

    assert get_file(static("css/base.css"), headers=headers).content == on_disk("css/base.css")
    assert "Join the game" in guest.get("/join", headers=headers).text


def test_font_is_not_compressed_again():
    response = get_file(static(FONT), headers=GZIP)

    assert response.content == on_disk(FONT)
    assert response["Content-Type"] == "font/woff2"


@pytest.mark.parametrize(
    ("asked", "status", "content", "told"),
    [
        ("bytes=0-1", 206, "01", "bytes 0-1/10"),
        ("bytes=7-", 206, "789", "bytes 7-9/10"),
        ("bytes=7-99", 206, "789", "bytes 7-9/10"),
        ("bytes=-2", 206, "89", "bytes 8-9/10"),
        ("bytes=-99", 206, "0123456789", "bytes 0-9/10"),
        ("bytes=10-", 416, "", "bytes */10"),
        ("bytes=5-2", 416, "", "bytes */10"),
        ("bytes=0-1,4-5", 200, "0123456789", None),
        ("pages=1", 200, "0123456789", None),
    ],
)
def test_range_is_of_the_plain_file_as_it_was_at_the_start(script, asked, status, content, told):
    script.write_text("0123456789")
    restart()
    address = static("app.js")
    script.write_text("edited")

    response = get_file(address, headers={**GZIP, "Range": asked})

    assert (response.status_code, response.text) == (status, content)
    assert response.get("Content-Range") == told
    assert response["Content-Length"] == str(len(content))


def test_download_of_another_version_is_not_continued_with_todays_bytes():
    headers = {"Range": "bytes=10-", "If-Range": 'W/"earlier"'}

    assert get_file(f"/static/0123456789/{FONT}", headers=headers).content == on_disk(FONT)


def test_file_can_only_be_read():
    response = get_file(static(FONT), method="POST")

    assert (response.status_code, response["Allow"]) == (405, "GET, HEAD")


def test_file_has_the_sites_security_headers_and_its_move_to_https(settings):
    settings.SECURE_SSL_REDIRECT = True
    settings.SECURE_SSL_HOST = "quiz.test"
    settings.SECURE_HSTS_SECONDS = 60

    plain = get_file(static(FONT))
    secure = get_file(static(FONT), headers={"X-Forwarded-Proto": "https"})

    assert (plain.status_code, plain["Location"]) == (301, f"https://quiz.test{static(FONT)}")
    assert secure["Strict-Transport-Security"] == "max-age=60"
    assert secure["X-Content-Type-Options"] == "nosniff"
    assert secure["Referrer-Policy"] == "same-origin"


def test_file_starts_no_thread_and_is_packed_once(monkeypatch):
    names = [FONT, "css/base.css", "joined/js/phone.js", "sounds/open.mp3"]
    for name in names:
        get_file(static(name), headers=GZIP)
    started, start = [], threading.Thread.start
    monkeypatch.setattr(threading.Thread, "start", lambda one: (started.append(one), start(one)))
    monkeypatch.delattr(asset_handler, "_pack")

    for name in names:
        assert get_file(static(name), headers=GZIP).status_code == 200
        assert get_file(static(name), headers={"Range": "bytes=0-1"}).status_code == 206

    assert started == []


@pytest.mark.parametrize("folder", ["/static", "/static/0123456789"])
def test_address_without_todays_version_answers_but_is_asked_for_again(folder):
    response = get_file(f"{folder}/css/base.css")
    again = get_file(f"{folder}/css/base.css", headers={"If-None-Match": response["ETag"]})

    assert response.content == on_disk("css/base.css")
    assert response["Cache-Control"] == again["Cache-Control"] == "no-cache"
    assert again.status_code == 304


@pytest.mark.parametrize("name", ["none.css", "css/", "../manage.py", "css/../../manage.py"])
def test_only_static_files_are_served(transactional_db, name):
    assert get_file(f"/static/{assets.version()}/{name}").status_code == 404


def test_edit_shows_after_a_restart_and_under_a_new_address(script):
    restart()
    address = static("app.js")

    script.write_text("two")
    assert get_file(address).text == "one"

    restart()
    assert static("app.js") != address
    assert get_file(static("app.js")).text == "two"


def test_same_files_have_the_same_address_wherever_they_are(script, settings, tmp_path_factory):
    restart()
    address = static("app.js")

    elsewhere = tmp_path_factory.mktemp("elsewhere")
    shutil.copyfile(script, elsewhere / script.name)
    settings.STATICFILES_DIRS = [elsewhere]
    restart()

    assert static("app.js") == address


@pytest.mark.parametrize(
    ("name", "kind"), [("css/base,home.css", "text/css"), ("js/phone.js", "text/javascript")]
)
def test_joined_file_is_kept_for_good_and_needs_no_page_before_it(name, kind):
    address = f"{assets.root()}joined/{name}"
    first = get_file(address, headers=GZIP)
    restart()
    after_restart = get_file(address)

    assert after_restart.content == assets.joined(name).content
    assert gzip.decompress(first.content) == after_restart.content
    assert first["Content-Type"] == f"{kind}; charset=utf-8"
    assert first["Cache-Control"] == "max-age=31536000, immutable"


def test_joined_file_of_another_version_answers_but_is_asked_for_again():
    response = get_file("/static/0123456789/joined/css/base,home.css")

    assert (response.status_code, response["Cache-Control"]) == (200, "no-cache")


@pytest.mark.parametrize(
    "name",
    [
        "",
        "css/.css",
        "css/base",
        "base.css",
        "css/base,none.css",
        "css/base,home,base.css",
        "css/base,../css/base.css",
        "js/none.js",
        "js/../../manage.py",
        "img/icon.svg",
    ],
)
def test_only_our_files_are_joined_and_none_twice(transactional_db, name):
    assert get_file(f"{assets.root()}joined/{name}").status_code == 404


def test_page_is_compressed_to_a_length_that_varies(guest):
    pages = [guest.get("/join", headers=GZIP).content for _ in range(20)]
    # The padding is the gzip header's file name, which ends at the first zero byte.
    paddings = {page.index(0, 10) for page in pages}

    assert b"Join the game" in gzip.decompress(pages[0])
    assert len(paddings) > 1


def test_media_is_never_compressed(guest, settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path
    drawing = b"<svg>" + b"<g/>" * 500 + b"</svg>"
    (tmp_path / "rooms").mkdir()
    (tmp_path / "rooms" / "drawing.svg").write_bytes(drawing)

    assert b"".join(guest.get("/media/rooms/drawing.svg", headers=GZIP)) == drawing
