"""What a phone loads on its first visit, and on its second."""

from playwright.sync_api import expect

from tests.browser.meter import Meter
from tests.browser.party import DEMO_PACK, PHONE, buzzer, type_name

NAMES = {"en-US": "Anna", "ru-RU": "Аня"}


def weigh_visits(party, locale):
    """Bytes by path, sounds apart: from /join to a lit buzzer, then the same in a new tab."""
    party.open_room(DEMO_PACK)
    with Meter(party.server.port) as meter:
        phone = party.device(PHONE, locale=locale, has_touch=True, is_mobile=True)
        enter_code(phone, meter.url, party.code)
        type_name(phone, NAMES[locale])
        expect(phone.locator("#me .name")).to_have_text(NAMES[locale])
        settle(phone)
        party.start()
        party.open_cell(0, 0)
        party.key("Space", then="Open")
        buzzer(phone, "go")
        settle(phone)
        expect(phone.locator("html")).to_have_attribute("lang", locale[:2])
        phone.close()
        first = meter.take()

        phone = phone.context.new_page()
        enter_code(phone, meter.url, party.code)
        expect(phone.locator("#buzzer")).to_be_visible()
        settle(phone)
        phone.close()
        second = meter.take()
    return without_sounds(first), without_sounds(second)


def enter_code(phone, url, code):
    phone.goto(f"{url}/join")
    settle(phone)
    phone.locator("#code").fill(code)
    phone.locator("#code").press("Enter")
    expect(phone.locator("#name, #buzzer")).to_be_visible()
    settle(phone)


def settle(phone):
    """A font is fetched only once there is text to draw in it."""
    phone.wait_for_load_state("load")
    phone.evaluate("""async () => {
        await new Promise(requestAnimationFrame);
        await document.fonts.ready;
    }""")


def without_sounds(reading):
    return {path: size for path, size in reading.most_common() if "/sounds/" not in path}
