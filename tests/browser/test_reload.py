from typing import get_args

from playwright.sync_api import expect

from games.engine.quiz.phases import Phase
from tests.browser.packs import asked
from tests.browser.party import (
    DEMO_AUCTION,
    DEMO_CAT,
    DEMO_PACK,
    DEMO_PRICED_CAT_IN_ROUND_TWO,
    buzzer,
    choose,
    fill_in,
)
from tests.packs.sample_packs import package_xml, question_xml, write_siq


def test_a_phone_reloads_in_every_phase_to_the_same_seat_score_and_prompt(party):
    party.open_room(DEMO_PACK, false_start_lock_ms=30)
    anna, boris = party.join("Anna"), party.join("Boris")
    visited = set()

    def reload_in(phase, prompt, score):
        party.phase(phase)
        visited.add(phase)
        expect(anna.locator(prompt)).to_be_visible()
        anna.reload()
        expect(anna.locator(prompt)).to_be_visible()
        expect(anna.locator("#me .name")).to_have_text("Anna")
        party.expect_scores({"Anna": score})

    press = party.press

    reload_in("Lobby", "#idle[data-caption=lobby]", 0)
    press("Space")
    reload_in("RoundIntro", "#idle:not([data-caption=lobby])", 0)
    press("Space")
    reload_in("Picking", "#board", 0)

    party.open_cell(0, 4)
    reload_in("Reading", "#buzzer[data-state=wait]", 0)
    press("Space")
    reload_in("Open", "#buzzer[data-state=go]", 0)
    party.buzz("Boris")
    reload_in("Answering", "#buzzer[data-state=taken]", 0)
    party.key("Minus", then="Open")
    party.buzz("Anna")
    reload_in("Answering", "#your-answer", 0)
    press("Equal")
    reload_in("AnswerShown", "#outcome:has-text('+500')", 500)
    party.key("Space", then="Picking")

    party.open_cell(0, 0)
    buzzer(anna, "wait").tap()
    reload_in("Reading", "#buzzer[data-state=locked]", 500)
    party.key("Control+z", then="Picking")

    party.open_cell(*DEMO_AUCTION, then="Bidding")
    reload_in("Bidding", ".prompt [name=amount][min='400'][max='500']", 500)
    fill_in(anna, 450)
    reload_in("Announced", "#idle:has-text('This one is yours')", 500)
    press("Space")
    reload_in("Alone", "#your-answer:has-text('+450')", 500)
    press("p")
    reload_in("Alone", "#paused", 500)
    press("p")
    expect(party.host.locator("#paused")).to_have_count(0)
    party.key("Equal", then="AnswerShown")
    party.key("Space", then="Picking")

    party.open_cell(*DEMO_CAT, then="CatOffered")
    reload_in("CatOffered", "#give:has-text('Boris')", 950)
    party.tool("end_round", then="RoundIntro")
    party.key("Space", then="Picking")
    party.open_cell(*DEMO_PRICED_CAT_IN_ROUND_TWO, then="CatOffered")
    choose(boris, "give_cat", "Anna")
    reload_in("CatPricing", "#price", 950)

    party.set_score("Anna", -100)
    party.tool("jump_to_final", then="RoundIntro")
    press("Space")
    reload_in("NoFinalists", "#idle", -100)
    party.key("Space", then="Striking")
    party.set_score("Anna", 900)
    party.strike("Boris", 0)
    reload_in("Striking", "#strike-prompt:not(:has(#strike-0))", 900)
    for name, theme in [("Anna", 1), ("Boris", 2), ("Anna", 3)]:
        party.strike(name, theme)
    reload_in("Betting", ".prompt [name=amount][max='900']", 900)
    fill_in(anna, 300)
    reload_in("Betting", "#idle:has-text('Your bet is in')", 900)
    fill_in(boris, 1)

    anna.locator("[data-draft][name=text]").fill("Satur")
    reload_in("Writing", "[data-draft][value=Satur]", 900)
    party.host.locator("#dont-wait").click()
    party.reveal("Boris", "no answer", "Minus")
    party.reveal("Anna", "Satur", "Equal")
    reload_in("Revealing", "#outcome:has-text('+300')", 1200)
    party.key("Space", then="AnswerShown")
    press("Space")
    reload_in("Results", "#farewell:has-text('You win!')", 1200)

    reloaded_in_test_modifiers = {"Surprise", "Swapping"}
    reloaded_in_test_ways = {"Checking", "SuddenDeath"}
    elsewhere = {*reloaded_in_test_modifiers, *reloaded_in_test_ways, "LastTheme"}
    assert visited | elsewhere == {phase.__name__ for phase in get_args(Phase)}
    expect(party.host.locator(".player")).to_have_count(2)


def test_a_phone_reloads_before_a_final_that_has_a_type_of_its_own(party, tmp_path):
    final = (
        '<round name="End" type="final"><themes><theme name="Art"><questions>'
        f"{asked('<item>Who?</item>', kind='forAll')}</questions></theme></themes></round></rounds>"
    )
    xml = package_xml(question_xml()).replace("</rounds>", final).replace('"Zoo"', '"Typed final"')
    party.server.run("import_pack", write_siq(tmp_path, xml))
    party.open_room("Typed final")
    anna = party.join("Anna")
    party.key("Space", then="RoundIntro")
    party.set_score("Anna", 900)
    party.click_tool("jump_to_final")
    expect(party.host.locator("#next")).to_contain_text("Start the final")
    party.key("Space", then="LastTheme")

    anna.reload()

    expect(anna.locator("#me .name")).to_have_text("Anna")
    party.expect_scores({"Anna": 900})
    party.key("Space", then="Writing")
    expect(anna.locator("[data-draft]")).to_be_visible()
