"""A theme made of whole songs and a phone's photo and film, on the TV in Chromium and WebKit."""

from io import BytesIO

import av
import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.editing import drag, drop
from tests.browser.party import SMALL_TV
from tests.browser.test_editor import editor, open_tile, saved  # noqa: F401
from tests.browser.webkit_and_firefox.screen import share_of
from tests.browser.webkit_and_firefox.test_quiz import MAGENTA
from tests.editor.songs import song
from tests.media.making import heic, video
from tests.packs.uploading import whereabouts

SONG_SECONDS = 180
SONGS = {
    "Nightjars": "Churring",
    "Bitterns": "Booming",
    "Woodpeckers": "Drumming",
    "Curlews": "Bubbling",
    "Warblers": "Reeling",
}
RED, BLUE = (255, 0, 0), (0, 0, 255)
SOURCE = "document.querySelector('.stage {}').currentSrc"
PLAYS = """((clip) => clip?.played.length && !clip.error && !clip.muted
    && clip.played.end(0) - clip.played.start(0) > 0.5)(document.querySelector('.stage {}'))"""


def files_of_the_host(folder):
    songs = enumerate(SONGS.items(), 1)
    film = video(
        folder / "film.mov",
        "libx265",
        seconds=12,
        draw=lambda size, moment: Image.new("RGB", size, MAGENTA),
        size=(320, 180),
        tags={"title": ""},
    )
    return {
        "IMG_4033.mov": film.read_bytes(),
        "IMG_4032.HEIC": heic((1200, 800), exif=whereabouts().tobytes()),
        **{f"0{place} Track.mp3": song(*tags, SONG_SECONDS) for place, tags in songs},
    }


def make_the_theme(page, folder):
    page.get_by_label("Title").fill("Birthday")
    drop(page.locator(".theme-tile"), files_of_the_host(folder))

    for place, (artist, title) in enumerate(SONGS.items(), 1):
        open_tile(page, title)
        expect(page.locator("#answer [name=right]")).to_have_value(f"{artist} — {title}\n{title}")
        expect(page.get_by_label("End", exact=True)).to_have_value("3:00")
        start = 25 * place
        drag(page.locator(".wave"), [start / SONG_SECONDS], [(start + 15) / SONG_SECONDS])
        expect(page.locator(".tile", has_text=title)).to_contain_text("[Sound 0:15]")

    for price, answer in (("600", "A flag"), ("700", "A sunset")):
        open_tile(page, price)
        expect(page.locator("#answer [name=right]")).to_be_focused()
        page.keyboard.type(answer)
        expect(page.locator("#answer [name=right]")).to_have_value(answer)
    expect(page.locator("#check")).to_contain_text("ready to play")
    saved(page)


def check_song(content):
    with av.open(BytesIO(content)) as clip:
        assert [stream.type for stream in clip.streams] == ["audio"]
        assert not {"artist", "title"} & set(clip.metadata)
        seconds = sum(frame.samples / frame.sample_rate for frame in clip.decode(audio=0))
    assert seconds == pytest.approx(15, abs=0.1)
    assert not [word for pair in SONGS.items() for word in pair if word.encode() in content]
    assert b"\x89PNG" not in content


def check_photo(content):
    with Image.open(BytesIO(content)) as photo:
        assert (photo.format, dict(photo.getexif())) == ("JPEG", {})


def check_film(content):
    with av.open(BytesIO(content)) as clip:
        assert [stream.codec_context.name for stream in clip.streams] == ["h264", "aac"]
        assert "location" not in clip.metadata


@pytest.mark.parametrize("engine", ["webkit"], indirect=True)
def test_five_songs_a_photo_and_a_film_become_a_theme_that_both_tvs_play(
    party,
    editor,  # noqa: F811
    tv,
    tmp_path,
):
    make_the_theme(editor, tmp_path)
    party.open_room("Birthday")
    chromium = party.switch_on_tv(SMALL_TV)
    chromium.locator(".stage").click()
    tv.open(f"{party.url}/board/{party.code}")
    tv.see("#tap-for-sound")
    tv.tap(".stage")
    party.join("Anna")
    party.start()

    def expect_playing(tag):
        chromium.wait_for_function(f"() => {PLAYS.format(tag)}")
        tv.wait_until(PLAYS.format(tag))

    def expect_colour(colour, scene):
        tv.see_colour(colour, scene)
        assert share_of(colour, BytesIO(chromium.screenshot())) > 0.02

    def fetched(tag):
        address = chromium.evaluate(SOURCE.format(tag))
        assert tv.evaluate(SOURCE.format(tag)) == address
        return chromium.request.get(address.replace(party.url, party.server.url)).body()

    def answer(words):
        party.key("Space", then="Open")
        party.buzz("Anna")
        party.key("Equal", then="AnswerShown")
        expect(chromium.locator("#answer")).to_contain_text(words)
        tv.see("#answer", words)
        party.press("Space")

    for index, title in enumerate(SONGS.values()):
        party.open_cell(0, index)
        expect_playing("audio")
        length = "document.querySelector('.stage audio').duration"
        assert [chromium.evaluate(length), tv.evaluate(length)] == pytest.approx([15, 15], abs=0.3)
        check_song(fetched("audio"))
        answer(title)
        party.phase("Picking")

    party.open_cell(0, 5)
    expect(chromium.locator("#question img")).to_have_js_property("naturalWidth", 1200)
    for colour in (RED, BLUE):
        expect_colour(colour, "heic")
    check_photo(fetched("#question img"))
    answer("A flag")
    party.phase("Picking")

    party.open_cell(0, 6)
    expect_playing("video")
    expect_colour(MAGENTA, "hevc")
    check_film(fetched("video"))
    answer("A sunset")
