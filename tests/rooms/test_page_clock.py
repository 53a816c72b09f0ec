"""The page's own clock.js, given pings under Node."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

CLOCK = Path(__file__).parents[2] / "static/js/clock.js"
FEED = f"""
import {{ Clock }} from {json.dumps(CLOCK.as_uri())};
const clock = new Clock();
for (const [ping, at] of JSON.parse(process.argv[1])) clock.sample(ping, at);
console.log(clock.offset);
"""
OFFSET_MS = 7_000_000
HOUR_MS = 3_600_000

pytestmark = pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js")


def error_after(*exchanges):
    """Each is its delays down and up, and how far the page's clock has fallen behind by then."""
    pings, last_pong = [], {}
    for n, (down_ms, up_ms, lost_ms) in enumerate(exchanges, 1):
        now = OFFSET_MS + 2000 * n
        pings.append([{"n": n, "now": now, **last_pong}, now + down_ms - OFFSET_MS - lost_ms])
        last_pong = {"pong": n, "pong_at": now + down_ms + up_ms}
    command = ["node", "--input-type=module", "-e", FEED, json.dumps(pings)]
    return float(subprocess.check_output(command)) - OFFSET_MS - lost_ms


def test_the_first_ping_gives_a_clock_that_is_never_ahead():
    assert error_after((12, 5, 0)) == -12


def test_the_quickest_ways_down_and_up_need_not_be_of_one_exchange():
    assert error_after((5, 90, 0), (70, 5, 0), (40, 40, 0)) == pytest.approx(0, abs=0.01)


def test_an_uneven_route_costs_half_of_the_difference():
    assert error_after(*[(4, 20, 0)] * 3) == 8


def test_old_exchanges_are_forgotten():
    assert error_after((5, 5, 0), *[(30, 30, 10)] * 150) == 0


@pytest.mark.parametrize("drift", [50e-6, -50e-6, 150e-6, -400e-6])
def test_a_clock_that_drifts_is_followed(drift):
    exchanges = [(5, 5, drift * 2000 * n) for n in range(150)]

    assert abs(error_after(*exchanges)) < 0.25


def test_a_spell_of_slow_downloads_is_not_taken_for_drift():
    assert abs(error_after(*[(5, 5, 0)] * 60, *[(400, 5, 0)] * 15)) < 0.5


@pytest.mark.parametrize("dozing_pings", [30, 60, 100])
def test_wifi_that_begins_to_save_power_is_not_taken_for_drift(dozing_pings):
    waiting_for_a_beacon = [(4 + 37 * n % 102, 4, 0) for n in range(1, dozing_pings)]

    assert abs(error_after(*[(4, 4, 0)] * 10, *waiting_for_a_beacon)) < 3


@pytest.mark.parametrize("lost_ms", [HOUR_MS, -HOUR_MS, 30, -30])
def test_a_clock_that_has_jumped_is_right_again_after_one_exchange(lost_ms):
    assert error_after(*[(5, 5, 0)] * 5, *[(5, 5, lost_ms)] * 2) == 0


@pytest.mark.parametrize("pings_since", [20, 90])
@pytest.mark.parametrize(("held", "lost_ms"), [((104, 4), 20), ((4, 104), -20)])
def test_a_jump_that_slow_exchanges_hid_is_not_taken_for_drift(held, lost_ms, pings_since):
    hidden = [*[(4, 4, 0)] * 150, *[(*held, lost_ms)] * 10]

    assert abs(error_after(*hidden, *[(4, 4, lost_ms)] * pings_since)) < 1
