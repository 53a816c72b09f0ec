"""A class in teams, and a player with no TV, on every screen."""

import pytest

from tests.browser.tour import groups
from tests.browser.tour.checks import faults_of
from tests.browser.tour.walk import Variant


@pytest.mark.parametrize(
    "variant", [Variant("en", 8), Variant("ru", groups.CLASS, long=True)], ids=str
)
def test_teams_and_a_phone_s_own_tv_fit_and_are_accessible(browser, tmp_path, variant):
    faults = faults_of(browser, tmp_path, groups, variant, with_axe=variant.language == "ru")

    assert not faults, faults
