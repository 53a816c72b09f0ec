from playwright.sync_api import expect

from tests.browser.party import buzzer, expect_connection


def test_after_a_kill_mid_question_the_pages_return_paused_with_nothing_lost(party):
    anna, boris, vera = party.gather("Anna", "Boris", "Vera", tv=True)
    pages = [party.host, party.tv, anna, boris, vera]
    party.win_cell("Vera", 0, 4)
    party.open_cell(0, 1)
    party.key("Space", then="Open")
    party.buzz("Anna")
    party.key("Minus", then="Open")
    party.expect_scores({"Anna": -200, "Boris": 0, "Vera": 500})
    question = party.tv.locator("#question").text_content()

    party.kill_server()
    for page in pages:
        expect(page.locator(".when-offline")).to_be_visible()
    buzzer(boris, "offline")
    party.server.start()

    for page in pages:
        expect_connection(page, "online")
        expect(page.locator("#paused")).to_be_visible()
    party.phase("Open")
    party.expect_scores({"Anna": -200, "Boris": 0, "Vera": 500})
    party.expect_turn("Vera")
    expect(party.tv.locator("#question")).to_have_text(question)
    expect(party.tv.locator("#scores .missed .name")).to_have_text(["Anna"])
    expect(party.host.locator("#players .offline")).to_have_count(0)

    party.host.keyboard.press("Space")
    for page in pages:
        expect(page.locator("#paused")).to_have_count(0)
    expect(anna.locator("#idle")).to_contain_text("You have had your try")
    party.buzz("Boris")

    party.expect_undo("“wrong” (Anna)")
    party.host.keyboard.press("Control+z")
    expect(party.host.locator("#verdict .who")).to_have_text("Anna")
    party.expect_scores({"Anna": 0, "Boris": 0, "Vera": 500})
    party.key("Equal", then="AnswerShown")
    party.key("Space", then="Picking")
    party.expect_scores({"Anna": 200, "Boris": 0, "Vera": 500})
    expect(party.tv.locator("#board .cell.played")).to_have_count(2)
