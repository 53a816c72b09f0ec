"""Stepping away from a table and coming back, on a small phone, shown with Preferans."""

from playwright.sync_api import expect

from tests.browser.table import Table
from tests.browser.tour.checks import axe_faults

SMALL = {"width": 320, "height": 568}


def test_a_player_steps_away_and_takes_the_seat_back(party):
    phone = Table(party, "preferans").open("Анна", SMALL, locale="ru-RU")
    assert phone.locator("#stand").evaluate("one => one.offsetWidth > one.offsetHeight")
    phone.locator("#add-bots button").first.tap()
    expect(phone.locator("#chairs .remove")).to_have_count(1)
    expect(phone.locator("#chairs .ready")).to_have_count(0)
    phone.locator("#fill button").tap()
    expect(phone.locator("#me")).to_have_attribute("data-playing", "")
    main = phone.locator(".table-main").bounding_box()

    phone.locator("#open-chat").tap()
    assert len({one.bounding_box()["y"] for one in phone.locator(".chat-links a").all()}) == 1
    phone.locator("#step-away button").tap()
    button = phone.locator("#take-back").bounding_box()
    assert button["y"] + button["height"] <= main["y"]
    assert phone.locator(".table-main").bounding_box() == main

    phone.locator("#take-back").tap()
    expect(phone.locator("#me")).to_be_visible()
    expect(phone.locator("#chat")).to_contain_text("Анна снова в игре")


def test_one_who_missed_the_start_gets_a_stand_in_and_finds_the_way_back(party):
    table = Table(party, "preferans")
    anna, boris = table.open("Anna", SMALL), table.sit("Boris Konstantinov", SMALL)
    boris.goto(party.url)
    anna.locator("#fill button").tap()

    expect(anna.locator("#cover")).to_contain_text("Konstantinov: offline", timeout=60_000)
    assert axe_faults(anna) == []
    anna.locator("#cover button").tap()
    expect(anna.locator("#cover")).to_have_count(0)

    boris.reload()
    boris.locator("[data-way-back]").tap()
    boris.locator("#take-back").tap()
    expect(anna.locator("#chat")).to_contain_text("Boris Konstantinov is back in the game")
