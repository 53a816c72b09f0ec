from typing import NamedTuple

import pytest
from playwright.sync_api import expect

from tests.browser.table import Table


class Move(NamedTuple):
    """`turn` is on the phone of whoever must move, and `line` matches the move in the log."""

    turn: str
    taps: list[str]
    line: str


MOVES = {
    "stack-tac-toe": Move("#pile-3:not(.ghost)", ["#pile-3", ".stt-cell.open"], "Anna takes"),
    "four": Move("#column-4.open", ["#column-4.open"], "Anna plays column 4"),
    "kittens": Move("#kit-draw:enabled", ["#kit-draw"], "Anna (draws|defuses)"),
    "preferans": Move("#pf-pass", ["#pf-pass"], "Anna passes"),
}
NEWEST_LINE = "Number(document.querySelector('.latest .entry').dataset.line)"


def deal_with_bots(phone):
    for chairs in (2, 3):
        phone.tap("#add-bots [data-command]")
        phone.wait_until(f"document.querySelectorAll('.chair:not(.ghost)').length === {chairs}")
    phone.tap("#start")


def deal_with_boris(party, phone, game):
    """He is no bot, since one might open with a card that takes Anna's turn away."""
    boris = Table(party, game).sit("Boris")
    phone.see("#chairs", "Boris")
    phone.tap("#ready")
    boris.locator("#ready").tap()
    expect(boris.locator("#me")).to_have_attribute("data-playing", "")
    phone.see("#me[data-playing]")
    if not phone.evaluate(f"!!document.querySelector('{MOVES[game].turn}')"):
        for control in MOVES[game].taps:
            boris.locator(control).first.tap()


@pytest.mark.parametrize("game", MOVES)
def test_a_table_opens_and_takes_a_move(party, tv, phone, game):
    phone.open(f"{party.url}/tables/{game}/new")
    phone.fill("#name", "Anna")
    phone.tap("form.card > button")
    phone.see("#me .name", "Anna")
    party.code = phone.see("[data-code]").get_attribute("data-code")
    tv.open(f"{party.url}/board/{party.code}")
    tv.see(".table-stage", "Anna")
    if game == "preferans":
        deal_with_bots(phone)
    else:
        deal_with_boris(party, phone, game)

    phone.see(MOVES[game].turn)
    for control in MOVES[game].taps:
        phone.tap(control)

    phone.tap("#open-chat")
    phone.see("#chat[open]", MOVES[game].line)
    line = phone.evaluate(f"""[...document.querySelectorAll("#chat .entry")]
        .find((entry) => /{MOVES[game].line}/.test(entry.textContent)).dataset.line""")
    phone.tap("#close-chat")
    # The TV shows only the newest lines, and bots may have added theirs since.
    tv.wait_until(f"{NEWEST_LINE} >= {line}")
    for screen in (tv, phone):
        screen.photograph(game)
