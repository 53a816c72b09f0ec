import pytest

from games.engine.core import IGNORED
from games.engine.preferans.actions import Accept, Claim, Play, Reject, TakeRest, Withdraw
from games.engine.preferans.game import GAME
from tests.engine.preferans.table import A, B, C, Table


def playing(count=0, tricks=(6, 3, 1)):
    """The seat that ends with the fewest tricks takes them first."""
    return Table().declare("6♥", "whist whist", tricks).play(count)


def test_any_seat_claims_from_the_tricks_won_up_to_those_and_all_unfinished():
    table = playing(17)

    assert [offer.tricks for offer in table.own(B).offers] == [1, 2, 3, 4, 5, 6]
    assert table.refuses(B, Claim(0)) == table.refuses(B, Claim(7)) == "claim_impossible"
    assert table.do(B, Claim(6)).stage().claim.seat == B


def test_a_claim_is_labelled():
    contract, misere = playing().own(A).offers, Table().declare("misère", "catch").own(A).offers

    assert [(one.label, one.margin) for one in (*contract[4:8], *misere[:2])] == [
        ("down", 2),
        ("down", 1),
        ("made", 0),
        ("over", 1),
        ("clean", 0),
        ("down", 1),
    ]


def test_nothing_is_claimed_before_play():
    assert Table().declare("6♥").refuses(A, Claim(6)) == "not_now"


def test_play_pauses_and_one_claim_stands_at_a_time():
    table = playing().do(B, Claim(6))

    assert table.refuses(A, Play(table.own(A).cards[0])) == "claim_stands"
    assert table.refuses(C, Claim(5)) == "claim_stands"
    assert table.refuses(B, Claim(6)) == IGNORED
    assert (table.stage().turn, table.own(A).playable, table.own(C).offers) == (None, (), ())


@pytest.mark.parametrize(("seat", "move"), [(B, Withdraw()), (C, Reject())])
def test_a_withdrawal_or_one_refusal_returns_to_the_play(seat, move):
    table = playing(4)
    before = table.view()

    table.do(B, Claim(6)).do(A, Accept()).do(seat, move)

    assert table.view() == before
    assert table.refuses(C, Accept()) == "no_claim"


def test_only_the_proposer_withdraws_and_only_the_others_answer_once_each():
    table = playing().do(B, Claim(6))

    assert table.refuses(A, Withdraw()) == "not_your_claim"
    assert table.refuses(B, Accept()) == "own_claim"
    assert table.do(A, Accept()).refuses(A, Accept()) == IGNORED


def test_two_acceptances_sent_at_once_both_count():
    table = playing().do(A, Claim(6))
    scene = GAME.scene(table.state)

    assert GAME.scene(table.do(C, Accept()).state) == scene
    assert table.do(B, Accept()).entries == {"A pool": 2, "B→A": 4, "C→A": 4}


def test_an_answer_to_a_withdrawn_claim_is_stale_for_the_next():
    table = playing().do(A, Claim(6))
    scene = GAME.scene(table.state)

    assert GAME.scene(table.do(A, Withdraw()).do(A, Claim(9)).state) != scene
    assert not GAME.outlives_scene(Accept())


@pytest.mark.parametrize(
    ("played", "claimed", "tricks"),
    [(0, 7, (7, 2, 1)), (3, 6, (6, 2, 2)), (3, 7, (7, 1, 2)), (12, 5, (5, 3, 2))],
)
def test_the_odd_trick_goes_to_the_defender_with_fewer_or_else_the_first(played, claimed, tricks):
    table = playing(played).do(A, Claim(claimed)).do(B, Accept()).do(C, Accept())

    assert table.stage().result.tricks == tricks
    assert tuple(player.tricks for player in table.stage().players) == tricks


def test_the_passer_of_an_open_game_is_asked_too():
    table = Table().declare("6♥", "whist pass open").do(A, Claim(6)).do(B, Accept())

    assert table.own(C).may_answer


def test_an_all_pass_has_no_claims_and_a_contract_no_rest_are_mine():
    assert Table().all_pass().refuses(A, Claim(3)) == "no_claims_in_all_pass"
    assert playing().refuses(A, TakeRest()) == "all_pass_only"


def test_the_rest_are_mine_takes_every_unfinished_trick_unasked():
    table = Table().all_pass((1, 2, 7)).play(10).do(B, TakeRest())

    assert table.stage().result.tricks == (1, 9, 0)
    assert table.refuses(C, TakeRest()) == IGNORED
