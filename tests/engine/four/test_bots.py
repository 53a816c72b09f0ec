from collections import Counter
from random import Random

import pytest

from games import selfplay
from games.engine.core import Context, Result
from games.engine.four import bots, exact
from games.engine.four.game import GAME
from games.engine.four.position import parse
from games.engine.four.search import WIN, Search, best_columns, leaf
from games.engine.four.state import State
from games.engine.four.views import view

PLENTY = 10**7


def plain_value(position, depth):
    if position.winner:
        return len(position.moves) - WIN
    if position.over:
        return 0
    if not depth:
        return leaf(position.mine, position.filled)
    return max(-plain_value(position.after(one), depth - 1) for one in position.open_columns)


def unfinished_position(rng, discs):
    position = parse("")
    for _ in range(discs):
        following = [position.after(column) for column in position.open_columns]
        position = rng.choice([one for one in following if not one.over] or [position])
    return position


@pytest.mark.parametrize(("moves", "value"), [("4", -3), ("41", 3), ("11223", -5), ("112237", 4)])
def test_leaf_counts_centre_discs_and_winning_cells(moves, value):
    position = parse(moves)

    assert leaf(position.mine, position.filled) == value


@pytest.mark.parametrize(("discs", "depth"), [(2, 1), (5, 2), (8, 3), (12, 4), (32, 6), (38, 6)])
def test_pruned_search_finds_the_same_columns_as_a_full_one(discs, depth):
    for seed in range(6):
        position = unfinished_position(Random(seed), discs)
        values = {
            one: -plain_value(position.after(one), depth - 1) for one in position.open_columns
        }

        best = {column for column in values if values[column] == max(values.values())}
        assert set(best_columns(position, depth, PLENTY)) == best, position.moves


def test_search_out_of_nodes_keeps_the_last_completed_depth():
    position, search = parse("4455"), Search(PLENTY)
    at_two, at_three = [search.best_at(position, depth) for depth in (1, 2, 3)][1:]
    needed = PLENTY - search.nodes_left

    assert at_two != at_three
    assert best_columns(position, 10, needed - 1) == at_two
    assert best_columns(position, 10, needed) == at_three


@pytest.mark.parametrize("level", ["hard", "perfect"])
def test_bot_wins_at_once_and_otherwise_blocks(level):
    assert bots.choose(level, parse("121212"), Random(0)) == 1
    assert bots.choose(level, parse("12121"), Random(0)) == 1


@pytest.mark.parametrize(("level", "share"), [("easy", 0.45), ("medium", 0.10), ("hard", 0)])
def test_random_move_replaces_the_choice_and_favours_the_centre(level, share):
    position, rng, trials = parse("121212"), Random(1), 4000

    chosen = Counter(bots.choose(level, position, rng) for _ in range(trials))

    shares = [chosen[column] / trials for column in range(2, 8)]
    assert shares == pytest.approx([share * part / 16 for part in (2, 3, 4, 3, 2, 1)], abs=0.015)


def test_bot_takes_any_of_the_equally_good_columns():
    assert {bots.choose("hard", parse("44553"), Random(seed)) for seed in range(20)} == {2, 6}


def test_hint_sees_a_fork():
    assert bots.hint(parse("4455")) in (3, 6)


def test_bot_at_a_table_answers_only_on_its_move_and_after_a_wait():
    state = State(yellow=1, red=2)

    assert GAME.bots["easy"](view(state, 1), Random(0)).after_ms == 350
    assert GAME.bots["easy"](view(state, 2), Random(0)) is None


def test_only_the_perfect_bot_needs_the_extra(monkeypatch):
    monkeypatch.setattr(exact, "PACKAGES", ("not_installed",))

    assert [GAME.missing_extra(level) for level in GAME.bots] == ["", "", "", "coach"]


def test_perfect_bot_with_a_broken_extra_ends_its_table_game_with_no_result(monkeypatch):
    def broken():
        raise exact.Unavailable("numba does not fit numpy")

    monkeypatch.setattr(exact, "load", broken)
    state = State(yellow=1, red=2)

    intent = GAME.bots["perfect"](view(state, 1), Random(0))
    ended = GAME.reduce(state, intent.action, Context(1, 0, Random(0))).state

    assert ended.ending.reason == "bot_broken"
    assert GAME.result(ended) == Result({}, ())


@pytest.mark.parametrize("levels", [("medium", "easy"), ("hard", "medium"), ("perfect", "hard")])
def test_each_level_beats_the_one_below(levels):
    if GAME.missing_extra(levels[0]):
        pytest.skip("needs the coach extra")

    summary = selfplay.play(GAME, levels, games=4, seed=0)

    assert (summary.finished, summary.refused) == (4, 0)
    assert summary.mean[levels[0]] > summary.mean[levels[1]]
