"""What a person is typing outlives everything that happens around it."""

from playwright.sync_api import expect

from tests.browser.packs import asked, play
from tests.browser.party import DEMO_PACK, PHONE, expect_connection, fill_in, unfold


def watch_focus(field):
    """A phone's keyboard closes on the briefest blur, even if a script puts the focus back."""
    field.evaluate("""field => {
        window.watched = { field, blurs: 0 };
        field.addEventListener("blur", () => watched.blurs++);
    }""")


def expect_undisturbed(field, text):
    expect(field).to_have_value(text)
    expect(field).to_be_focused()
    assert field.evaluate("field => [field === watched.field, watched.blurs]") == [True, 0]


def test_half_a_final_answer_keeps_its_text_caret_and_focus(party, network):
    party.open_room(DEMO_PACK)
    anna = party.join("Anna", url=network.url)
    boris, vera = party.join("Boris"), party.join("Vera")
    party.start()
    party.go_to_final({"Anna": 100, "Boris": 200, "Vera": 300})
    for theme, name in enumerate(["Anna", "Boris", "Vera", "Anna"]):
        party.strike(name, theme)
    party.host.locator("#dont-wait").click()
    field = anna.locator("[data-draft][name=text]")
    field.tap()
    anna.keyboard.type("Sday")
    for _ in "day":
        anna.keyboard.press("ArrowLeft")
    watch_focus(field)

    fill_in(boris, "Sunday")
    boris.locator("#reactions button").first.tap()
    vera.reload()
    expect(vera.locator("[data-draft]")).to_be_visible()
    party.join("Gleb")
    expect_undisturbed(field, "Sday")

    anna.keyboard.type("a")
    party.expect_undo("written answer (Boris)")
    party.host.keyboard.press("Control+z")
    expect(boris.locator("[data-draft]")).to_be_visible()
    party.host.keyboard.press("p")
    expect(anna.locator("#paused")).to_be_visible()
    expect_undisturbed(field, "Saday")

    anna.keyboard.type("t")
    party.host.keyboard.press("p")
    expect(anna.locator("#paused")).to_have_count(0)
    expect_undisturbed(field, "Satday")

    network.refuse()
    expect_connection(anna, "offline")
    anna.keyboard.type("ur")
    network.come_back()
    expect_connection(anna, "online")
    expect_undisturbed(field, "Saturday")
    assert field.evaluate("field => [field.selectionStart, field.selectionEnd]") == [5, 5]

    expect(field).to_have_attribute("value", "Saturday")
    party.host.locator("#dont-wait").click()
    party.reveal("Anna", "Saturday", "Equal")


def test_the_hosts_half_typed_score_keeps_its_text_caret_and_focus(party):
    party.gather("Anna", "Boris")
    party.open_cell(0, 0)
    party.key("Space", then="Open")
    field = party.player("Anna").locator("[name=score]")
    field.select_text()
    party.host.keyboard.type("100")
    party.host.keyboard.press("ArrowLeft")
    party.host.keyboard.press("ArrowLeft")
    watch_focus(field)

    party.lose_phone("Boris")
    party.join("Vera").locator("#reactions button").first.tap()
    party.buzz("Anna")
    expect_undisturbed(field, "100")

    party.host.keyboard.type("5")
    party.host.keyboard.press("Enter")
    party.expect_scores({"Anna": 1500})
    party.key("Equal", then="AnswerShown")
    party.expect_scores({"Anna": 1600})


def test_a_score_field_left_without_a_new_score_follows_the_game_again(party):
    party.gather("Anna")
    field = party.player("Anna").locator("[name=score]")

    field.click()
    party.host.keyboard.press("End")
    party.host.keyboard.press("5")
    party.host.keyboard.press("Backspace")
    party.win_cell("Anna", 0, 0)
    party.expect_scores({"Anna": 100})

    field.fill("")
    party.win_cell("Anna", 0, 1)
    party.expect_scores({"Anna": 300})


