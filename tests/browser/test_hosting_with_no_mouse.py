"""A whole game, hosted with no pointer: only Tab, Enter, Space and the host's keys."""

from playwright.sync_api import expect

from tests.browser.party import DEMO_AUCTION, DEMO_CAT, DEMO_PACK, choose, fill_in

MOST_TABS = 150
FOCUS_IS_ON = "(target) => target === document.activeElement"
FOCUS_SHOWS = "(target) => getComputedStyle(target).outlineStyle !== 'none'"
COUNT_POINTERS = """addEventListener("pointerdown", () => (sessionStorage.pointed = "yes"), true)"""


def tab_to(target):
    control = target.element_handle()
    for _ in range(MOST_TABS):
        if control.evaluate(FOCUS_IS_ON):
            assert control.evaluate(FOCUS_SHOWS), f"The focus on {target} is invisible"
            return target.page.keyboard
        target.page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {target}")


def activate(target):
    tab_to(target).press("Enter")


def open_cell(party, cell, then):
    theme, index = cell
    activate(party.host.locator(".board-row").nth(theme).locator(".cell").nth(index))
    party.phase(then)


def open_room(party):
    host = party.sign_in()
    host.context.add_init_script(COUNT_POINTERS)
    host.goto(f"{party.url}/host")
    tab_to(host.get_by_role("searchbox")).type(DEMO_PACK)
    expect(host.locator("label.pack")).to_have_count(1)
    tab_to(host.locator("[name=pack]:checked"))
    activate(host.locator(".how-to-play summary"))
    for name, value in {"answer_reveal_ms": "0", "buzz_open_ms": "100"}.items():
        tab_to(host.locator(f"[name={name}]")).type(value)
    activate(host.get_by_role("button", name="Open the room"))
    party.phase("Lobby")
    party.code = host.url.rsplit("/", 1)[1]


def test_a_game_is_hosted_by_keyboard_alone(party):
    open_room(party)
    host, anna, boris = party.host, party.join("Anna"), party.join("Boris")
    party.start()

    open_cell(party, (0, 4), then="Reading")
    party.key("Space", then="Open")
    party.buzz("Anna")
    party.key("Minus", then="Open")
    party.expect_undo("“wrong” (Anna)")
    party.key("Control+z", then="Answering")
    party.key("Equal", then="AnswerShown")
    party.key("Space", then="Picking")

    keyboard = tab_to(party.player("Boris").locator("[name=score]"))
    keyboard.type("50")
    keyboard.press("Enter")
    party.expect_scores({"Anna": 500, "Boris": 50})

    open_cell(party, DEMO_CAT, then="CatOffered")
    activate(host.locator(".proxy [data-move*=give_cat]", has_text="Boris"))
    party.phase("Announced")
    party.key("Space", then="Alone")
    party.key("Equal", then="AnswerShown")
    party.key("Space", then="Picking")
    party.expect_scores({"Anna": 500, "Boris": 350})

    open_cell(party, DEMO_AUCTION, then="Bidding")
    activate(host.locator(".proxy form button"))
    choose(anna, "all_in")
    party.phase("Announced")
    party.key("Space", then="Alone")
    party.key("Equal", then="AnswerShown")
    party.key("Space", then="Picking")
    party.expect_scores({"Anna": 1000, "Boris": 350})

    activate(host.locator("#more > summary"))
    activate(host.locator("[data-move*=jump_to_final]"))
    party.phase("RoundIntro")
    party.key("Space", then="Striking")
    for theme in range(4):
        activate(host.locator(f"#strike-{theme}"))
        expect(host.locator(f"#strike-{theme}")).to_have_count(0)
    party.phase("Betting")
    for phone in (anna, boris):
        fill_in(phone, 100)
    party.phase("Writing")
    for phone, reply in [(anna, "Saturday"), (boris, "Sunday")]:
        fill_in(phone, reply)
    party.phase("Revealing")
    party.reveal("Boris", "Sunday", "Minus")
    party.reveal("Anna", "Saturday", "Equal")
    party.key("Space", then="AnswerShown")
    party.key("Space", then="Results")

    party.expect_scores({"Anna": 1100, "Boris": 250})
    assert host.evaluate("sessionStorage.pointed") is None
