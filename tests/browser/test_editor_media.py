"""Dropping files on a theme, cutting clips and cropping pictures."""

import re
import time

import pytest
from playwright.sync_api import expect

from packs.renditions import storage
from packs.renditions.recipes import Recipe
from tests.browser.editing import choose, drag, drop, expect_cut, spot, swipe
from tests.browser.packs import painting
from tests.browser.party import PHONE
from tests.browser.test_editor import editor, open_tile, saved  # noqa: F401
from tests.browser.tour.checks import axe_faults, layout_faults
from tests.editor.songs import song
from tests.server import TIMEOUT_SECONDS

SECONDS = 60
PREVIEWED_SECONDS = "frames[0].document.querySelector('#question audio')?.duration"


@pytest.fixture
def page(editor):  # noqa: F811
    return editor


@pytest.fixture
def wave(page):
    drop(page.locator(".theme-tile"), {"a.mp3": song("ABBA", "Waterloo", SECONDS)})
    open_tile(page, "Waterloo")
    expect(page.locator(".wave")).to_be_visible()
    return page.locator(".wave")


@pytest.fixture
def picture(page):
    drop(page.locator(".theme-tile"), {"Teal.png": painting()})
    open_tile(page, "Teal")
    expect(page.locator(".cropper img")).to_have_js_property("naturalWidth", 800)
    return page.locator(".cropper .framed")


def expect_on_the_tv(page, width, height):
    shown = page.frame_locator("#preview").locator("#question img").first
    expect(shown).to_have_js_property("naturalWidth", width)
    expect(shown).to_have_js_property("naturalHeight", height)


def test_new_pack_is_typed_from_its_title_on_without_the_mouse(page):
    assert axe_faults(page) == []
    for text, then in (("Party", "[name=name]"), ("Birds", "#content textarea")):
        page.keyboard.type(f"{text}\n")
        expect(page.locator(then)).to_be_focused()
    page.keyboard.type("Who hoots?")

    expect(page.locator("#check summary")).to_contain_text("1 error")
    expect(page.locator("h1")).to_have_text("Party")
    expect(page.locator(".theme-row")).to_contain_text(re.compile(r"Birds.*Who hoots\?", re.DOTALL))


def test_files_come_in_natural_order_past_a_bad_one(page):
    files = {f"{name}.png": painting() for name in ("10 Emu", "2 Jay", "1 Tit")}

    drop(page.locator(".tiles .tile").nth(3), {**files, "3 Owl.mp3": b"no song"})

    expect(page.locator(".tile:not(.blank) .excerpt")).to_have_text(
        ["[Picture] Tit", "[Picture] Jay", "[Picture] Emu"]
    )
    expect(page.locator("#notices .card")).to_have_text([re.compile(r"3 Owl\.mp3")])
    expect(page.locator("#check")).to_contain_text("ready to play")


def test_tile_of_a_photo_with_no_answer_opens_on_its_answer(page):
    drop(page.locator(".theme-tile"), {"IMG_4032.png": painting()})

    open_tile(page, "[Picture]")

    expect(page.locator("#answer [name=right]")).to_be_focused()


def test_each_file_shows_its_progress_and_can_be_cancelled(party, page):
    party.expected_errors.append("ERR_FAILED")
    held = []
    page.route("**/uploads/*?offset=*", lambda route: held.append(route), times=1)
    open_tile(page, "Unnamed theme")

    files = {f"{name}.png": painting() for name in ("Emu", "Jay", "Tit")}
    choose(page.locator(".drop-zone"), files)

    expect(page.locator(".upload .note")).to_have_text(["Sending…", "Waiting…", "Waiting…"])
    assert axe_faults(page) == []
    for name in ("Jay", "Emu"):
        page.locator(".upload", has_text=name).get_by_text("Cancel").click()
    for route in held:
        route.abort()
    expect(page.locator("#notices .card")).to_have_count(0)
    expect(page.locator(".tile:not(.blank) .excerpt")).to_have_text(["[Picture] Tit"])


