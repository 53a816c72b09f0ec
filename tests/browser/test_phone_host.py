import pytest
from playwright.sync_api import expect

from tests.browser.party import DEMO_CAT, DEMO_PACK, PHONE, choose, fill_in, unfold
from tests.browser.tour.checks import axe_faults, layout_faults
from tests.browser.tour.walk import SMALL_PHONE, at_each_size

# Whether a finger put on the middle of the element, with no scrolling, would land on it.
AT_HAND = """(element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const under = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    return scrollY === 0 && top >= 0 && bottom <= innerHeight && element.contains(under);
}"""


def offered_link(party):
    """The test's server listens on loopback, which the party's name stands for."""
    link = party.host.locator("#pairing-link").inner_text()
    return link.replace(party.server.url, party.url)


def scan(party, link):
    phone = party.device(PHONE, has_touch=True, is_mobile=True)
    phone.goto(link)
    return phone


def expect_at_hand(phone, *selectors):
    expect(phone.locator("[data-fresh]")).to_have_count(0)
    for size in at_each_size(phone, (PHONE, SMALL_PHONE)):
        for selector in selectors:
            assert phone.locator(selector).evaluate(AT_HAND), (size, selector)
        assert layout_faults(phone, ["sideways", "smallTargets"]) == [], size
    expect(phone.locator("kbd:visible")).to_have_count(0)


def tap(party, selector, then):
    """A click, since at a test's pace two touches in one place count as a double tap."""
    party.host.locator(selector).click()
    party.phase(then)


def cell(theme, index):
    return f".board-row >> nth={theme} >> .cell >> nth={index}"


def test_the_host_pairs_a_phone_and_hosts_from_it_to_the_results(party):
    laptop = party.open_room(DEMO_PACK).host
    anna, boris = party.join("Anna"), party.join("Boris")
    assert "/host/pair/" not in laptop.content()

    laptop.locator("#pair-phone").click()
    link = offered_link(party)
    assert axe_faults(laptop) == []
    phone = party.host = scan(party, link)
    assert axe_faults(phone) == []
    tap(party, "#accept", then="Lobby")
    expect(laptop.locator("html")).to_contain_class("tv-screen")
    expect(laptop.locator("#welcome")).to_be_visible()
    assert axe_faults(laptop) == []
    party.tv = laptop
    expect(scan(party, link).locator("h1")).to_have_text("This code no longer works")

    expect_at_hand(phone, "#next")
    tap(party, "#next", then="RoundIntro")
    tap(party, "#next", then="Picking")
    expect_at_hand(phone, cell(0, 0), cell(-1, -1))
    tap(party, cell(0, 0), then="Reading")
    expect_at_hand(phone, ".stage .words", "#controls .key-answer", "#next")
    expect(laptop.locator(".words")).to_be_visible()
    assert phone.locator("#controls .key-answer").inner_text() not in laptop.content()
    tap(party, "#next", then="Open")
    party.buzz("Anna")
    expect_at_hand(phone, "#controls .key-answer", "#right", "#wrong", "#undo")
    assert axe_faults(phone) == []
    tap(party, "#right", then="AnswerShown")
    tap(party, "#next", then="Picking")

    tap(party, cell(*DEMO_CAT), then="CatOffered")
    choose(anna, "give_cat", "Boris")
    party.phase("Announced")
    tap(party, "#next", then="Alone")
    tap(party, "#right", then="AnswerShown")
    tap(party, "#next", then="Picking")

    phone.locator("#host-menu").click()
    party.set_score("Boris", 500)
    assert axe_faults(phone) == []
    unfold(phone.locator("#more"))
    tap(party, "[data-move*=jump_to_final]", then="RoundIntro")
    tap(party, "#next", then="Striking")
    while phone.locator("#controls").get_attribute("data-phase") == "Striking":
        choice = phone.locator("#controls [id^=strike-]:is(button)").first.get_attribute("id")
        phone.locator(f"#{choice}").click()
        expect(phone.locator(f"#{choice}")).to_have_count(0)
    for player in (anna, boris):
        fill_in(player, 100)
    party.phase("Writing")
    for player in (anna, boris):
        fill_in(player, "A guess")
    party.phase("Revealing")
    for verdict in ("#wrong", "#right"):
        phone.locator("#next").click()
        expect(phone.locator(verdict)).to_be_visible()
        expect_at_hand(phone, "#controls .key-answer", ".judged", verdict)
        phone.locator(verdict).click()
        expect(phone.locator("#verdict")).to_have_count(0)
    tap(party, "#next", then="AnswerShown")
    tap(party, "#next", then="Results")
    expect(laptop.locator("#results h1")).to_have_text("Boris wins!")
    expect_at_hand(phone, "#play-again")

    laptop.locator("#way-back summary").click()
    expect(laptop.locator("#way-back")).to_contain_text("shows the answers")
    expect(laptop.locator("html")).to_contain_class("tv-screen")
    laptop.locator("#way-back a").click()
    expect(laptop.locator("#controls")).to_have_attribute("data-phase", "Results")


@pytest.fixture
def laptop(party):
    party.open_room(DEMO_PACK).host.locator("#pair-phone").click()
    return party.host


def test_closing_the_dialog_cancels_the_code(party, laptop):
    link = offered_link(party)

    with laptop.expect_response(lambda response: response.request.method == "DELETE"):
        laptop.keyboard.press("Escape")

    expect(scan(party, link).locator("h1")).to_have_text("This code no longer works")
    assert "/host/pair/" not in laptop.content()


def test_a_dead_code_leaves_the_screen_and_a_new_one_is_offered(party, laptop):
    first = offered_link(party)
    other_tab = laptop.context.new_page()
    other_tab.goto(laptop.url)
    other_tab.locator("#pair-phone").click()

    expect(laptop.get_by_text("This code has run out.")).to_be_visible()
    expect(laptop.locator("#pairing .qr")).to_have_count(0)
    laptop.get_by_text("Show a new code").click()

    assert offered_link(party) != first
    expect(scan(party, offered_link(party)).locator("#accept")).to_be_visible()
