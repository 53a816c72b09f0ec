import pytest

from games.engine.core import IGNORED, CallOff, Dealt, EndedEarly, Expired, Left, Resumed, Tick
from games.engine.preferans.actions import NextDeal, Pass
from games.engine.preferans.game import GAME
from tests.engine.preferans.table import SEATS, A, B, C, Table


def test_the_pool_is_announced():
    table = Table(size=30).do(None, Dealt())

    assert table.lines == [("pool_started", A, "30"), ("dealt", C, "1")]


@pytest.mark.parametrize("seat", SEATS)
def test_any_seat_starts_the_next_deal_and_a_second_tap_does_nothing(seat):
    table = Table().declare("6♥", "pass pass").do(seat, GAME.continue_move)

    assert table.stage().number == 2
    assert table.refuses(B, NextDeal()) == IGNORED


def test_no_deal_starts_during_another():
    assert Table().all_pass().refuses(A, NextDeal()) == "not_now"


@pytest.mark.parametrize("size", [10, 20, 30, 50])
def test_the_game_ends_when_all_three_pools_are_full(size):
    table = Table(size=size).written((size, size, size - 3)).declare("6♥", "pass pass")
    assert table.result is None

    table.do(A, NextDeal()).declare("6♥", "pass pass")

    assert table.result.winners == (A,)
    assert (table.stage().ending, table.stage().result.number) == ("closed", 3)
    assert table.refuses(A, NextDeal()) == "not_now"


def test_an_unfinished_deal_is_not_scored():
    table = Table().declare("8♥", "pass pass").do(A, NextDeal())
    sheet = table.sheet

    table.declare("6♥", "whist whist").play(29).do(None, EndedEarly())

    assert (table.sheet, table.stage().result) == (sheet, None)
    assert table.result.scores == {A: 40, B: -20, C: -20}


def test_equal_best_results_share_the_win_and_three_are_a_draw():
    assert Table().written((2, 2, 0)).do(None, EndedEarly()).result.winners == (A, B)
    assert Table().do(None, EndedEarly()).result.winners == ()


def test_an_expired_pool_is_void():
    table = Table().written((2, 0, 0)).do(None, Expired())

    assert (table.result.void, table.result.winners) == (True, ())
    assert table.lines == [("pool_ended", None, "lapsed", "1")]


def test_only_the_administrator_calls_a_pool_off_and_it_leaves_no_record():
    table = Table().written((2, 0, 0))

    assert table.refuses(A, CallOff()) == "administrator_only"
    assert table.do("host", CallOff()).result.scores == {}
    assert table.refuses(A, Pass()) == "not_now"


@pytest.mark.parametrize("event", [Tick(), Left(A), Resumed()])
def test_time_and_absence_change_nothing(event):
    for table in (Table(), Table().do(None, EndedEarly())):
        before = table.state

        assert table.do(None, event).state == before


def test_a_pool_ends_only_once():
    table = Table().do(None, EndedEarly())

    assert table.do(None, Expired()).stage().ending == "early"
