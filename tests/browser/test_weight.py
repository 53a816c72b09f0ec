"""What joining costs a phone, counted on the wire."""

import pytest

from tests.browser.visits import NAMES, weigh_visits


@pytest.mark.parametrize("locale", NAMES)
def test_phone_loads_200_kb_at_most_and_under_20_kb_the_second_time(party, locale):
    first, second = weigh_visits(party, locale)

    assert any(path.endswith(".woff2") for path in first)
    assert f"/ws/join/{party.code}" in second
    assert sum(first.values()) <= 200_000, first
    assert sum(second.values()) < 20_000, second
    assert [path for path in second if path in first and path.startswith("/static/")] == []
