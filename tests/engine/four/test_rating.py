import pytest

from games.engine.four import rating
from games.engine.four.rating import BOT_RATINGS


def changes(own, opponent):
    return tuple(rating.change(own, opponent, result) for result in ("win", "draw", "loss"))


@pytest.mark.parametrize(
    ("own", "level"), [(900, "easy"), (1400, "medium"), (1900, "hard"), (2400, "perfect")]
)
def test_each_bot_is_an_even_match_at_its_own_rating(own, level):
    assert changes(own, BOT_RATINGS[level]) == (12, 0, -12)


def test_two_newcomers_play_for_twelve_points():
    assert changes(0, 0) == (12, 0, -12)


@pytest.mark.parametrize("level", BOT_RATINGS)
def test_a_newcomer_has_nothing_to_lose_to_any_bot(level):
    assert changes(0, BOT_RATINGS[level]) == (24, 12, 0)


@pytest.mark.parametrize(
    ("level", "expected"), [("easy", (9, -3, -15)), ("medium", (22, 10, -2)), ("hard", (24, 12, 0))]
)
def test_at_a_thousand_the_level_matters(level, expected):
    assert changes(1000, BOT_RATINGS[level]) == expected


def test_levels_pay_differently_only_from_about_230():
    def all_pay_alike(own):
        return len({changes(own, bot) for bot in BOT_RATINGS.values()}) == 1

    assert all(map(all_pay_alike, range(232)))
    assert not all_pay_alike(232)


@pytest.mark.parametrize(
    ("value", "rounded"),
    [(0.5, 1), (2.5, 3), (2.49, 2), (-0.5, 0), (-1.5, -1), (-2.5, -2), (-2.51, -3)],
)
def test_a_half_rounds_up_on_both_sides_of_zero(value, rounded):
    assert rating.half_up(value) == rounded


def test_only_the_gap_matters_so_there_is_no_floor():
    assert changes(-500, -600) == changes(1000, 900)


def test_no_gap_is_too_wide():
    assert changes(-(10**9), 10**9) == (24, 12, 0)
    assert changes(10**9, -(10**9)) == (0, -12, -24)
