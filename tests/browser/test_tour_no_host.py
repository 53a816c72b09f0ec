"""The screens of a game with no host."""

import pytest

from tests.browser.tour import no_host
from tests.browser.tour.checks import faults_of
from tests.browser.tour.walk import Variant


@pytest.mark.parametrize(
    "variant", [Variant("en", hosted=False), Variant("ru", long=True, hosted=False)], ids=str
)
def test_they_fit_and_are_accessible(browser, tmp_path, variant):
    faults = faults_of(browser, tmp_path, no_host, variant, with_axe=variant.language == "ru")

    assert not faults, faults
