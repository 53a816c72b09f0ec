"""The show's moments in a real browser. `scripts/film` shows how they move."""

from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.party import SMALL_TV, buzzer, record_commands

LIVELY = {"reduced_motion": "no-preference"}
# Notes each move that a script starts, with the element's box at its two ends.
NOTE_MOVES = """() => {
    window.moves = [];
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (...how) {
        const move = animate.apply(this, how);
        const [from, to] = [0, move.effect.getComputedTiming().endTime - 0.01].map((ms) => {
            move.currentTime = ms;
            const { x, y, width, height } = this.getBoundingClientRect();
            return { x: x + width / 2, y: y + height / 2, width };
        });
        move.currentTime = 0;
        moves.push({ what: this.id || this.className, from, to });
        return move;
    };
}"""
NOTE_THE_SCENE_AS_THE_LIGHT_STARTS = """() => new MutationObserver(() => {
    if (!document.getElementById("light").getAnimations().length) return;
    window.litBeside ??= document.querySelector(".spotlit").textContent.trim();
}).observe(document.body, { subtree: true, attributes: true })"""


def move_of(tv, what):
    find = "(what) => moves.find((one) => one.what.includes(what))"
    return tv.wait_for_function(find, arg=what).json_value()


def centre_of(element):
    box = element.bounding_box()
    return pytest.approx((box["x"] + box["width"] / 2, box["y"] + box["height"] / 2), abs=12)


def test_a_question_grows_from_its_cell_and_the_points_fly_to_the_score(party):
    party.gather("Anna", tv=True)
    tv = party.tv
    cell, score = centre_of(tv.locator("[data-cell='3.1']")), centre_of(tv.locator("#score-0"))
    tv.emulate_media(**LIVELY)
    tv.evaluate(NOTE_MOVES)

    party.open_cell(3, 1)
    grown = move_of(tv, "question")
    party.key("Space", then="Open")
    party.buzz("Anna")
    party.key("Equal", then="AnswerShown")
    flown = move_of(tv, "points")

    assert (grown["from"]["x"], grown["from"]["y"]) == cell
    assert grown["to"]["width"] > 5 * grown["from"]["width"]
    assert (flown["to"]["x"], flown["to"]["y"]) == score


def test_with_no_movement_the_light_the_spotlight_and_the_verdict_are_all_there(party):
    anna, _boris = party.gather("Anna", "Boris", tv=True)
    light, panel = party.tv.locator("#light"), party.tv.locator(".spotlit")
    party.open_cell(0, 0)
    expect(light).to_have_css("opacity", "0")

    party.key("Space", then="Open")
    expect(light).to_have_css("opacity", "1")
    opens_at = buzzer(anna, "go").get_attribute("data-opens-at")
    expect(party.tv.locator("#mood")).to_have_attribute("data-lit-at", opens_at)
    party.buzz("Anna")
    expect(panel).to_have_text("Anna")
    expect(light).to_have_css("opacity", "0")
    box = panel.bounding_box()
    assert box["width"] * box["height"] > 0.3 * SMALL_TV["width"] * SMALL_TV["height"]
    party.key("Minus", then="Open")

    expect(panel).to_have_text("✗ Wrong Anna −100")
    expect(panel.locator(".sags")).to_be_visible()
    expect(light).to_have_css("opacity", "1")
    assert party.tv.evaluate("document.getAnimations().map((one) => one.effect.target.id)") == [
        "light"
    ]


def test_the_light_is_set_going_before_the_tv_lays_a_miss_out(party):
    party.gather("Anna", "Boris", tv=True)
    party.open_cell(0, 0)
    party.key("Space", then="Open")
    party.buzz("Anna")
    expect(party.tv.locator(".spotlit.answers")).to_be_visible()
    party.tv.evaluate(NOTE_THE_SCENE_AS_THE_LIGHT_STARTS)

    party.key("Minus", then="Open")

    expect(party.tv.locator(".spotlit.wrong")).to_be_visible()
    assert party.tv.evaluate("litBeside") == "Anna"


