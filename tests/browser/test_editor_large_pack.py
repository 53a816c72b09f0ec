import pytest
from playwright.sync_api import expect

from tests.benchmarks.bench_editor import add_pack

ROUNDS = 40


@pytest.fixture
def editor(party, server):
    page = party.sign_in()
    page.goto(f"{party.url}/editor/packs/{add_pack(server, (ROUNDS, 6, 5))['pack']}")
    return page


def test_far_round_is_found_moved_and_checked(editor):
    editor.get_by_label("Go to round").fill("30")
    editor.keyboard.press("Enter")
    expect(editor.locator(".theme-tile").first).to_have_text("Theme 30.1")
    editor.wait_for_load_state()

    editor.locator("#rounds [aria-current]").press("Alt+ArrowRight")

    expect(editor.locator("#round-finder")).to_contain_text(f"Round 31 of {ROUNDS}")
    expect(editor.locator("#check")).to_contain_text("No errors here.")

    editor.locator(".tiles .tile").first.click()
    editor.locator("#answer [name=right]").fill("")

    problem = "Round 31 · Theme 30.1 · 100: The answer is empty."
    expect(editor.locator("#check")).to_contain_text(problem)
    editor.get_by_role("link", name="Check the whole pack").click()
    expect(editor.locator("#hand")).to_contain_text(problem, timeout=60_000)
