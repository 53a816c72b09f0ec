import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.party import SMALL_TV
from tests.server import Server

PLAY = """
from tests.history.crowd import play_all_at_once
play_all_at_once("Club", players=4, questions=60)
play_all_at_once("School", players=300, questions=5, name="Maximiliana Wood")
"""
OVERFLOW = "box => Math.max(box.scrollHeight - box.clientHeight, box.scrollWidth - box.clientWidth)"


@pytest.fixture
def server(tmp_path):
    """Its own, since it fills the history."""
    with Server(tmp_path, env={"PYTHONPATH": str(Path(__file__).parents[2])}) as server:
        server.run("shell", "--command", PLAY)
        yield server


def expect_one_whole_page(page):
    page.wait_for_load_state()
    page.evaluate("document.fonts.ready")
    assert page.locator(".printout").evaluate(OVERFLOW) <= 1
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1, paper


def test_the_host_makes_a_season_shows_it_and_prints_each_result_on_one_page(party):
    host = party.sign_in()
    host.goto(f"{party.url}/history/games/Club")
    host.get_by_role("link", name="Start a season with this game").click()
    host.get_by_label("The season's name").fill("Autumn")
    host.get_by_role("button", name="Save").click()
    expect(host.locator("[data-person] .number")).to_have_text(["10", "7", "5", "3"])
    tv = party.device(SMALL_TV)
    tv.clock.install()
    tv.goto(party.url + host.get_by_role("link", name="Show on the TV").get_attribute("href"))
    expect(tv.locator("[data-person]")).to_have_count(4)

    host.get_by_role("link", name="Put games in").click()
    host.get_by_label("School").check()
    host.get_by_role("button", name="Put in").click()
    host.get_by_role("link", name="Print").click()

    expect(host.locator("[data-person]")).to_have_count(304)
    expect_one_whole_page(host)
    tv.clock.fast_forward(10_000)
    expect(tv.locator("[data-person]")).to_have_count(10)
    expect(tv.locator("[data-person]").last).to_be_in_viewport(ratio=1)
    for game, mark, count in (("Club", "[data-theme]", 12), ("School", "[data-result]", 300)):
        host.goto(f"{party.url}/history/games/{game}")
        host.get_by_role("link", name="Print the result").click()
        expect(host.locator(mark)).to_have_count(count)
        expect_one_whole_page(host)
