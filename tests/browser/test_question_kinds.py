import re

from playwright.sync_api import expect

from tests.browser.packs import asked, item, painting, play
from tests.browser.party import SMALL_TV, fill_in
from tests.shared import shared_file

HINTED = re.compile("hinted")
OPTIONS = """<param name="answerType">select</param><param name="answerOptions" type="group">
    <param name="A" type="content"><item>Duck</item></param>
    <param name="B" type="content"><item>Eagle owl</item></param></param>"""


def form(kind, deviation):
    return (
        f'<param name="answerType">{kind}</param><param name="answerDeviation">{deviation}</param>'
    )


def gather(party):
    party.switch_on_tv(SMALL_TV)
    phones = party.join("Anna"), party.join("Boris")
    party.start()
    return phones


def press(party, name):
    party.phones[name].locator("#buzzer[data-state=go]").tap()
    party.phase("Answering")


def test_clues_come_one_by_one_and_a_missed_option_is_crossed_out(party, tmp_path):
    clues = "<item>It flies.</item><item>It hoots.</item>"
    play(party, tmp_path, "Options", [asked(clues, "B", OPTIONS)])
    anna, boris = gather(party)
    host, tv = party.host, party.tv

    party.open_cell(0, 0)
    expect(tv.locator(".words")).to_have_text("It flies.")
    assert "hoots" not in tv.content()
    host.keyboard.press("Space")
    expect(host.locator("#next")).to_contain_text("Open the buzzer")
    expect(tv.locator(".words")).to_have_text("It hoots.")
    party.key("Space", then="Open")

    press(party, "Anna")
    anna.get_by_text("Duck").tap()
    expect(host.locator("#wrong")).to_have_class(HINTED)
    party.key("Minus", then="Open")
    expect(tv.locator(".options .wrong")).to_contain_text("Duck")
    press(party, "Boris")
    expect(boris.locator("button", has_text="Duck")).to_be_disabled()
    boris.get_by_text("Eagle owl").tap()
    expect(host.locator("#right")).to_have_class(HINTED)
    party.key("Equal", then="AnswerShown")

    expect(tv.locator(".options .right")).to_contain_text("Eagle owl")
    party.expect_scores({"Anna": -100, "Boris": 100})


def test_number_and_point_are_checked_against_their_tolerance(party, tmp_path):
    questions = [
        asked("<item>How many?</item>", "100", form("number", 5), kind="forAll"),
        asked(item("image", "map.png"), "0.25,0.5,2", form("point", 0.1)),
    ]
    play(party, tmp_path, "Exact", questions, {"Images/map.png": painting()})
    anna, boris = gather(party)
    host = party.host

    party.open_cell(0, 0, then="Writing")
    fill_in(anna, "104")
    fill_in(boris, "106")
    party.phase("AnswerShown")
    expect(party.tv.locator("#spread .pile")).to_have_count(2)
    party.key("Space", then="Picking")

    party.open_cell(0, 1)
    party.key("Space", then="Open")
    press(party, "Boris")
    picture = boris.locator(".picture")
    expect(picture.locator("img")).to_have_js_property("naturalWidth", 800)
    box = picture.bounding_box()
    picture.tap(position={"x": box["width"] * 0.26, "y": box["height"] / 2})
    boris.get_by_text("Hand it in").tap()
    expect(host.locator("#right")).to_have_class(HINTED)
    expect(party.tv.locator(".spot")).to_contain_text("Boris")
    expect(party.tv.locator(".spot.target")).to_have_count(0)
    party.key("Equal", then="AnswerShown")

    expect(party.tv.locator(".spot.target")).to_be_visible()
    party.expect_scores({"Anna": 100, "Boris": 0})


# What a host would press next, in order of preference.
NEXT_CONTROL = """() => {
    const choices = ["#right", "#next", "#dont-wait", "#press-for button", ".proxy .choices button",
                     ".proxy form button", "button.cell"];
    const opening = document.querySelector("#controls").dataset.phase === "Open";
    const present = choices.filter((one) => document.querySelector(one));
    return present.find((one) => opening || !one.includes("press"));
}"""
WATCH_SCENES = """() => {
    window.moves = 0;
    const watched = { childList: true, subtree: true, attributes: true };
    const controls = document.querySelector("[data-slot=controls]");
    const count = (changes) => (moves += changes.some((one) => one.attributeName !== "data-fresh"));
    new MutationObserver(count).observe(controls, watched);
}"""


def test_the_sigame_demo_pack_plays_to_the_end(party):
    party.server.run("import_pack", shared_file("siq/v5-demo.siq"))
    party.open_room("Тестовый пакет SIGame")
    host, tv = party.host, party.switch_on_tv(SMALL_TV)
    anna = party.join("Anna")
    host.evaluate(WATCH_SCENES)
    cells, sandboxes = 0, set()

    while host.locator("#controls").get_attribute("data-phase") != "Results":
        control, moves = host.evaluate(NEXT_CONTROL), host.evaluate("moves")
        cells += control == "button.cell"
        sandboxes |= {frame.url for frame in tv.frames if "/media/" in frame.url}
        if control == "#press-for button":
            anna.locator("#buzzer[data-state=go]").tap()
        else:
            host.locator(control).first.dispatch_event("click")
        host.wait_for_function(f"() => moves > {moves}")

    assert cells == 31
    assert sandboxes
    expect(tv.locator("#results")).to_contain_text("Anna wins!")
    expect(tv.locator(".credits")).to_contain_text("Vladimir Khil")
    # The pack's own pages ask for fonts from the web.
    party.errors[:] = [error for error in party.errors if "ERR_NAME_NOT_RESOLVED" not in error]
