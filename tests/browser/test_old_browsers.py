"""Chromium plays older browsers here, by doing without what they lack."""

import pytest
from playwright.sync_api import expect

from tests.browser import floor_probes
from tests.browser.party import DEMO_PACK, PHONE, SMALL_TV, expect_connection
from tests.browser.table import Table

SAFARI = "Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' });"
CHROMIUM_89 = floor_probes.CHROMIUM.taken_away
CHROMIUM_75 = f"{CHROMIUM_89} {floor_probes.TV_CHROMIUM.taken_away}"
SAFARI_14 = f"{SAFARI} {floor_probes.SAFARI.taken_away}"
FIREFOX_114 = f"window.mozInnerScreenX = 0; {floor_probes.FIREFOX.taken_away}"
SAFARI_15_0 = f"""{SAFARI}
const {{ prototype }} = HTMLDialogElement;
for (const name of Object.getOwnPropertyNames(prototype)) delete prototype[name];
Object.setPrototypeOf(prototype, HTMLUnknownElement.prototype);
delete window.HTMLDialogElement;
"""


def old(party, script, viewport=PHONE, **options):
    page = party.device(viewport, **options)
    page.add_init_script(script)
    return page


@pytest.fixture
def room(party):
    party.open_room(DEMO_PACK)
    yield party
    # The modules of a page that was turned away find nothing to work on.
    party.errors[:] = [error for error in party.errors if "of null" not in error]


def test_a_tv_below_the_floor_is_told_to_use_a_laptop(room):
    tv = old(room, CHROMIUM_75, SMALL_TV)
    sockets = []
    tv.on("websocket", lambda socket: sockets.append(socket))

    tv.goto(f"{room.url}/board/{room.code}")

    expect(tv.locator("body")).to_have_text(
        "This TV’s browser is too old for the game. "
        "Connect a laptop to the TV and open this address on the laptop."
    )
    expect(tv.locator("#old-browser")).to_be_in_viewport(ratio=1)
    assert sockets == []


@pytest.mark.parametrize("script", [CHROMIUM_89, SAFARI_14, FIREFOX_114], ids=["89", "14", "114"])
def test_a_phone_below_the_floor_is_told_to_update(room, script):
    phone = old(room, script)

    phone.goto(f"{room.url}/join/{room.code}")

    expect(phone.locator("#old-browser")).to_contain_text("Update it")
    expect(phone.locator("#old-browser")).to_be_in_viewport(ratio=1)


def test_the_sentence_is_in_the_language_of_the_page(room):
    tv = old(room, CHROMIUM_75, SMALL_TV, locale="ru-RU")

    tv.goto(room.url)

    expect(tv.locator("#old-browser")).to_contain_text("браузер")


def test_a_tv_too_old_for_a_phone_finds_its_way_to_the_tv_page(room):
    tv = old(room, CHROMIUM_89, SMALL_TV)
    tv.goto(room.url)
    tv.locator("a[href='/board']").click()
    tv.locator("[name=code]").fill(room.code)
    tv.keyboard.press("Enter")

    expect_connection(tv, "online")


def test_dialogs_open_and_close_on_an_iphone_that_has_none(party):
    table = Table(party, "stack-tac-toe")
    anna = table.open("Anna")
    anna.add_init_script(SAFARI_15_0)
    anna.reload()
    chat = anna.locator("#chat")
    ways_out = [
        anna.locator("#close-chat").tap,
        lambda: anna.keyboard.press("Escape"),
        lambda: anna.touchscreen.tap(5, PHONE["height"] - 5),
    ]

    for close in ways_out:
        anna.locator("#open-chat").tap()
        expect(chat).to_have_attribute("role", "dialog")
        expect(chat).to_be_in_viewport(ratio=0.99)
        close()
        expect(chat).to_be_hidden()

    assert anna.url == f"{party.url}/join/{table.code}"


def test_a_lent_dialog_says_which_button_closed_it(party):
    page = old(party, SAFARI_15_0)
    page.goto(f"{party.url}/join")
    page.evaluate("""() => {
        document.body.innerHTML = `<dialog><form method="dialog">
            <button value="no">No</button><button value="yes">Yes</button>
        </form></dialog>`;
        const dialog = document.querySelector("dialog");
        dialog.addEventListener("close", () => (document.title = dialog.returnValue));
        dialog.showModal();
    }""")

    page.get_by_text("Yes").click()

    expect(page).to_have_title("yes")
