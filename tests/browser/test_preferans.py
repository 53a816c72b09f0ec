import json
import sqlite3
from contextlib import closing

import msgspec
import pytest
from playwright.sync_api import expect

from games.engine.preferans import actions as a
from games.engine.preferans.bids import SIX_SPADES
from tests.browser.party import expect_connection
from tests.browser.table import Table
from tests.rooms.preferans_scenes import Pool

PHONE = {"width": 360, "height": 640}
DUE = "#outcome, #pf-next-deal, #pf-pass, #pf-open, #pf-accept, .pf-card[data-move]"
MOST_MOVES = 300
# A reaction is gone in seconds, which a slow test could miss.
NOTE_REACTION = """layer => new MutationObserver(() => {
    const y = parseFloat(layer.firstElementChild?.style.getPropertyValue("--y"));
    const seat = document.querySelector(".pf-seat[data-place=near]");
    const { top, bottom } = seat.getBoundingClientRect();
    layer.dataset.over ??= top < y && y < bottom ? "near" : "elsewhere";
}).observe(layer, { childList: true })"""
NOTE_WHETHER_ACCEPT_IS_LIVE = """() => new MutationObserver(() => {
    const button = document.getElementById("pf-accept");
    const { dataset } = document.documentElement;
    if (button) dataset.accept ??= getComputedStyle(button).pointerEvents;
}).observe(document.body, { subtree: true, childList: true })"""


def sit_with_two_bots(party):
    table = Table(party, "preferans")
    phone = table.open("Anna", PHONE)
    phone.locator("#table-options summary").tap()
    phone.locator("#pf-exit").select_option("7-8-9")
    expect(phone.locator("#pf-prices [selected]")).to_have_attribute("value", "1-2-4")
    phone.locator("#pf-prices").select_option("1-2-2")
    expect(phone.locator("#pf-prices [selected]")).to_have_attribute("value", "1-2-2")
    expect(phone.locator("#pf-exit")).to_have_value("7-8-9")
    phone.locator("[name=size]").select_option("10")
    expect(phone.locator("[name=size] [selected]")).to_have_text("10")
    table.add_bot("amateur")
    table.add_bot("pro")
    phone.locator("#start").tap()
    expect(phone.locator("#pf-cards .pf-card")).to_have_count(10)
    expect(phone.locator(".pf-target")).to_have_text("10")
    return table, phone


def test_choosing_an_exit_sets_the_prices_that_go_with_it(party):
    phone = Table(party, "preferans").open("Anna", PHONE)
    phone.locator("#table-options summary").tap()

    for way_out, prices in [("7-8-9", "1-2-4"), ("6", "1-1-1"), ("7-8-8", "1-2-4"), ("7", "1-2-2")]:
        phone.locator("#pf-exit").select_option(way_out)
        expect(phone.locator("#pf-prices [selected]")).to_have_attribute("value", prices)


def restart(table, arrange=None):
    """Kills the server. `arrange` takes the person's seat and all seats, and returns a `Pool`."""
    party, phone = table.party, table.owner
    own = int(phone.locator(".pf-seat[data-place=near]").get_attribute("data-sender"))
    seats = tuple(int(one.get_attribute("data-sender")) for one in phone.locator(".pf-seat").all())
    party.kill_server()
    expect(phone.locator(".when-offline")).to_be_visible()
    if arrange:
        with closing(sqlite3.connect(party.server.data_dir / "jeopardy.sqlite3")) as base, base:
            found = base.execute("SELECT snapshot FROM rooms_room WHERE code = ?", [table.code])
            snapshot = json.loads(found.fetchone()[0])
            snapshot["state"] = msgspec.to_builtins(arrange(own, seats).state)
            saved = [json.dumps(snapshot), table.code]
            base.execute("UPDATE rooms_room SET snapshot = ? WHERE code = ?", saved)
    party.server.start()
    expect_connection(phone, "online")


