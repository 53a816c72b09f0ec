"""The benchmark judges by the machine's clock, and can still drive the page's scripts."""

import shutil

import pytest

from tests.benchmarks.fairness.plans import NETWORKS, plan_room
from tests.benchmarks.fairness.playing import Case, play
from tests.benchmarks.fairness.scoring import fastest_share, light_figures

LATE_LIGHT = {"tv": 100, "lights": [100, 140], "fingers": [350, 360], "winner": 1}


def test_a_late_light_that_wins_is_fair_only_if_its_owner_was_watching_it():
    assert fastest_share([LATE_LIGHT], "own_phone") == 1
    assert fastest_share([LATE_LIGHT], "shared_cue") == 0
    assert light_figures([LATE_LIGHT] * 2)["light_spread_p99_ms"] == 40


def test_rooms_have_as_many_close_races_as_chance_gives():
    """Of six fingers at 280 ± 50 ms, the first two are within 2 ms in 5% of races."""
    rooms = [plan_room(NETWORKS["home"], number, 40) for number in range(10)]

    races = [sorted(race) for room in rooms for race in room["reactions_ms"]]

    assert len(races) == 400
    assert sum(race[1] - race[0] < 2 for race in races) == pytest.approx(20, abs=3)


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js")
def test_every_mode_is_played_to_a_winner(tmp_path):
    sizes = {Case("home", "own_phone", mode): (1, 2) for mode in ("ours", "arrival", "stamp")}

    played, _lateness = play(tmp_path, sizes)

    races = [race for case in sizes for race in played[case]]
    assert len(races) == 6
    for race in races:
        assert race["lights"][race["winner"]] < race["fingers"][race["winner"]]
