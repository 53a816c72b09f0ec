"""The bots at a real table, under every option."""

from random import Random

import pytest
from msgspec.structs import replace

from games.engine.core import WHOLE_SEAT, Context
from games.engine.preferans import actions as a
from games.engine.preferans.bids import MISERE
from games.engine.preferans.bots import BOTS, moves
from games.engine.preferans.game import GAME
from games.engine.preferans.options import Options
from tests.engine.preferans.moves import EVERY_OPTIONS

SEATS = (7, 0, 3)


def view_of(state, seat):
    return GAME.view(state, seat, WHOLE_SEAT)


def after(state, seat, move, rng):
    return GAME.reduce(state, move, Context(seat, 0, rng)).state


def reshuffled(state, view, rng):
    """The same table with every card that this seat cannot place dealt again."""
    deal, table = state.deal, view["stage"]
    hidden = [player.seat for player in table.players if player.cards is None]
    piles = {seat: deal.hand(seat) for seat in hidden}
    piles["talon"] = () if table.talon else deal.talon
    piles["discard"] = () if table.viewer == deal.declarer else deal.discard
    loose = [card for pile in piles.values() for card in pile if card not in table.talon]
    rng.shuffle(loose)
    for key, pile in piles.items():
        piles[key] = tuple(sorted(card if card in table.talon else loose.pop() for card in pile))
    for seat in hidden:
        deal = deal.with_hand(seat, piles[seat])
    talon, discard = piles["talon"] or deal.talon, piles["discard"] or deal.discard
    return replace(state, deal=replace(deal, talon=talon, discard=discard))


def meddling(own, rng):
    """A person's move now and then, which leads the bots into misères, tens and claims."""
    if own.bids and rng.random() < 0.1:
        misere = MISERE in own.bids and rng.random() < 0.3
        return a.MakeBid(MISERE if misere else rng.choice(own.bids))
    if own.offers and rng.random() < 0.02:
        return a.Claim(rng.choice(own.offers).tricks)
    return None


def play(pools, deals_each, rethinking):
    """Checks each move, and names the kinds of deal and the moves that came up."""
    met = set()
    for number, options in enumerate(pools):
        rng = Random(number)
        levels = dict(zip(SEATS, rng.sample(list(BOTS), 3), strict=True))
        state, dealt = GAME.start(options, SEATS, rng), 0
        while dealt < deals_each:
            if GAME.result(state):
                state = GAME.start(options, SEATS, rng)
            elif state.scored:
                state = after(state, SEATS[0], a.NextDeal(), rng)
            seat = state.phase.waiting[0] if state.mover is None else state.mover
            view = view_of(state, seat)
            move = meddling(view["hand"], rng)
            if move is None:
                move = checked_move(BOTS[levels[seat]], state, view, rng, rethinking)
                met |= {state.deal.kind, type(move)}
            state = after(state, seat, move, rng)
            dealt += state.scored
    return met


def checked_move(bot, state, view, rng, rethinking):
    seed = rng.getrandbits(32)
    intent = bot(view, Random(seed))
    shortest, longest = (700, 1200) if isinstance(intent.action, a.Play) else (1100, 2000)
    assert shortest <= intent.after_ms <= longest
    assert intent.action in view["hand"].due_moves()
    other = view_of(reshuffled(state, view, rng), view["hand"].seat)
    assert other == view
    if rng.random() < rethinking:
        assert bot(other, Random(seed)) == intent
    return intent.action


def test_every_move_is_legal_and_blind_to_hidden_cards(caplog):
    met = play(Random(1).sample(EVERY_OPTIONS, 8), deals_each=2, rethinking=1)

    assert {"contract", "all_pass", a.Declare, a.Whist, a.Play} <= met
    assert not caplog.records


def test_every_move_is_legal_and_blind_over_2000_deals_under_every_option(caplog):
    met = play((EVERY_OPTIONS * 2)[:400], deals_each=5, rethinking=0.1)

    assert {"contract", "all_pass", "misere", "checked"} <= met
    assert {a.GiveUp, a.HalfWhist, a.ChoosePlay, a.Catch, a.Accept, a.Reject} <= met
    assert not caplog.records


@pytest.mark.parametrize("level", BOTS)
def test_a_bot_waits_for_its_turn_and_leaves_the_next_deal_to_people(level):
    rng = Random(1)
    state = GAME.start(Options(), SEATS, rng)
    while not state.scored:
        waiting = [seat for seat in SEATS if seat != state.mover]
        assert [BOTS[level](view_of(state, seat), rng) for seat in waiting] == [None, None]
        state = after(
            state, state.mover, next(view_of(state, state.mover)["hand"].due_moves()), rng
        )

    assert [BOTS[level](view_of(state, seat), rng) for seat in SEATS] == [None] * 3


def test_a_bot_that_fails_logs_the_error_and_makes_a_legal_move(monkeypatch, caplog):
    monkeypatch.setattr(moves, "choose", lambda *arguments: 1 / 0)
    state = GAME.start(Options(), SEATS, Random(1))
    view = view_of(state, state.mover)

    assert BOTS["master"](view, Random(1)).action in view["hand"].due_moves()
    assert "ZeroDivisionError" in caplog.text
