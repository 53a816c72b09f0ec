"""Text is fitted again whenever its font or its box changes."""

import re

from playwright.sync_api import expect

from tests.browser.party import LAPTOP

# Safari has the event's name and never fires it, and settles `ready` only once.
LIKE_SAFARI = """
document.fonts.addEventListener = () => {};
Object.defineProperty(document.fonts, "ready", { value: Promise.resolve() });
"""


def test_text_is_fitted_again_when_its_font_arrives_unannounced(party):
    page, fonts = party.device(LAPTOP), []
    page.add_init_script(LIKE_SAFARI)
    page.route("**/*.woff2", lambda route: fonts.append(route))
    with page.expect_request("**/*.woff2"):
        page.goto(f"{party.url}/style", wait_until="domcontentloaded")
    scores = page.locator("#scores")
    expect(scores).to_have_attribute("style", re.compile("--fit: 1;"))
    scores.evaluate("box => box.style.setProperty('--fit', 0.5)")

    for font in list(fonts):
        font.continue_()

    expect(scores).to_have_attribute("style", re.compile("--fit: 1;"))


def test_a_scene_follows_its_stage_though_the_window_keeps_its_size(party):
    page = party.device(LAPTOP)
    page.goto(f"{party.url}/style")

    page.locator("#sample-stage").evaluate("stage => stage.style.width = '500px'")

    expect(page.locator("#sample-stage")).to_have_attribute("style", re.compile("--unit: 5px"))