def for_everyone(party, folder, kind, network, has_tv=True):
    play(party, folder, folder.name, [asked("<item>Who?</item>", kind=kind)] * 2)
    anna = party.join("Anna", url=network.url)
    if not has_tv:
        anna.locator("#tv-switch").tap()
    party.set_score("Anna", 1000)
    party.start()
    party.open_cell(0, 0, then="Betting" if kind == "stakeAll" else "Writing")
    return anna


def test_dont_wait_takes_a_typed_bet_and_an_answer_that_the_host_typed(party, tmp_path, network):
    anna, host = for_everyone(party, tmp_path, "stakeAll", network), party.host
    anna.locator("[data-draft]").fill("550")
    expect(anna.locator("[data-draft]")).to_have_attribute("value", "550")
    host.locator("#dont-wait").click()
    expect(anna.locator("#own-bet")).to_have_text("±550")

    unfold(host.locator(".proxy")).locator("[data-draft][name=text]").fill("Owl")
    host.locator("#dont-wait").click()

    party.phase("Checking")
    party.key("Space", then="AnswerShown")
    party.expect_scores({"Anna": 1550})


def test_a_thousand_whose_comma_the_browser_took_for_a_point_is_a_thousand(
    party, tmp_path, network
):
    anna = for_everyone(party, tmp_path, "stakeAll", network)

    anna.locator("[data-draft]").fill("1.000")
    anna.locator("[data-draft]").press("Enter")

    expect(anna.locator("#own-bet")).to_have_text("±1000")


def test_what_was_typed_earlier_gives_way_to_what_was_typed_since(party, tmp_path, network):
    anna = for_everyone(party, tmp_path, "forAll", network)
    field = anna.locator("[data-draft]")
    token = anna.evaluate(f"sessionStorage.getItem('seat:{party.code}')")
    other = party.device(PHONE)
    other.goto(f"{party.url}/join/{party.code}#seat={token}")
    expect(other.locator("[data-draft]")).to_be_visible()
    network.refuse()
    expect_connection(anna, "offline")
    field.fill("Duck")
    anna.wait_for_timeout(500)
    other.locator("[data-draft]").fill("Owl")
    expect(other.locator("[data-draft]")).to_have_attribute("value", "Owl")

    network.come_back()

    expect(anna.locator("#toast")).to_contain_text("Something newer")
    expect(field).to_have_value("Owl")
    field.fill("Swan")
    expect(other.locator("[data-draft]")).to_have_value("Swan")


def test_a_slip_in_the_hosts_field_leaves_the_players_answer(party, tmp_path, network):
    anna, host = for_everyone(party, tmp_path, "forAll", network), party.host
    anna.locator("[data-draft]").fill("Owl")
    expect(anna.locator("[data-draft]")).to_have_attribute("value", "Owl")
    field = unfold(host.locator(".proxy")).locator("[data-draft]")
    field.fill("x")
    party.set_score("Anna", 2000)
    field.fill("")

    host.locator("#dont-wait").click()

    expect(host.locator("#groups .said > bdi")).to_have_text("Owl")


def test_what_was_typed_offline_stays_out_of_the_next_question(party, tmp_path, network):
    anna, host = for_everyone(party, tmp_path, "forAll", network), party.host
    expect(anna.locator("[data-draft]")).to_be_visible()
    network.refuse()
    expect_connection(anna, "offline")
    anna.locator("[data-draft]").fill("Duck")
    host.locator("#withdraw").click()
    party.open_cell(0, 1, then="Writing")

    network.come_back()

    expect(anna.locator("[data-draft]")).to_have_value("")
    host.locator("#dont-wait").click()
    expect(host.locator("#groups .said")).to_contain_text("no answer")


def test_a_player_with_no_tv_sees_the_scores_while_betting(party, tmp_path, network):
    anna = for_everyone(party, tmp_path, "stakeAll", network, has_tv=False)

    party.join("Boris")

    expect(anna.locator("#own-tv #scores li", has_text="Boris")).to_be_visible()
    expect(anna.locator("[data-draft]")).to_be_visible()