def test_leaving_during_a_conversion_clears_the_upload(party, page):
    held = []
    page.route("**/convert", lambda route: held.append(route))
    drop(page.locator(".theme-tile"), {"Teal.png": painting()})
    expect(page.locator(".upload .note")).to_have_text("Converting…")
    newest = max(party.server.data_dir.glob("uploads/*"), key=lambda path: path.stat().st_mtime)

    page.reload()

    give_up_at = time.monotonic() + TIMEOUT_SECONDS
    while newest.exists():
        assert time.monotonic() < give_up_at
        page.wait_for_timeout(50)


def test_form_and_preview_show_a_conversion_and_can_cancel_it(party, page, wave, settings):
    party.expected_errors.append("400")
    settings.MEDIA_ROOT = party.server.data_dir / "media"
    newest = max(settings.MEDIA_ROOT.glob("packs/*.mp3"), key=lambda path: path.stat().st_mtime)
    storage.remove(newest.name)
    form, preview = page.locator(".trimmer"), page.frame_locator("#preview")

    with storage.turn(storage.lock(Recipe(newest.name, "audio")), lambda: None):
        page.reload()
        expect(form.get_by_role("progressbar")).to_be_visible()
        page.locator("#preview").scroll_into_view_if_needed()
        expect(preview.get_by_role("progressbar")).to_be_in_viewport(ratio=1)
        expect(preview.get_by_text("Cancel")).to_be_in_viewport(ratio=1)
        form.get_by_text("Cancel").click()
        expect(form.get_by_role("status")).to_have_text("Cancelled.")

    form.get_by_text("Try again").click()
    expect(wave).to_be_visible()


def test_clip_is_cut_with_the_mouse_while_it_plays(page, wave):
    sound = page.locator(".trimmer audio")

    drag(wave, [1 / 6], [2 / 6])
    expect(page.locator("[data-says=length]")).to_have_text("0:10")
    expect(sound).to_have_js_property("paused", False)
    expect(page.locator(".tile[aria-current]")).to_contain_text("Sound 0:10")

    page.get_by_label("Start", exact=True).fill("10")
    page.get_by_label("End", exact=True).fill("20")
    drag(wave, [15 / SECONDS], [1.2])
    expect(page.locator("[data-says=length]")).to_have_text("0:10")
    expect(page.get_by_label("End", exact=True)).to_have_value("1:00")
    drag(wave, [49 / SECONDS], [44 / SECONDS])
    expect(page.locator("[data-says=length]")).to_have_text("0:15")

    page.get_by_text("Whole clip").click()
    expect_cut(page, "0:00", "1:00")
    page.mouse.click(*spot(wave, 0.5))
    page.get_by_text("15 s from").click()
    expect(page.locator(".tile[aria-current]")).to_contain_text("Sound 0:15")
    assert sound.evaluate("sound => sound.currentTime") > 29
    page.wait_for_function(f"() => Math.abs({PREVIEWED_SECONDS} - 15) < 0.3")
    assert axe_faults(page) == []


def test_clip_is_cut_with_keys_and_stops_at_the_end_of_its_cut(page, wave):
    page.get_by_role("button", name="15 s from").press("Enter")
    page.get_by_label("Move the cut").press("Space")
    for slider, keys in {
        "Move the cut": ["PageUp", "PageUp", "ArrowLeft"],
        "Move the end": ["Home", "ArrowRight"],
        "Move the start": ["Shift+ArrowRight"],
    }.items():
        for key in keys:
            page.get_by_label(slider).press(key)

    expect_cut(page, "0:19.1", "0:20.1")
    page.keyboard.press("Space")
    sound = page.locator(".trimmer audio")
    expect(sound).to_have_js_property("paused", True)
    assert 20.1 <= sound.evaluate("sound => sound.currentTime") < SECONDS - 10
    saved(page)
    page.reload()
    expect_cut(page, "0:19.1", "0:20.1")


