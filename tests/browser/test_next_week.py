import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.party import DEMO_PACK, SMALL_TV
from tests.server import Server


@pytest.fixture
def server(tmp_path):
    """Its own, since every room in it grows old."""
    with Server(tmp_path) as server:
        yield server


def let_a_week_pass(server):
    server.stop()
    with closing(sqlite3.connect(server.data_dir / "jeopardy.sqlite3")) as database, database:
        database.execute("UPDATE rooms_room SET updated_at = datetime(updated_at, '-7 days')")
    server.start()


def test_a_game_is_continued_a_week_later_with_an_old_phone_and_a_new_one(party):
    anna, boris = party.gather("Anna", "Boris")
    party.win_cell("Boris", 0, 4)
    host = party.host
    boris.close()
    anna.close()
    host.goto("about:blank")

    let_a_week_pass(party.server)

    host.goto(f"{party.url}/host")
    game = host.locator(".unfinished-game", has_text=DEMO_PACK)
    expect(game.locator(".unfinished-scores li")).to_have_text(["Boris 500", "Anna 0"])
    game.get_by_role("link", name="Continue").click()
    tv = party.switch_on_tv(SMALL_TV)
    for page in (host, tv):
        expect(page.locator("#paused #rejoin .qr svg")).to_be_in_viewport(ratio=1)
        expect(page.locator("#rejoin .who")).to_have_text(["Anna", "Boris"])

    anna = party.phones["Anna"] = anna.context.new_page()
    anna.goto(f"{party.url}/join/{party.code}")
    expect(tv.locator("#rejoin .who")).to_have_text(["Boris"])
    boris = party.phones["Boris"] = party.scan()
    boris.locator("#vacant").get_by_role("button", name="Boris").tap()
    give_back = host.get_by_role("button", name="Give the seat back")
    expect(give_back).to_be_in_viewport(ratio=1)
    give_back.click()
    expect(tv.locator("#rejoin")).to_have_count(0)
    party.expect_scores({"Anna": 0, "Boris": 500})

    host.locator("#paused [data-key=next]").click()
    expect(tv.locator("#paused")).to_have_count(0)
    expect(tv.locator("#board .cell.played")).to_have_count(1)
    party.win_cell("Anna", 0, 0)
    party.tool("jump_to_results", then="Results")
    expect(tv.locator("#results h1")).to_have_text("Boris wins!")
    party.expect_scores({"Anna": 100, "Boris": 500})

    host.goto(f"{party.url}/host")
    expect(host.locator(".other-room")).to_contain_text("finished")
    expect(host.locator("#unfinished")).to_have_count(0)
