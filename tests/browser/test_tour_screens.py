"""The TV, the host's screen and the phones, in every phase."""

import pytest

from tests.browser.tour import quiz
from tests.browser.tour.checks import faults_of
from tests.browser.tour.walk import Variant


@pytest.mark.parametrize("variant", [Variant("en", 3), Variant("ru", 40, long=True)], ids=str)
def test_every_phase_fits_and_is_accessible(browser, tmp_path, variant):
    faults = faults_of(browser, tmp_path, quiz, variant, with_axe=variant.language == "en")

    assert not faults, faults