def test_typed_time_that_cannot_be_is_explained_and_not_kept(page, wave):
    start, end = (page.get_by_label(label, exact=True) for label in ("Start", "End"))
    end.fill("15")
    start.fill("0:30")
    start.press("Enter")
    expect_cut(page, "0:30", "0:45")

    for text, complaint in {
        "20": "The end must come after the start.",
        "50:00": "The clip ends at 1:00.",
        "soon": "Write a time as 1:15 or as 75.",
    }.items():
        end.clear()
        end.press_sequentially(f"{text}\n")
        expect(page.locator(".trimmer .error")).to_have_text(complaint)
        expect_cut(page, "0:30", "0:45")

    saved(page)
    page.reload()
    expect_cut(page, "0:30", "0:45")


def test_second_tab_is_asked_which_cut_to_keep(page, wave):
    second = page.context.new_page()
    second.goto(page.url)
    expect(second.locator(".wave")).to_be_visible()
    page.get_by_label("End", exact=True).fill("20")
    expect(page.locator(".tile[aria-current]")).to_contain_text("0:20")

    second.get_by_label("End", exact=True).fill("30")

    expect(second.locator(".theirs")).to_have_text("0:00–0:20")
    second.get_by_text("Take the other tab's").click()
    expect_cut(second, "0:00", "0:20")
    saved(second)


def test_new_file_in_a_clips_place_comes_uncut(page, wave):
    page.get_by_text("15 s from").click()

    choose(page.get_by_text("Replace with a file"), {"b.mp3": song(seconds=20)})

    expect_cut(page, "0:00", "0:20")
    page.get_by_label("End", exact=True).fill("5")
    expect(page.locator(".tile[aria-current]")).to_contain_text("Sound 0:05")


def test_finger_cuts_a_clip_on_a_narrow_screen(party, page, wave):
    phone = party.device(PHONE, has_touch=True, storage_state=page.context.storage_state())
    phone.goto(page.url)
    expect(phone.locator(".wave")).to_be_visible()

    swipe(phone.locator(".wave"), [0.25], [0.5])

    expect(phone.locator(".tile[aria-current]")).to_contain_text("Sound 0:15")
    assert layout_faults(phone, ["sideways"]) == []


def test_picture_is_cropped_by_mouse_and_keys_and_made_whole_again(page, picture):
    drag(picture, [0.25, 0.5], [1.1, 1.1])
    drag(picture, [0.5, 0.75], [-0.1, 0])
    for _press in range(10):
        page.get_by_label("Bottom right corner").press("Shift+ArrowRight")
        page.get_by_label("Bottom right corner").press("Shift+ArrowDown")
    expect(page.get_by_text("Whole picture")).to_be_hidden()
    for key in ("Shift+ArrowRight", "Shift+ArrowDown", "Shift+ArrowDown"):
        page.get_by_label("Top left corner").press(key)

    expect_on_the_tv(page, 720, 320)
    assert axe_faults(page) == []
    page.get_by_text("Whole picture").click()
    expect_on_the_tv(page, 800, 400)


def test_spot_stays_on_its_detail_when_the_picture_is_cropped(page, picture):
    page.get_by_label("Form of the answer").select_option("point")
    picker = page.locator("#point-picker")
    picker.hover()
    page.mouse.click(*spot(picker, 0.75))
    expect(page.get_by_label("The point")).to_have_value("0.75,0.50,2.00")

    for _press in range(5):
        page.get_by_label("Top left corner").press("Shift+ArrowRight")

    expect(page.get_by_label("The point")).to_have_value("0.5,0.5,1")
    assert spot(picker.locator(".spot"), 0.5) == pytest.approx(spot(picker, 0.75), abs=2)
    page.mouse.click(*spot(picker, 0.9))
    expect(page.get_by_label("The point")).to_have_value("0.80,0.50,1.00")
