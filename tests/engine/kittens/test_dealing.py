from random import Random

import msgspec
import pytest

from games.engine.core import Context, Dealt
from games.engine.kittens.cards import in_order
from games.engine.kittens.game import GAME
from games.engine.kittens.options import Options


def deal(players, seed=0):
    return GAME.start(Options(), tuple(range(players)), Random(seed))


@pytest.mark.parametrize(("players", "pile"), [(2, 40), (3, 35), (4, 30), (5, 25)])
def test_everyone_gets_eight_cards_with_a_defuse_and_the_pile_gets_the_kittens(players, pile):
    state = deal(players)

    assert len(state.pile.cards) == pile
    assert state.pile.cards.count("kitten") == players - 1
    assert [(len(hand), hand[0]) for hand in state.hands.values()] == [(8, "defuse")] * players


def test_anyone_may_go_first_and_spare_defuses_may_be_dealt():
    deals = [deal(3, seed) for seed in range(30)]

    assert {state.turn.seat for state in deals} == {0, 1, 2}
    assert any(state.hands[0].count("defuse") > 1 for state in deals)


def test_the_first_player_is_announced():
    state = deal(4)

    dealt, call = GAME.reduce(state, Dealt(), Context(None, 0, Random(0))).cues

    assert (dealt.seat, call.to) == (state.turn.seat, (state.turn.seat,))


def test_a_hand_is_sorted_as_the_rules_say():
    order = ("defuse", "skip", "attack", "shuffle", "future", "favour", "nope", "reverse")

    assert in_order(sorted(order)) == order


@pytest.mark.parametrize("chosen", [{"combos": True}, {"favour": "chosen"}])
def test_combos_and_the_chosen_favour_bring_the_timed_window(chosen):
    assert msgspec.convert({**chosen, "nope": "until_draw"}, Options).nope == "timed"
