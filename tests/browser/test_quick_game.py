"""A host with no questions, from the host's page on."""

import re
from collections import Counter
from itertools import product

import pytest
from playwright.sync_api import expect

from tests.browser.party import DEMO_PACK, SMALL_TV, buzzer, choose, fill_in
from tests.editor.test_chatbot import REPLY
from tests.server import Server

PLAYERS = ("Anna", "Boris")
LOADED = """() => [...document.querySelectorAll(".stage .media img")]
    .every((image) => image.naturalWidth && image.clientHeight > innerHeight / 5)"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """A library of its own, since what is played shows on the host's page."""
    with Server(tmp_path_factory.mktemp("data")) as server:
        yield server


def phase(party):
    return party.host.locator("#controls").get_attribute("data-phase")


def leave(party, old):
    expect(party.host.locator("#controls")).not_to_have_attribute("data-phase", old)


def open_quick_game(party, language):
    host = party.sign_in()
    host.locator("[name=minutes]").select_option("20")
    host.locator(".quick-game [name=language]").select_option(language)
    host.locator(".how-to-play summary").click()
    for name, value in {"answer_reveal_ms": 0, "buzz_open_ms": 100}.items():
        host.locator(f"[name={name}]").fill(str(value))
    host.locator("button[name=quick]").click()
    party.phase("Lobby")
    party.code = host.url.rsplit("/", 1)[1]


def ask(party, theme, index):
    """Anna gives the cat away and wins all else. Gives the phase that the cell opened in."""
    anna = party.phones["Anna"]
    party.host.locator(".board-row").nth(theme).locator(".cell").nth(index).click()
    leave(party, "Picking")
    opened = phase(party)
    if opened == "Reading":
        if parts := party.host.locator("#slides button").all():
            parts[-1].click()
            expect(parts[-1]).to_have_attribute("aria-current", "step")
        party.key("Space", then="Open")
        buzzer(anna, "go").tap()
        party.phase("Answering")
    else:
        if opened == "CatOffered":
            choose(anna, "give_cat")
        elif opened == "Bidding":
            anna.locator(".prompt form button").tap()
        party.phase("Announced")
        party.key("Space", then="Alone")
    return opened


def play(party, look=lambda moment: None):
    party.switch_on_tv(SMALL_TV)
    anna, _boris = map(party.join, PLAYERS)
    party.start()
    party.set_score("Anna", 1000)
    look("board")
    opened = []
    for theme, index in product(range(4), range(5)):
        opened.append(ask(party, theme, index))
        party.tv.wait_for_function(LOADED)
        look(f"{theme}{index}-question")
        party.key("Equal" if opened[-1] != "CatOffered" else "Minus", then="AnswerShown")
        expect(party.tv.locator("#answer")).to_be_visible()
        party.tv.wait_for_function(LOADED)
        look(f"{theme}{index}-answer")
        party.press("Space")
        leave(party, "AnswerShown")
    party.phase("RoundIntro")
    party.key("Space", then="Striking")
    for theme in range(2):
        party.strike("Anna", theme)
    party.phase("Betting")
    fill_in(anna, 100)
    party.phase("Writing")
    look("final")
    return opened


def test_a_quick_game_is_played_to_its_final(party):
    open_quick_game(party, "ru")

    opened = play(party)

    assert Counter(opened) == {"Reading": 18, "CatOffered": 1, "Bidding": 1}
    party.host.goto(f"{party.url}/games")
    party.host.locator(".saved-game h2 a").first.click()
    expect(party.host.locator(".dealt-theme .tag", has_text="played before")).to_have_count(5)


def test_a_chatbots_reply_is_read_then_found_on_the_hosts_page(party):
    host = party.sign_in()
    host.get_by_role("link", name="Ask a chatbot").click()
    host.get_by_label("What about?").fill("Outer space")
    expect(host.locator("#prompt pre")).to_contain_text("Subject: Outer space")
    host.get_by_role("button", name="Copy the prompt").click()
    expect(host.get_by_role("status")).to_contain_text("Copied")
    host.locator("#pasted").press("Control+v")
    expect(host.locator("#pasted")).to_have_value(re.compile("Subject: Outer space"))
    host.locator("#pasted").fill(REPLY)
    host.get_by_role("button", name="Make a pack").click()
    for left in ("3 themes", "2 themes", "1 theme"):
        expect(host.locator("#unchecked")).to_contain_text(left)
        host.get_by_role("button", name="I have read it").click()
    expect(host.locator("#unchecked")).to_have_count(0)

    host.goto(f"{party.url}/host")
    host.locator("label.pack", has_text=DEMO_PACK).click()
    host.locator("[name=minutes]").select_option("90")
    host.get_by_role("searchbox").fill("lunacy")
    host.get_by_role("searchbox").press("Enter")
    expect(host.locator("label.pack")).to_have_count(1)
    expect(host.locator("[name=minutes]")).to_have_value("90")
    expect(host.locator(".htmx-request")).to_have_count(0)
    host.locator("label.pack input").press("Enter")

    party.phase("Lobby")
    party.code = host.url.rsplit("/", 1)[1]
    party.join("Anna")
    party.start()
    expect(host.locator("#board")).to_contain_text("Lunacy")
