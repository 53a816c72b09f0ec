"""Whether the host has the next action and the answer in view, on a laptop and on a phone."""

from pathlib import Path

from tests.browser.party import LAPTOP, PHONE, SMALL_PHONE
from tests.browser.tour.walk import at_each_size

DETECTOR = Path(__file__).with_name("host_view.js").read_text(encoding="utf-8")


def host_view_faults_at(stop):
    if (page := stop.screens.get("host")) is None:
        return []
    faults = [
        f"{stop.name}, host, {size}: {fault}"
        for size in at_each_size(page, (LAPTOP, PHONE, SMALL_PHONE))
        for fault in page.evaluate(DETECTOR)
    ]
    page.set_viewport_size(LAPTOP)
    return faults
