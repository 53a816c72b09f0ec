"""The benchmark judges by the machine's clock, and can still drive the page's scripts."""

import shutil

import pytest

from tests.benchmarks.fairness.playing import Case, play
from tests.benchmarks.fairness.scoring import fastest_share, light_figures

LATE_LIGHT = {"tv": 100, "lights": [100, 140], "fingers": [350, 360], "winner": 1}


def test_a_late_light_that_wins_is_fair_only_if_its_owner_was_watching_it():
    assert fastest_share([LATE_LIGHT], "own_phone") == 1
    assert fastest_share([LATE_LIGHT], "shared_cue") == 0
    assert light_figures([LATE_LIGHT] * 2)["light_spread_p99_ms"] == 40


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js")
def test_every_mode_is_played_to_a_winner(tmp_path):
    sizes = {Case("home", "own_phone", mode): (1, 2) for mode in ("ours", "arrival", "stamp")}

    played, _lateness = play(tmp_path, sizes)

    races = [race for case in sizes for race in played[case]]
    assert len(races) == 6
    for race in races:
        assert race["lights"][race["winner"]] < race["fingers"][race["winner"]]
