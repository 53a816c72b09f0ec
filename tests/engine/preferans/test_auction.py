from random import Random

import msgspec
import pytest

from games.engine.preferans.actions import Action, Declare, GiveUp, MakeBid, NextDeal, Pass
from games.engine.preferans.bids import BIDS, MISERE, level_of
from games.engine.preferans.game import GAME
from games.engine.preferans.options import Options
from tests.engine.preferans.table import SEATS, STRAINS, A, B, C, Table, bid


def test_each_seat_gets_ten_cards_and_the_first_dealer_is_random():
    deals = [GAME.start(Options(), SEATS, Random(seed)).deal for seed in range(12)]

    assert {(*map(len, deal.hands), len(deal.talon)) for deal in deals} == {(10, 10, 10, 2)}
    assert {deal.dealer for deal in deals} == set(SEATS)


def test_the_deal_rotates_and_the_seat_after_the_dealer_speaks_first():
    table, rounds = Table(), []
    for _ in range(4):
        rounds.append((table.stage().dealer, table.stage().turn))
        table.declare("6♠", "pass pass").do(B, NextDeal())

    assert rounds == [(C, A), (A, B), (B, C), (C, A)]


def test_bids_rise_by_level_and_strain_with_misere_below_the_nines():
    ladder = [f"{level}{strain}" for level in range(6, 11) for strain in STRAINS]
    ladder.insert(ladder.index("9♠"), "misère")

    assert [bid(name) for name in ladder] == list(BIDS)


def test_nobody_speaks_out_of_turn():
    table = Table()

    assert table.refuses(B, Pass()) == "not_your_turn"
    assert table.refuses("host", Pass()) == table.refuses(77, Pass()) == "not_playing"
    assert not list(table.own(B).due_moves())


def test_a_bid_may_jump_but_not_match():
    table = Table().say("7♦")

    assert table.refuses(B, MakeBid(bid("7♦"))) == "bid_too_low"
    assert table.own(B).bids[0] == bid("7♥")
    assert table.say("10NT").own(C).bids == ()


def test_a_pass_is_final():
    assert Table().say("pass 6♠ 6♣").stage().turn == B


@pytest.mark.parametrize(
    ("way_out", "levels"),
    [("6", "66666"), ("7", "67777"), ("7-8-9", "67899"), ("7-8-8", "67888")],
)
def test_the_exit_sets_the_lowest_level_by_the_streak(way_out, levels):
    for streak, level in enumerate(map(int, levels)):
        table = Table(streak=streak, exit=way_out)

        assert min(level_of(one) for one in table.own(A).bids if one != MISERE) == level
        assert table.stage().exit_level == level


def test_the_exit_level_forbids_a_lower_bid_but_never_a_misere():
    table = Table(streak=3, exit="7-8-9")

    assert table.refuses(A, MakeBid(bid("8NT"))) == "below_exit_level"
    assert table.say("misère").stage().bid == MISERE


def test_misere_must_be_the_first_call_of_its_seat():
    table = Table().say("6♠ 6♣ pass")

    assert table.refuses(A, MakeBid(MISERE)) == "misere_first_call_only"
    assert MISERE not in table.own(A).bids


def test_it_takes_a_nine_to_beat_a_misere_and_its_bidder_is_then_out():
    table = Table().say("misère")

    assert table.refuses(B, MakeBid(bid("8NT"))) == "bid_too_low"
    assert table.say("9♠ 9♣").stage().turn == B
    assert Table().say("misère 9♠ pass").stage().declarer == B


def test_an_earlier_bidder_may_still_beat_a_misere():
    assert Table().say("6♠ misère pass 9♠").stage().declarer == A


def test_the_last_seat_may_bid_after_two_passes_and_is_the_declarer_at_once():
    table = Table().say("pass pass")

    assert table.stage().turn == C
    assert table.say("6♠").stage().declarer == C


def test_three_passes_start_an_all_pass():
    stage = Table().say("pass pass pass").stage()

    assert (stage.kind, stage.phase, stage.declarer) == ("all_pass", "playing", None)


def test_the_declarer_takes_the_talon_and_discards_any_two_cards():
    table = Table().win_auction("6♦")
    twelve = table.own(A).cards

    assert len(twelve) == 12
    assert set(table.stage().talon) < set(twelve)
    assert table.do(A, Declare(twelve[:2], bid("9♣"))).own(A).cards == twelve[2:]


def test_a_discard_is_two_different_cards_of_the_hand():
    table = Table().win_auction("6♦")
    own, foreign = table.own(A).cards[0], table.own(B).cards[0]

    assert table.refuses(A, Declare((own, own), bid("6♦"))) == "discard_two_cards"
    assert table.refuses(A, Declare((own, foreign), bid("6♦"))) == "discard_two_cards"


def test_the_contract_is_at_least_the_winning_bid_and_no_misere():
    table = Table().win_auction("6♦")
    talon = table.stage().talon

    assert table.refuses(A, Declare(talon, bid("6♣"))) == "contract_too_low"
    assert table.refuses(A, Declare(talon, MISERE)) == "misere_not_bid"
    assert set(table.own(A).contracts) == set(BIDS[bid("6♦") :]) - {MISERE}


def test_a_misere_stays_a_misere_and_cannot_be_given_up():
    table = Table().win_auction("misère")

    assert table.refuses(A, Declare(table.stage().talon, bid("9♠"))) == "misere_stays"
    assert table.refuses(A, GiveUp()) == "misere_stays"
    assert (table.own(A).contracts, table.own(A).may_give_up) == ((MISERE,), False)


def test_it_is_too_late_to_give_up_after_the_discard():
    assert Table().declare("6♥", "whist whist").refuses(A, GiveUp()) == "not_now"


@pytest.mark.parametrize(
    "sent",
    [
        '{"type": "bid", "bid": 26}',
        '{"type": "play", "card": -1}',
        '{"type": "declare", "discard": [1, 2, 3], "contract": 0}',
        '{"type": "Settle"}',
    ],
)
def test_a_move_that_makes_no_sense_is_not_decoded(sent):
    with pytest.raises(msgspec.ValidationError):
        msgspec.json.decode(sent, type=Action)
