"""What the host puts right by click."""

from playwright.sync_api import expect

from tests.browser.party import type_name, unfold


def test_the_host_edits_a_score_gives_the_turn_renames_removes_and_locks(party):
    anna, boris = party.gather("Anna", "Boris", tv=True)
    host = party.host

    party.player("Boris").locator("[name=score]").fill("-250")
    about_boris = unfold(party.player("Boris").locator("details"))
    party.expect_scores({"Anna": 0, "Boris": -250})
    party.expect_undo("score edit (Boris)")

    about_boris.locator("[data-move*=give_turn]").click()
    expect(boris.locator("#board")).to_be_visible()
    expect(party.tv.locator("#scores .has-turn .name")).to_have_text("Boris")
    party.expect_undo("giving the turn (Boris)")
    host.locator("#undo").click()
    party.expect_turn("Anna")

    about_boris.locator("[name=name]").fill("ANNA")
    about_boris.get_by_role("button", name="Rename").click()
    expect(host.locator("#toast")).to_contain_text("already has that name")
    about_boris.locator("[name=name]").fill("Bob")
    about_boris.get_by_role("button", name="Rename").click()
    expect(boris.locator("#me .name")).to_have_text("Bob")

    host.once("dialog", lambda dialog: dialog.dismiss())
    party.player("Bob").locator("[data-command*=remove]").click()
    host.once("dialog", lambda dialog: dialog.accept())
    unfold(party.player("Anna").locator("details")).locator("[data-command*=remove]").click()
    expect(party.tv.locator("#scores .name")).to_have_text(["Bob"])
    expect(anna.locator("#door-notice")).to_contain_text("no longer has a seat")
    party.expect_turn("Bob")

    unfold(host.locator("#entrance")).locator("[name=locked]").check()
    expect(host.locator("#entrance > summary")).to_contain_text("locked")
    type_name(anna, "Anna")
    expect(anna.locator("#name-error")).to_have_text("The host has locked the room.")


def test_the_host_pauses_adds_time_withdraws_restores_and_skips_ahead(party):
    anna, _ = party.gather("Anna", "Boris")
    host = party.host
    played = host.locator("#board .cell.played")
    party.open_cell(0, 2)
    party.key("Space", then="Open")

    timer = host.locator("[data-timer-until]")
    until = int(timer.get_attribute("data-timer-until"))
    host.locator("#add-time").click()
    expect(timer).to_have_attribute("data-timer-until", str(until + 5000))

    host.locator("#pause").click()
    expect(anna.locator("#paused")).to_be_visible()
    host.locator("#paused [data-key=next]").click()
    expect(anna.locator("#paused")).to_have_count(0)

    party.buzz("Anna")
    host.locator("#wrong").click()
    party.expect_scores({"Anna": -300, "Boris": 0})
    host.locator("#withdraw").click()
    party.phase("Picking")
    party.expect_scores({"Anna": 0, "Boris": 0})
    expect(played).to_have_count(1)

    party.click_tool("restore_cell")
    expect(played).to_have_count(0)
    party.open_cell(0, 2)
    host.locator("#show-answer").click()
    expect(anna.locator("#outcome")).to_contain_text("Little Miss Muffet")

    party.tool("end_round", then="RoundIntro")
    expect(host.locator(".stage")).to_contain_text("Explain a Plot Badly")
    party.click_tool("jump_to_final")
    expect(host.locator("#next")).to_contain_text("Start the final")
    party.tool("jump_to_results", then="Results")
    expect(host.locator("#results h1")).to_have_text("No winner tonight")
    party.expect_undo("jump to the results")
    host.locator("#undo").click()
    expect(host.locator("#next")).to_contain_text("Start the final")
