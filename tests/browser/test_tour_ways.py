"""The screens that the other ways to play add, for a crowd with long texts."""

from tests.browser.tour import ways
from tests.browser.tour.checks import axe_faults_at, layout_faults_at
from tests.browser.tour.walk import Variant, tour_server, touring


def test_they_fit_and_are_accessible(browser, tmp_path):
    variant, checks = Variant("ru", 24, long=True), (layout_faults_at, axe_faults_at)

    with tour_server(tmp_path) as server, touring(browser, server, variant) as tour:
        faults = [fault for stop in ways.stops(tour) for check in checks for fault in check(stop)]

    assert not faults + tour.party.errors, "\n".join(faults + tour.party.errors)
    assert "Traceback" not in server.output
