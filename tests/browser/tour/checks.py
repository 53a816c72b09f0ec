"""What can be wrong with a page at a stop. Each check returns its complaints as text."""

from importlib.resources import files
from pathlib import Path
from urllib.parse import urlsplit

from tests.browser.tour.host_view import host_view_faults_at
from tests.browser.tour.walk import SETTLE, SIZES, at_each_size, tour_server, touring

DETECTORS = Path(__file__).with_name("layout.js").read_text(encoding="utf-8")
AXE = files("axe_playwright_python").joinpath("axe.min.js").read_text(encoding="utf-8")
# Frames hold a pack's own pages, which are not ours to judge.
RUN_AXE = """async () => {
    const options = { resultTypes: ["violations"], iframes: false, preload: false };
    const { violations } = await axe.run(document, options);
    return violations.flatMap(({ id, nodes }) => nodes
        .filter(({ impact }) => ["serious", "critical"].includes(impact))
        .slice(0, 3)
        .map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`));
}"""
TIDY = ("overlapping", "coveredButtons", "brokenWords")
PLAYING_PHONE = ("clipped", "scrolling", "smallTargets", *TIDY)
RULES = {
    "tv": ("clipped", "scrolling", *TIDY),
    "phone": PLAYING_PHONE,
    "rival": PLAYING_PHONE,
    "host": ("sideways", *TIDY),
    "page": ("sideways", *TIDY),
}
MOST_COMPLAINTS = 3


def layout_faults(page, rules):
    script = f"(rules) => {{ const all = {DETECTORS}; return rules.map((rule) => all[rule]()); }}"
    return [fault for found in page.evaluate(script, rules) for fault in found[:MOST_COMPLAINTS]]


def axe_faults(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(f"() => {{ {AXE}\n}}")
    page.evaluate(SETTLE)
    return [" ".join(fault.split()) for fault in page.evaluate(RUN_AXE)]


def foreign_requests(addresses, site):
    ours = urlsplit(site).netloc
    parts = map(urlsplit, addresses)
    return [one.geturl() for one in parts if one.netloc not in ("", ours)]


def layout_faults_at(stop):
    return [
        f"{stop.name}, {kind}, {size}: {fault}"
        for kind, page in stop.screens.items()
        for size in at_each_size(page, SIZES[kind])
        for fault in layout_faults(page, list(RULES[kind]))
    ]


def axe_faults_at(stop):
    return [
        f"{stop.name}, {kind}: {fault}"
        for kind, page in stop.screens.items()
        for fault in axe_faults(page)
    ]


def faults_of(browser, folder, evening, variant, *, with_axe):
    """Walks an evening. What axe finds does not depend on the language, so one walk asks it."""
    checks = (layout_faults_at, axe_faults_at if with_axe else host_view_faults_at)
    with tour_server(folder) as server, touring(browser, server, variant) as tour:
        faults = [one for stop in evening.stops(tour) for check in checks for one in check(stop)]
    assert "Traceback" not in server.output
    return "\n".join(faults + tour.party.errors + foreign_requests(tour.requests, tour.party.url))