def late_with_the_talon(own, seats):
    pool = Pool(seats, size=10).until_pools_lack(2)
    while pool.table.mover != own:
        pool.then(a.Pass())
    pool.then(a.MakeBid(SIX_SPADES))
    while pool.table.phase == "bidding":
        pool.then(a.Pass())
    return pool


def discard_and_declare(phone):
    for card in phone.locator("#pf-cards .pf-card").all()[-2:]:
        expect(phone.locator("#pf-open-contracts")).to_be_disabled()
        card.tap()
    phone.locator("#pf-open-contracts").tap()
    phone.locator("#pf-contracts [data-choice]").first.tap()
    phone.locator("#pf-contracts [data-sends]").tap()
    expect(phone.locator("#pf-cards .pf-card")).to_have_count(10)


def play_a_card(phone):
    card = phone.locator("#" + phone.locator(".pf-card[data-move]").first.get_attribute("id"))
    card.tap()
    expect(card).to_have_attribute("aria-pressed", "true")
    card.tap()
    expect(card).to_have_count(0)


def make_a_move(phone):
    """Passes whenever it may, so that the bots' contracts close the pool."""
    due = phone.locator(DUE).first
    due.wait_for(timeout=90_000)
    if due.get_attribute("data-card"):
        play_a_card(phone)
    elif due.get_attribute("id") != "outcome":
        before = phone.locator(".latest .entry").first.get_attribute("data-line")
        due.tap()
        expect(phone.locator(".latest .entry").first).not_to_have_attribute("data-line", before)


def test_a_person_and_two_bots_close_a_pool_through_a_restart(party):
    table, phone = sit_with_two_bots(party)
    restart(table, late_with_the_talon)
    discard_and_declare(phone)
    discard = phone.locator("#pf-discard").text_content()

    restart(table)
    expect(phone.locator("#pf-discard")).to_have_text(discard)
    phone.locator("#open-chat").tap()
    phone.locator("#flashes").evaluate(NOTE_REACTION)
    phone.get_by_role("button", name="🔥").tap()
    expect(phone.locator("#flashes")).to_have_attribute("data-over", "near")
    phone.keyboard.press("Escape")
    for _ in range(MOST_MOVES):
        if phone.locator("#outcome").count():
            break
        make_a_move(phone)

    expect(phone.locator("#pf-terms")).to_have_text("The pool is closed")
    results = phone.locator("#pf-settlement tfoot td").all_text_contents()
    assert sum(float(one.replace("−", "-")) for one in results) == pytest.approx(0, abs=0.015)
    phone.locator("#pf-open-sheet").tap()
    expect(phone.locator("[data-cell=pool] b")).to_have_text(["10", "10", "10"])
    expect(phone.locator(".pf-owner .pf-balance")).to_have_text(results)
    expect(phone.locator(".pf-owner[data-place=near] .tag")).to_have_text("Anna")


def from_the_eldest(table, deal):
    phones = list(table.phones.values())
    for phone in phones:
        expect(phone.locator("#pf-table")).to_have_attribute("data-deal", str(deal))
    eldest = next(n for n, phone in enumerate(phones) if phone.locator("#pf-pass").count())
    return phones[eldest:] + phones[:eldest]


def tap(phone, *selectors):
    for selector in selectors:
        phone.locator(selector).tap()


