"""From the builder to a second game with the same people."""

import pytest
from playwright.sync_api import expect

from tests.browser.party import DEMO_PACK
from tests.server import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """A server of its own, whose library holds no other test's themes."""
    with Server(tmp_path_factory.mktemp("data")) as server:
        yield server


def test_a_built_game_is_played_and_played_again(party):
    host = party.sign_in()
    host.goto(f"{party.url}/games")
    host.get_by_role("button", name="Build a game").click()
    host.get_by_label("Name of the game").fill("Friday")
    host.get_by_label("Rounds before the final").select_option("1")
    expect(host.locator(".dealt-round h2")).to_have_text(["Round 1", "Final"])
    host.get_by_label("Themes in a round").select_option("2")
    themes = host.locator(".dealt-round").first.locator("li b")
    expect(themes).to_have_count(2)

    dealt = themes.first.inner_text()
    host.locator("#swap-1-1").click()
    expect(themes.first).not_to_have_text(dealt)
    host.locator("#choose-1-2").click()
    offer = host.locator(".chooser option", has_text=dealt)
    host.locator(".chooser select").select_option(offer.get_attribute("value"))
    host.get_by_role("button", name="Take this one").click()
    expect(themes.last).to_have_text(dealt)

    host.locator("#play").click()
    expect(host.locator(".pack:has(:checked) b")).to_have_text("Friday")
    host.get_by_role("button", name="Open the room").click()
    party.phase("Lobby")
    party.code = host.url.rsplit("/", 1)[1]
    anna = party.join("Anna")
    party.start()
    expect(host.locator(".board-row").last).to_contain_text(dealt)
    party.set_score("Anna", 700)
    party.tool("jump_to_results", then="Results")
    party.expect_scores({"Anna": 700})

    host.goto(f"{party.url}/host?again={party.code}")
    host.get_by_role("button", name="Start afresh in this room").click()
    party.phase("Lobby")
    party.expect_scores({"Anna": 0})
    expect(anna.locator("#me .name")).to_have_text("Anna")

    host.goto(f"{party.url}/games")
    host.once("dialog", lambda dialog: dialog.accept())
    host.get_by_role("button", name="Delete").click()
    expect(host.locator(".saved-game")).to_have_count(0)


def test_back_and_a_second_tab_undo_no_choice(party):
    host = party.sign_in()
    host.goto(f"{party.url}/games")
    host.get_by_role("button", name="Build a game").click()
    expect(host.locator(".dealt-round")).to_have_count(3)
    old = host.context.new_page()
    old.goto(host.url)
    host.locator("[name=packs]:checked").first.uncheck()
    host.get_by_label("Rounds before the final").select_option("1")
    expect(host.locator(".dealt-round")).to_have_count(2)
    dealt = host.locator(".dealt-round").first.locator("li b").all_inner_texts()

    host.locator("#play").click()
    host.go_back()
    expect(host.get_by_label("Rounds before the final")).to_have_value("1")
    old.get_by_label("Themes in the final").select_option("0")

    expect(old.locator(".dealt-round li b")).to_have_text(dealt)
    expect(old.get_by_label("Rounds before the final")).to_have_value("1")
    expect(old.locator("[name=packs]:checked")).to_have_count(2)


def test_searching_the_packs_changes_no_choice(party):
    host = party.sign_in()
    host.goto(f"{party.url}/games")
    host.get_by_role("button", name="Build a game").click()
    ticked = host.locator("[name=packs]:checked")
    expect(ticked.first).to_be_visible()
    before, address = ticked.count(), host.url

    host.get_by_role("searchbox").fill("EVERYTHING bit")
    host.get_by_role("searchbox").press("Enter")

    expect(host.locator(".pack:visible")).to_have_text([DEMO_PACK])
    assert host.url == address
    host.reload()
    expect(ticked).to_have_count(before)
