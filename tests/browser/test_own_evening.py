"""The host's own evening, set with the mouse."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.party import SMALL_TV, type_name
from tests.media.making import heic
from tests.server import Server

FOREST = "rgb(12, 64, 55)"
NOTE_EACH_FRAME = """(function look() {
    window.seen = new Set([...(window.seen ?? []), document.title, document.body?.innerText]);
    requestAnimationFrame(look);
})()"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Its own, since every later room on a server starts with this evening."""
    with Server(tmp_path_factory.mktemp("data")) as server:
        yield server


def choose(host, field, name, content):
    host.locator(field).set_input_files({"name": name, "mimeType": "", "buffer": content})


def test_the_tv_follows_the_panel_and_a_hidden_code_is_never_drawn(party):
    host, tv = party.open_room().host, party.switch_on_tv(SMALL_TV, own_link=True)

    host.locator("#open-evening").click()
    host.locator("#evening-title").press_sequentially("Vera is 40")
    host.locator("#palette-forest").click()
    choose(host, "#loop-lobby input", "song.mp3", b"only words")
    expect(host.locator("#evening-error")).to_contain_text("“song.mp3” is not music")
    choose(host, "#own-logo", "IMG_0001.HEIC", heic())
    host.locator("#wifi-name").fill("Attic")
    host.locator("#wifi-password").fill("short")
    host.locator("#save-wifi").click()
    expect(host.locator("#wifi-error")).to_contain_text("8 to 64 characters")
    host.locator("#wifi-password").fill("long enough")
    host.locator("#save-wifi").click()
    host.locator("#music-volume").fill("0")

    expect(tv.locator("#welcome h1")).to_have_text("Vera is 40")
    expect(tv.locator("html")).to_have_css("background-color", FOREST)
    expect(tv.locator(".own-logo")).to_have_js_property("naturalWidth", 64)
    expect(tv.locator("#wifi")).to_contain_text("Attic")
    expect(tv.locator("#evening")).to_have_attribute("data-volume", "0")
    expect(host.locator("#wifi-password")).to_have_value("long enough")

    host.locator("#hide-code").check()
    expect(tv.locator(".qr")).to_have_count(0)
    tv.add_init_script(NOTE_EACH_FRAME)
    tv.reload()
    tv.wait_for_function("() => [...seen].join().includes('Vera is 40')")
    assert party.code not in tv.evaluate("[...seen].join()")
    host.locator("#hide-code").uncheck()
    expect(tv.locator(".room-code")).to_have_text(party.code)


def test_a_phone_keeps_its_look_and_an_interval_runs_out(party):
    phone = party.open_room().join("Anna")
    phone.locator("#reroll").tap()
    expect(phone.locator("#reroll")).to_have_attribute("data-look", "1")
    phone.goto(f"{party.url}/join/{party.open_room().code}")
    type_name(phone, "anna")
    expect(phone.locator("#reroll")).to_have_attribute("data-look", "1")
    host, tv = party.host, party.switch_on_tv(SMALL_TV)
    party.start()

    host.locator("#open-evening").click()
    host.locator("#call-interval").click()

    counter = tv.locator("#interval [role=timer]")
    expect(counter).to_have_text(re.compile(r"^9:[0-5]\d$"))
    expect(phone.locator("#interval")).to_contain_text("Interval")
    counter.evaluate("(one) => (one.dataset.intervalUntil -= 599_000)")
    expect(tv.get_by_text("We are back!")).to_be_visible()
    party.press("Space")
    expect(tv.locator("#interval")).to_have_count(0)
    expect(tv.locator(".corner-code")).to_be_visible()
