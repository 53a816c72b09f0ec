from playwright.sync_api import expect

from tests.browser.party import SMALL_TV, choose

OPEN_ROOM = """
from msgspec.structs import replace
from games.quiz_setup.to_script import make_lineup
from games.engine.quiz.script import Modifier
from games.engine.quiz.settings import Settings
from packs.demo import read_demo
from rooms.quiz.opening import open_room

lineup = make_lineup(read_demo("en"), Settings(modifier_ms=0), str)
laid = tuple(Modifier(0, 0, index, kind) for index, kind in enumerate(("jackpot", "hint", "swap")))
options = replace(lineup.options, script=replace(lineup.options.script, modifiers=laid))
print(open_room(lambda keep_media: replace(lineup, options=options)))
"""


def test_jackpot_hint_and_the_two_steps_of_a_swap(party):
    party.code = party.server.run("shell", "-c", OPEN_ROOM).stdout.split()[-1]
    host = party.sign_in()
    host.goto(f"{party.url}/host/{party.code}")
    tv = party.switch_on_tv(SMALL_TV)
    anna = party.join("Anna")
    party.join("Boris")
    party.start()

    party.open_cell(0, 0, then="Surprise")
    expect(tv.locator("#surprise")).to_contain_text("0 → 2000")
    anna.reload()
    party.expect_scores({"Anna": 2000})
    party.key("Space", then="Picking")

    party.open_cell(0, 1, then="Surprise")
    party.key("Space", then="Picking")
    expect(anna.locator("#me .hints")).to_be_visible()
    party.player("Anna").get_by_text("Spend a hint").click()
    expect(anna.locator("#me .hints")).to_have_count(0)

    party.open_cell(0, 2, then="Swapping")
    anna.reload()
    party.expect_scores({"Anna": 2000, "Boris": 0})
    choose(anna, "swap_with", "Boris")
    party.phase("Surprise")
    party.expect_scores({"Anna": 0, "Boris": 2000})
    party.key("Space", then="Picking")
    party.expect_turn("Anna")
