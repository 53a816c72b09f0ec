"""What every table game shares, as people meet it."""

from playwright.sync_api import expect

from tests.browser.party import DEMO_PACK, PHONE, SMALL_PHONE, type_name
from tests.browser.table import Table
from tests.browser.tour.checks import axe_faults, layout_faults


def test_a_stranger_joins_from_the_list_chats_and_wins_when_the_other_leaves(party):
    table = Table(party, "stack-tac-toe")
    anna = table.open("Anna")
    boris = table.phones["Boris"] = party.device(PHONE, has_touch=True)
    boris.goto(f"{party.url}/tables")
    boris.locator(f"#enter-{table.code}").click()
    type_name(boris, "Boris")
    expect(boris.locator("#ready")).to_be_visible()
    table.ready()

    anna.locator("#open-chat").click()
    anna.locator("#say input").fill("<b>Sorry</b>, I must go")
    anna.keyboard.press("Enter")
    expect(anna.locator("#say input")).to_have_value("")
    expect(boris.locator("#latest .entry").first).to_contain_text("<b>Sorry</b>, I must go")
    expect(boris.locator("#latest time").first).to_contain_text(":")
    expect(boris.locator("#open-chat")).to_have_attribute("data-unread", "")

    anna.once("dialog", lambda dialog: dialog.accept())
    anna.locator("#leave").click()
    expect(anna.locator("#open-tables")).to_contain_text("Game over")
    expect(boris.locator("#outcome")).to_contain_text("Boris wins")
    boris.locator("#rematch").click()
    expect(boris.locator("#free-seats")).to_have_text("1 free seat")


def test_door_lobby_and_drawer_suit_a_thumb_on_the_smallest_phone(party):
    def faults(phone):
        return layout_faults(phone, ["smallTargets", "sideways"]) + axe_faults(phone)

    anna = Table(party, "stack-tac-toe").open("Anna", SMALL_PHONE)
    stranger = party.scan(SMALL_PHONE)
    expect(stranger.locator("#door")).to_be_visible()
    assert faults(stranger) == []

    anna.locator("#invite summary").tap()
    expect(anna.locator("#invite > .qr")).to_be_in_viewport(ratio=1)
    assert faults(anna) == []

    anna.locator("#open-chat").tap()
    assert faults(anna) == []


def test_the_link_is_copied_on_a_page_with_no_clipboard_api(party):
    table = Table(party, "kittens")
    anna = table.open("Anna", SMALL_PHONE)
    assert anna.evaluate("navigator.clipboard") is None
    expect(anna.locator("#share-link")).to_be_hidden()

    anna.locator("#copy-link").tap()

    expect(anna.locator("#toast")).to_contain_text("The link is copied")
    anna.locator("#open-chat").tap()
    anna.locator("#say input").press("Control+V")
    expect(anna.locator("#say input")).to_have_value(anna.locator(".address").text_content())


def test_a_second_table_keeps_the_way_back_to_the_first(party):
    first = Table(party, "four")
    anna = first.open("Anna")
    anna.goto(f"{party.url}/tables/kittens/new")
    anna.locator("#name").fill("Anna")
    anna.keyboard.press("Enter")
    expect(anna.locator("#ready")).to_be_visible()

    anna.goto(party.url)
    expect(anna.locator("[data-way-back]")).to_have_count(2)
    anna.goto(f"{party.url}/four")
    anna.locator("[data-way-back]").tap()

    expect(anna.locator(f"[data-code='{first.code}'] #ready")).to_be_visible()


def test_every_screen_follows_the_room_from_the_quiz_to_two_games_and_back(party):
    anna, boris = party.gather("Anna", "Boris", tv=True)
    party.tool("jump_to_results", then="Results")

    party.host.locator("#next-kittens").click()
    for screen in (anna, boris, party.tv, party.host):
        expect(screen.locator("#lobby h1")).to_have_text("Kittens")
    anna.locator("#next-stack-tac-toe").click()
    for screen in (anna, boris, party.tv, party.host):
        expect(screen.locator("[data-game=stack-tac-toe] #lobby")).to_be_visible()

    party.host.locator("#to-quiz").click()
    party.pick_pack(DEMO_PACK)
    party.host.locator(".how-to-play > button.large").click()
    party.phase("Lobby")
    expect(boris.locator("[data-game=quiz] #me .name")).to_have_text("Boris")
    expect(party.tv.locator("#welcome")).to_be_visible()