def test_a_late_tap_and_a_double_click_make_no_move_of_their_own(party):
    table = Table(party, "preferans")
    table.open("Anna", PHONE)
    table.sit("Boris", PHONE)
    table.sit("Vera", PHONE)
    tap(table.owner, "#start")
    declarer, first, second = from_the_eldest(table, 1)
    tap(declarer, "#pf-bid")
    for phone in (first, second):
        tap(phone, "#pf-pass")
    expect(declarer.locator("#pf-cards .pf-card")).to_have_count(12)
    discard_and_declare(declarer)
    tap(first, "#pf-whist")
    tap(second, "#pf-pass")
    tap(first, "#pf-open")
    play_a_card(declarer)

    first.locator(".pf-card[data-move]").first.click()
    partners = first.locator("[data-partner] .pf-card[data-move]").first
    partners.dispatch_event("click", {"detail": 2})
    second.evaluate(NOTE_WHETHER_ACCEPT_IS_LIVE)
    tap(first, "#pf-open-claims", "#pf-claims [data-choice] >> nth=0", "#pf-claims [data-sends]")

    expect(second.locator("html")).to_have_attribute("data-accept", "none")
    expect(second.locator("#pf-trick li")).to_have_count(2)
    expect(first.locator(".pf-seat[aria-current]")).to_have_count(2)
    tap(second, "#pf-accept")
    expect(first.locator(".pf-seat[aria-current]")).to_have_count(1)


def test_a_new_pool_does_not_take_the_sheet_from_its_reader(party):
    table = Table(party, "preferans")
    reader = table.open("Anna", PHONE)
    other = table.sit("Boris", PHONE)
    table.add_bot("novice")
    tap(reader, "#start")
    restart(table, lambda own, seats: Pool(seats, size=10).until_pools_lack(0))
    expect(reader.locator("#outcome")).to_be_visible()
    tap(reader, "#pf-open-sheet")

    tap(other, "#rematch")

    expect(reader.locator("#others-wait")).to_be_attached()
    expect(reader.locator("#pf-sheet[open] [data-cell=pool] b")).to_have_text(["10"] * 3)


def test_three_people_take_the_rest_give_up_and_settle_a_misere_by_a_claim(party):
    table = Table(party, "preferans")
    table.open("Anna", PHONE)
    table.sit("Boris", PHONE)
    table.sit("Vera", PHONE)
    tap(table.owner, "#start")

    phones = from_the_eldest(table, 1)
    for phone in phones:
        tap(phone, "#pf-pass")
    tap(phones[1], "#pf-open-rest", "#pf-rest [data-move]")
    expect(phones[0].locator("#pf-result")).to_contain_text("10 tricks above the fewest × 1 = 10")
    tap(phones[0], "#pf-next-deal")

    declarer, first, second = from_the_eldest(table, 2)
    tap(declarer, "#pf-bid")
    for phone in (first, second):
        tap(phone, "#pf-pass")
    tap(declarer, "#pf-open-give-up", "#pf-give-up [data-move]")
    expect(first.locator("#pf-result")).to_contain_text("giving up: 3 tricks × 2 = 6")
    tap(first, "#pf-next-deal")

    declarer, catcher, partner = from_the_eldest(table, 3)
    tap(declarer, "#pf-open-bids", "#pf-misere", "#pf-bids [data-sends]")
    for phone in (catcher, partner):
        tap(phone, "#pf-pass")
    expect(declarer.locator("#pf-cards .pf-card")).to_have_count(12)
    tap(declarer, "#pf-cards .pf-card >> nth=0", "#pf-cards .pf-card >> nth=1", "#pf-declare")
    tap(catcher, "#pf-catch")
    for phone in (declarer, catcher, catcher):
        play_a_card(phone)
    expect(declarer.locator("#pf-trick li")).to_have_count(3)
    expect(declarer.locator("#pf-layout s")).to_have_count(1)

    claim = ("#pf-open-claims", "#pf-offer-2", "#pf-claims [data-sends]")
    for phone, answer in ((declarer, "#pf-withdraw"), (partner, "#pf-reject")):
        tap(declarer, *claim)
        expect(partner.locator("#pf-claim")).to_contain_text("down 2")
        tap(phone, answer)
        expect(partner.locator("#pf-claim")).to_have_count(0)
    tap(declarer, *claim)
    for phone in (catcher, partner):
        tap(phone, "#pf-accept")
    expect(declarer.locator("#pf-result")).to_contain_text("misère: 2 tricks × 10 = 20")

    desk = table.administer()
    desk.locator("#pf-open-sheet").click()
    expect(desk.locator("#pf-drawing mark")).to_have_count(1)
