from itertools import cycle, product
from random import Random

import pytest

from games.engine.core import WHOLE_SEAT, Context, Left, Tick
from games.engine.kittens.actions import Draw
from games.engine.kittens.game import GAME
from games.engine.kittens.options import Options
from tests.engine.kittens import moves


def play_out(options, players, seed, choose, check=lambda state: None):
    rng, now = Random(seed), 0
    state = GAME.start(options, tuple(range(players)), rng)
    while not GAME.result(state):
        by, action = choose(state, rng) or (None, Tick())
        if action == Tick():
            now = GAME.deadline(state)
        state = GAME.reduce(state, action, Context(by, now, rng)).state
        check(state)
    return state


def any_move(state, rng):
    if rng.random() < 0.003:
        return None, Left(rng.choice(state.seats))
    if GAME.deadline(state) is not None and rng.random() < 0.6:
        return None
    if GAME.deadline(state) is None and rng.random() < 0.5:
        return state.turn.seat, Draw()
    offered = moves.offered(state)
    return offered and rng.choice(offered)


def quickest_of(levels):
    def choose(state, rng):
        intents = [
            (intent.after_ms, seat, intent.action)
            for seat in state.hands
            if (intent := GAME.bots[levels[seat]](GAME.view(state, seat, WHOLE_SEAT), rng))
        ]
        return intents and min(intents)[1:]

    return choose


def test_two_thousand_games_end_with_one_survivor_and_every_card():
    tables = cycle(product(moves.EVERY_OPTIONS, GAME.players))
    for seed in range(2000):
        options, players = next(tables)

        state = play_out(options, players, seed, any_move, moves.check)

        (survivor,) = state.hands
        result = GAME.result(state)
        assert result.winners == (survivor,)
        assert result.scores == {seat: seat == survivor for seat in range(players)}


@pytest.mark.parametrize(
    "options", [Options(), Options("stacking", "chosen", True, "chosen")], ids=["plain", "boxed"]
)
def test_smart_beats_easy(options):
    choose = quickest_of(["smart", "easy"])

    wins = sum(0 in play_out(options, 2, seed, choose).hands for seed in range(100))

    assert wins >= 70


def test_bots_make_only_legal_moves_under_every_option():
    choose = quickest_of(["smart", "easy", "smart", "smart", "easy"])
    for seed, (options, players) in enumerate(product(moves.EVERY_OPTIONS, (3, 5))):
        assert len(play_out(options, players, seed, choose).hands) == 1