def test_the_light_is_out_in_a_pause_and_keeps_to_the_clock_that_an_undo_has_moved(party):
    party.gather("Anna", tv=True)
    light = party.tv.locator("#light")
    party.open_cell(0, 0)
    party.key("Space", then="Open")
    expect(light).to_have_css("opacity", "1")
    party.press("p")
    expect(light).to_have_css("opacity", "0")
    party.press("p")
    expect(light).to_have_css("opacity", "1")
    party.host.locator("#show-answer").click()
    expect(light).to_have_css("opacity", "0")
    party.tv.wait_for_timeout(1500)

    undone_at = party.tv.evaluate("performance.now()")
    party.host.locator("#undo").click()

    expect(light).to_have_css("opacity", "1")
    assert light.evaluate("(one) => one.getAnimations()[0].startTime") > undone_at - 500


def test_a_quiet_guess_earns_an_award_and_a_picture_to_keep(party):
    _anna, boris = party.gather("Anna", "Boris", tv=True)
    party.open_cell(0, 0)
    party.key("Space", then="Open")
    party.buzz("Anna")

    boris.locator("#guess-field").fill("humpty dumpty")
    expect(boris.locator("#guess-field")).to_have_attribute("value", "humpty dumpty")
    party.key("Equal", then="AnswerShown")
    expect(boris.locator("#outcome")).to_contain_text("You knew it!")
    party.tool("jump_to_results", then="Results")
    expect(party.tv.locator("[data-award=knew_it]")).to_contain_text("Boris")
    expect(boris.locator(".own-award")).to_have_text("Knew it! 1 right guess")
    boris.locator("#keep-picture").tap()
    with boris.expect_download() as download:
        boris.locator("#keepsake a").tap()

    picture = Image.open(BytesIO(Path(download.value.path()).read_bytes())).convert("RGB")
    colour = boris.locator("#me").evaluate("e => getComputedStyle(e).backgroundColor")
    assert picture.size == (1080, 1350)
    assert f"rgb{picture.getpixel((110, 600))}" == colour
    assert len(picture.crop((320, 210, 760, 650)).getcolors(10**6)) > 50
    party.host.locator("#undo").click()
    expect(boris.locator("#keepsake")).to_be_hidden()


def test_the_space_in_a_guess_that_was_cut_short_is_no_press(party):
    _anna, boris = party.gather("Anna", "Boris")
    party.open_cell(0, 0)
    party.key("Space", then="Open")
    party.buzz("Anna")
    # Keys are dated by hand, so that a slow machine does not make the typing slow.
    boris.evaluate("""() => {
        window.now = 1e9;
        Object.defineProperty(KeyboardEvent.prototype, "timeStamp", { get: () => now });
    }""")
    boris.locator("#guess-field").press_sequentially("New")
    party.key("Minus", then="Open")
    buzzer(boris, "go")
    commands = record_commands(boris)

    boris.keyboard.type(" York")
    assert "press" not in [command["type"] for command in commands()]
    boris.evaluate("now += 1000")
    boris.keyboard.press("Space")

    party.phase("Answering")


def test_the_podium_goes_third_second_first_in_calm_mode_too_and_the_host_does_not_wait(party):
    party.gather("Anna", "Boris", "Vera", tv=True)
    for name, score in {"Anna": 300, "Boris": 200, "Vera": 100}.items():
        party.set_score(name, score)
    party.tool("jump_to_results", then="Results")

    for page, delays in [(party.tv, ["4.2s", "1.4s", "0.4s"]), (party.host, ["0s"] * 3)]:
        page.evaluate("document.documentElement.dataset.calm = 'on'")
        page.emulate_media(**LIVELY)
        expect(page.locator(".podium li")).to_have_count(3)
        for step, delay in zip(page.locator(".podium li").all(), delays, strict=True):
            expect(step).to_have_css("animation-delay", delay)
            expect(step).to_have_css("animation-name", "fade")


def test_a_waiting_phone_asks_for_no_frames_even_while_a_clock_runs(party):
    _anna, boris = party.gather("Anna", "Boris", answer_clock_ms=120)
    boris.emulate_media(**LIVELY)
    party.open_cell(0, 0)
    party.key("Space", then="Open")
    party.buzz("Anna")
    seconds = boris.locator("#seconds")
    expect(seconds).not_to_have_text("120")

    boris.evaluate("() => { asked = 0; requestAnimationFrame = () => asked++ }")
    for _ in range(2):
        expect(seconds).not_to_have_text(seconds.inner_text())

    assert boris.evaluate("[asked, document.getAnimations().length]") == [0, 0]
