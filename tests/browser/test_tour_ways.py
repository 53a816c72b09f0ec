"""The screens that the other ways to play add, for a crowd."""

import pytest

from tests.browser.tour import ways
from tests.browser.tour.checks import faults_of
from tests.browser.tour.walk import Variant


@pytest.mark.parametrize("variant", [Variant("en", 40), Variant("ru", 24, long=True)], ids=str)
def test_they_fit_and_are_accessible(browser, tmp_path, variant):
    faults = faults_of(browser, tmp_path, ways, variant, with_axe=variant.language == "ru")

    assert not faults, faults
