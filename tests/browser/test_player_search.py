from playwright.sync_api import expect

from tests.browser.party import unfold


def test_the_host_finds_a_player_while_typing_and_corrects_the_score(party):
    party.gather("Anna")
    host = party.host
    unfold(host.locator("#company"))
    for number in range(12):
        host.locator("#new-name").fill(f"Guest {number}")
        host.locator("#new-name").press("Enter")
        expect(host.locator("#players .player")).to_have_count(number + 2)
        expect(host.locator("#new-name")).to_have_value("")

    host.locator("#find-player").press_sequentially("st 7")
    expect(host.locator("#players .player")).to_have_count(1)
    host.locator("#players [name=score]").fill("250")
    host.locator("#players [name=score]").press("Enter")
    party.expect_undo("score edit (Guest 7)")
    expect(host.locator("#find-player")).to_have_value("st 7")

    host.locator("#find-player").fill("")
    expect(host.locator("#players .player")).to_have_count(13)
