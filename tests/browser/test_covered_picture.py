"""A picture that is uncovered gradually, and a song that plays on into the answer."""

import json
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tests.browser.packs import painting, silence
from tests.browser.party import SMALL_TV

# How many of the canvas's pixels have the picture's own colour, in thousandths of those drawn.
UNCOVERED = """() => {
    const canvas = document.querySelector("canvas[data-reveal][width]");
    if (!canvas || !canvas.width) return null;
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    let [red, drawn] = [0, 0];
    for (let at = 0; at < data.length; at += 4 * 7) {
        drawn += data[at + 3] === 255;
        red += data[at + 3] === 255 && data[at] > 200;
    }
    return drawn ? Math.round((1000 * red) / drawn) : null;
}"""
WATCH_FOR_A_GLIMPSE = """{
    window.glimpses = 0;
    const look = () => {
        for (const image of document.querySelectorAll("#question img, .prompt img")) {
            glimpses += getComputedStyle(image).visibility === "visible";
        }
    };
    new MutationObserver(look).observe(document, { subtree: true, childList: true });
}"""
FILES = {"red.png": painting("red"), "song.wav": silence(90)}


def import_questions(party, folder, *questions):
    cells = [{"price": 100, "right": ["Red"], **question} for question in questions]
    spare = {"price": 200, "content": [{"text": "Who?"}], "right": ["Owl"]}
    rounds = [{"name": "One", "themes": [{"name": "Colours", "questions": [*cells, spare]}]}]
    pack = {"format": "jeopardy-pack", "version": 1}
    pack["pack"] = {"title": folder.name, "rounds": rounds}
    with ZipFile(folder / "pack.zip", "w") as archive:
        archive.writestr("pack.json", json.dumps(pack))
        for name, content in FILES.items():
            archive.writestr(f"media/{name}", content)
    party.server.run("import_pack", folder / "pack.zip")
    return folder.name


def covered(reveal, **fields):
    return {"content": [{"kind": "image", "file": "media/red.png", "reveal": reveal}], **fields}


def uncovered(page, least=0):
    page.wait_for_function(f"() => ({UNCOVERED})() !== null && ({UNCOVERED})() >= {least}")
    return page.evaluate(UNCOVERED)


def test_tiles_fall_while_the_buzzer_is_open_on_every_screen(party, tmp_path):
    party.open_room(import_questions(party, tmp_path, covered("tiles")), buzz_open_ms=60)
    tv = party.switch_on_tv(SMALL_TV)
    tv.emulate_media(reduced_motion="no-preference")
    party.join("Anna")
    remote = party.join("Boris")
    remote.locator("#tv-switch").tap()
    for screen in (tv, remote):
        screen.add_init_script(WATCH_FOR_A_GLIMPSE)
        screen.evaluate(WATCH_FOR_A_GLIMPSE)
    party.start()
    party.open_cell(0, 0)
    assert uncovered(tv) == uncovered(remote) == 0

    party.key("Space", then="Open")
    uncovered(remote, least=1)
    party.buzz("Anna")
    for screen in (tv, remote):
        expect(screen.locator("canvas[data-reveal]:not([data-since])")).to_be_visible()
    stopped_at = uncovered(tv)
    tv.reload()
    assert 0 < uncovered(tv) == stopped_at < 900

    party.key("Minus", then="Open")
    uncovered(tv, least=stopped_at + 10)
    party.press("p")
    expect(tv.locator("#paused")).to_be_visible()
    paused_at = uncovered(tv)
    tv.reload()
    assert uncovered(tv) == paused_at
    party.press("p")

    party.host.locator("#show-answer").click()
    for screen in (tv, remote):
        expect(screen.locator("#answer img")).to_be_visible()
        assert screen.evaluate("glimpses") == 0


def test_a_phone_that_points_sees_it_uncovered_with_no_buzzer(party, tmp_path):
    question = covered("zoom", kind="for_all", answer_kind="point", right=["0.5,0.5,2"])
    party.open_room(import_questions(party, tmp_path, question), buzz_open_ms=2)
    anna = party.join("Anna")
    anna.evaluate(WATCH_FOR_A_GLIMPSE)
    party.start()

    party.open_cell(0, 0, then="Writing")

    assert uncovered(anna, least=1000) == 1000
    anna.locator(".picture").tap()
    expect(anna.locator(".spot")).to_be_visible()
    assert anna.evaluate("glimpses") == 0


def test_the_editors_preview_uncovers_it_too(party, tmp_path):
    title = import_questions(party, tmp_path, covered("tiles"))
    host = party.sign_in()
    host.goto(f"{party.url}/editor")
    host.get_by_role("link", name=title).first.click()
    host.locator("[data-select]", has_text="100").first.click()
    preview = host.locator("#preview").element_handle().content_frame()
    preview.wait_for_url("**/preview*")

    assert uncovered(preview, least=100) >= 100
    expect(preview.locator("#question img")).to_be_hidden()
    preview.get_by_role("button", name="Answer").click()

    expect(preview.locator("#answer img")).to_be_visible()


def test_the_song_goes_on_from_where_the_press_stopped_it(party, tmp_path):
    song = {"kind": "audio", "file": "media/song.wav", "end_ms": 40_000, "play_on": True}
    party.open_room(import_questions(party, tmp_path, {"content": [song]}))
    host = party.host
    party.join("Anna")
    party.start()
    party.open_cell(0, 0)
    party.key("Space", then="Open")
    host.wait_for_function("() => document.querySelector('.stage audio').currentTime > 3")
    party.buzz("Anna")
    stopped_at = int(host.locator("#playback").get_attribute("data-played")) / 1000
    host.evaluate("""() => document.addEventListener("seeking", ({ target }) => {
        window.goesOnFrom = target.currentTime;
    }, true)""")

    party.key("Equal", then="AnswerShown")

    assert host.wait_for_function("() => window.goesOnFrom").json_value() >= stopped_at - 0.01
    expect(host.locator("#answer audio")).to_have_js_property("paused", False)
    assert host.locator("#answer audio").evaluate("clip => clip.duration") == pytest.approx(
        70, 0.01
    )
    party.key("Space", then="Picking")
