"""Every page that is not a live screen, and the detectors that the tours rely on."""

import pytest

from tests.browser.party import PHONE
from tests.browser.tour import pages
from tests.browser.tour.checks import (
    axe_faults,
    axe_faults_at,
    foreign_requests,
    layout_faults,
    layout_faults_at,
)
from tests.browser.tour.host_view import DETECTOR as HOST_VIEW
from tests.browser.tour.walk import Variant, tour_server, touring

EVERY_RULE = ["clipped", "scrolling", "smallTargets"]
WORDS = "Several words that need some room"


def test_every_page_fits_and_is_accessible(browser, tmp_path):
    checks = (axe_faults_at, layout_faults_at)
    with tour_server(tmp_path) as server, touring(browser, server, Variant("ru", 3, True)) as tour:
        faults = [fault for stop in pages.stops(tour) for check in checks for fault in check(stop)]

    faults += tour.party.errors + foreign_requests(tour.requests, tour.party.url)
    assert not faults, "\n".join(faults)
    assert "Traceback" not in server.output


@pytest.fixture(scope="module")
def show(browser):
    page = browser.new_page(viewport=PHONE)

    def show(body):
        page.set_content(f"<!doctype html><html lang=en><title>Test</title><body>{body}")
        return page

    yield show
    page.close()


@pytest.mark.parametrize(
    ("body", "complaint"),
    [
        (f"<p style='width:50px;overflow:hidden;white-space:nowrap'>{WORDS}", "p is cut by p"),
        (f"<div style='width:90px;height:20px;overflow:clip'><p>{WORDS}", "p is cut by div"),
        (f"<p class=card style='width:90px;height:20px'>{WORDS}", "p.card is cut by p.card"),
        (f"<p style='position:fixed;left:-40px'>{WORDS}", "p is cut by the screen"),
        ("<div style='height:2000px'>", "the page scrolls:"),
        ("<div style='width:2000px;height:9px'>", "the page scrolls sideways"),
        ("<div style='height:50px;overflow:auto'><hr style='height:99px'>", "div scrolls"),
        ("<button style='width:99px;height:43px'>Go", "button is a small target"),
    ],
)
def test_a_planted_layout_fault_is_found(show, body, complaint):
    (fault,) = layout_faults(show(body), EVERY_RULE)

    assert fault.startswith(complaint)


@pytest.mark.parametrize(("top", "faults"), [(0, 0), (2000, 2)])
def test_a_hosts_button_and_answer_below_the_fold_are_found(show, top, faults):
    guard = "<style>[data-fresh] { pointer-events: none !important }</style>"
    controls = (
        "<p class=key-answer style='line-height:1.3'>Owl</p><button data-key=next data-fresh>Go"
    )
    page = show(f"{guard}<div id=controls style='margin-top:{top}px'>{controls}")

    assert len(page.evaluate(HOST_VIEW)) == faults


def test_an_ellipsis_is_no_fault(show):
    style = "width:50px;overflow:hidden;white-space:nowrap;text-overflow:ellipsis"

    assert layout_faults(show(f"<p style='{style}'>{WORDS}"), EVERY_RULE) == []


def test_axe_finds_pale_text_and_a_nameless_button(show):
    faults = axe_faults(show(f"<p style='color:#ccc'>{WORDS}</p><button></button>"))

    assert [fault.split()[0] for fault in faults] == ["button-name", "color-contrast"]


def test_only_another_host_counts_as_foreign():
    addresses = ["ws://party.local:80/ws", "data:,", "https://fonts.example/a.css"]

    assert foreign_requests(addresses, "http://party.local:80") == addresses[-1:]
