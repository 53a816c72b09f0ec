"""Every scene of Preferans, drawn into a real table's pages at each size."""

import os
from pathlib import Path

import pytest

from tests.browser.party import LAPTOP, SMALL_PHONE
from tests.browser.table import Table
from tests.browser.tour.checks import TIDY, axe_faults, layout_faults
from tests.rooms.preferans_scenes import SEATS, drawn, scenes

SIZES = [{"width": 360, "height": 640}, SMALL_PHONE, {"width": 640, "height": 320}, LAPTOP]
PAINT = """async (parts) => {
    const page = document.querySelector("script[src*='tables/']").src;
    const { paint } = await import(new URL("../paint.js", page));
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    paint(parts, { whole: false });
    await document.fonts.ready;
    dispatchEvent(new Event("resize"));
}"""
OUTSIDE_THE_FELT = """() => [
    ...document.querySelectorAll(".pf-seat, .pf-centre > *"),
].filter((one) => {
    const [box, felt] = [one, one.closest(".pf-felt")].map((it) => it.getBoundingClientRect());
    const near = document.querySelector(".pf-layout, .pf-seat[data-place=near]");
    const floor = one.dataset.place === "near" ? felt.bottom : near.getBoundingClientRect().top;
    return box.top < felt.top - 2 || box.bottom > floor + 6;
}).map((one) => `${one.id || one.className} does not fit the felt`)"""


def faults_of(page, label, rules):
    """Set SCREENSHOTS to a folder to look at each scene."""
    size = page.viewport_size
    label = f"{size['width']}x{size['height']}-{label}"
    if folder := os.environ.get("SCREENSHOTS"):
        page.screenshot(path=Path(folder) / f"{label}.png")
    faults = layout_faults(page, [*rules, *TIDY]) + page.evaluate(OUTSIDE_THE_FELT)
    return [f"{label}: {fault}" for fault in faults]


@pytest.mark.parametrize("language", ["ru", "en"])
def test_every_scene_fits_a_phone_a_laptop_and_the_tv(party, language):
    party.locale = language
    table = Table(party, "preferans")
    phone = table.open("Аня")
    tv = table.switch_on_tv()
    faults = []

    for name, pool in scenes().items():
        stage = pool.table
        waiting = stage.claim.waiting[0] if stage.claim else SEATS[0]
        parts = drawn(pool, waiting if stage.mover is None else stage.mover, language)
        # A deal's entries scroll on a phone when there are many.
        rules = ["sideways", "smallTargets", *([] if stage.result else ["clipped"])]
        for size in SIZES:
            phone.set_viewport_size(size)
            phone.evaluate(PAINT, parts)
            faults += faults_of(phone, f"{language}-{name}", rules)
        if name in ("discarding", "open_play", "played_out", "closed"):
            faults += axe_faults(phone)
        tv.evaluate(PAINT, drawn(pool, "tv", language, "tv"))
        faults += faults_of(tv, f"{language}-{name}", ["clipped", "scrolling"])

    for name, dialog in [
        ("first_call", "bids"),
        ("closed_play", "claims"),
        ("stalingrad", "last-trick"),
        ("late", "sheet"),
    ]:
        pool = scenes()[name]
        for size in SIZES[:-1]:
            phone.set_viewport_size(size)
            phone.evaluate(PAINT, drawn(pool, pool.table.mover or SEATS[0], language))
            phone.locator(f"#pf-open-{dialog}").tap()
            faults += faults_of(phone, f"{language}-dialog-{dialog}", ["sideways", "smallTargets"])
        faults += axe_faults(phone)

    assert not faults, "\n".join(faults)
