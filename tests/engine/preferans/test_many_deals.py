"""Seeded deals under every set of options, by players who move at random."""

from collections import Counter
from random import Random
from typing import get_args

import pytest

from games.engine.core import Context
from games.engine.preferans import actions as a
from games.engine.preferans import codes
from games.engine.preferans.game import GAME
from games.engine.preferans.ledger import Outcome, Reason
from games.engine.preferans.views import own_hand, view
from tests.engine.preferans.moves import EVERY_OPTIONS, check, with_other_secrets
from tests.engine.preferans.table import ROLES, SEATS

CUES = {*get_args(codes.Line), *get_args(codes.Sound)}


def random_move(state, rng):
    seat = rng.choice(SEATS) if state.mover is None or rng.random() < 0.04 else state.mover
    own = own_hand(state, seat)
    if own.may_deal:
        return seat, a.NextDeal()
    if own.may_withdraw and rng.random() < 0.2:
        return seat, a.Withdraw()
    if own.offers and seat != state.mover:
        return seat, a.Claim(rng.choice(own.offers).tricks)
    if own.may_take_rest and seat != state.mover:
        return seat, a.TakeRest()
    if own.bids:
        cheap = rng.choice(own.bids if rng.random() < 0.4 else own.bids[:2])
        return seat, a.Pass() if rng.random() < 0.6 else a.MakeBid(cheap)
    if own.contracts:
        declared = a.Declare(tuple(rng.sample(own.cards, 2)), own.contracts[0])
        return seat, a.GiveUp() if own.may_give_up and rng.random() < 0.05 else declared
    moves = list(own.due_moves())
    return (seat, rng.choice(moves)) if moves else random_move(state, rng)


def check_secrets(state, seat, move, step, context):
    for role in ROLES:
        assert view(with_other_secrets(state, role), role) == view(state, role)
    # The talon is announced just as it turns face up.
    if not any(cue.name == "took_talon" for cue in step.cues):
        other = with_other_secrets(state, seat)
        if isinstance(move, a.Play):
            assert other.deal.hand(state.turn) == state.deal.hand(state.turn)
        assert GAME.reduce(other, move, context).cues == step.cues
    if isinstance(move, a.Declare):
        hand = state.deal.hand(seat)
        assert GAME.reduce(state, a.Declare(hand[:2], move.contract), context).cues == step.cues


def play(options, deals, rng):
    """Yields each scored deal. A pool that closes is followed by another."""
    state = GAME.start(options, SEATS, rng)
    while deals:
        seat, move = random_move(state, rng)
        context = Context(seat, 0, rng)
        step = GAME.reduce(state, move, context)
        if not isinstance(move, a.NextDeal):
            check_secrets(state, seat, move, step, context)
        state = step.state
        check(state)
        assert {cue.name for cue in step.cues} <= CUES
        if state.scored:
            deals -= 1
            yield state.ledger.deals[-1]
        if result := GAME.result(state):
            assert sum(result.values.values()) == pytest.approx(0, abs=1e-9)
            state = GAME.start(options, SEATS, rng)


def play_all(every_options, deals_each):
    rng, met = Random(1), Counter()
    for options in every_options:
        for deal in play(options, deals_each, rng):
            assert sum(deal.tricks) in (0, 10)
            met.update({deal.outcome, *(entry.reason for entry in deal.entries)})
    return met


def test_results_sum_to_zero_and_no_hidden_card_is_seen():
    met = play_all(Random(0).sample(EVERY_OPTIONS, 25), deals_each=4)

    assert {"made", "down", "all_pass", "caught_misere", "unwhisted"} <= set(met)


def test_so_it_is_over_thousands_of_deals_under_every_set_of_options():
    short_pools = [options for options in EVERY_OPTIONS if options.size == 10]
    met = play_all(EVERY_OPTIONS, deals_each=6) + play_all(short_pools[::8], deals_each=100)

    assert len(EVERY_OPTIONS) * 6 > 2000
    assert set(met) >= {*get_args(Outcome), *get_args(Reason)} - {"surplus"}
