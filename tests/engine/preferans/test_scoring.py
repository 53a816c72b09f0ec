from decimal import Decimal
from fractions import Fraction

import pytest

from games.engine.preferans.actions import GiveUp, NextDeal, TakeRest
from games.engine.preferans.parts import Cell
from games.engine.preferans.settlement import Standing, settle, two_decimals
from tests.engine.preferans.table import A, B, C, Table


def mountains(table):
    return tuple(side.mountain.total for side in table.sheet.sides)


@pytest.mark.parametrize(("level", "value"), [(6, 2), (7, 4), (8, 6), (9, 8), (10, 10)])
def test_a_made_contract_earns_its_value_and_overtricks_nothing(level, value):
    assert Table().declare(f"{level}♦", "whist whist", (10, 0, 0)).play().pools == (value, 0, 0)


def test_each_entry_carries_the_numbers_that_explain_it():
    table = Table().declare("8♣", "whist whist", (6, 3, 1)).play()

    assert table.lines == [
        ("scored", A, "down", "11", "6", "2"),
        ("entry", A, "down", "mountain", "12", "6", "2"),
        ("entry", B, "tricks", "whists", "18", "6", "3"),
        ("entry", B, "consolation", "whists", "12", "6", "2"),
        ("entry", C, "tricks", "whists", "6", "6", "1"),
        ("entry", C, "consolation", "whists", "12", "6", "2"),
    ]


@pytest.mark.parametrize(
    ("contract", "words", "tricks", "paid"),
    [
        ("6♦", "whist whist", (6, 0, 4), (0, 0, 0)),
        ("6♦", "whist whist", (7, 2, 1), (0, 0, 2)),
        ("6♦", "whist whist", (9, 1, 0), (0, 2, 4)),
        ("6♦", "whist whist", (10, 0, 0), (0, 4, 4)),
        ("7♦", "whist whist", (8, 2, 0), (0, 0, 0)),
        ("7♦", "whist whist", (9, 0, 1), (0, 4, 0)),
        ("8♦", "whist whist", (9, 1, 0), (0, 0, 0)),
        ("9♦", "whist whist", (10, 0, 0), (0, 0, 8)),
        ("6♦", "pass whist open", (9, 1, 0), (0, 0, 6)),
        ("8♦", "whist pass closed", (10, 0, 0), (0, 6, 0)),
        ("10♦", "whist pass open", (10, 0, 0), (0, 0, 0)),
    ],
)
def test_under_whist(contract, words, tricks, paid):
    assert mountains(Table().declare(contract, words, tricks).play()) == paid


def test_the_shares_follow_the_declarer_round_the_table():
    table = Table().declare("8♦", "whist whist", (0, 10, 0), declarer=B).play()

    assert table.entries == {"B pool": 6, "A mountain": 6}


@pytest.mark.parametrize(
    ("prices", "by_streak"), [("1-1-1", "1111"), ("1-2-2", "1222"), ("1-2-4", "1244")]
)
def test_an_all_pass_trick_costs_the_price_of_the_streak(prices, by_streak):
    for streak, price in enumerate(map(int, by_streak)):
        table = Table(streak=streak, prices=prices).all_pass((2, 3, 5)).play()

        assert table.entries == {"B mountain": price, "C mountain": 3 * price}


@pytest.mark.parametrize(
    ("prices", "bonuses"), [("1-1-1", "1244"), ("1-2-2", "1111"), ("1-2-4", "1111")]
)
def test_the_bonus_for_no_trick_follows_the_exit_level_only_with_flat_prices(prices, bonuses):
    for streak, bonus in enumerate(map(int, bonuses)):
        table = Table(streak=streak, exit="7-8-9", prices=prices).all_pass().do(C, TakeRest())

        assert table.pools == (bonus, bonus, 0)


def test_two_bonuses_are_credited_in_seat_order():
    table = Table(eldest=B).written((20, 19, 10)).all_pass().do(C, TakeRest())

    assert table.entries == {"C mountain": 10, "B pool": 1, "A→B": 10, "C pool": 1, "B→C": 10}


def test_aid_fills_the_next_seat_first():
    table = Table().written((0, 19, 18)).declare("8♦", "pass pass", declarer=B)

    assert table.entries == {"B pool": 1, "C pool": 2, "A pool": 3, "B→C": 20, "B→A": 30}


def test_a_surplus_that_the_mountain_takes_whole_earns_no_whists():
    table = Table().written((19, 20, 20), (9, 0, 0)).declare("7♦", "pass pass")

    assert table.entries == {"A pool": 1, "A mountain": -3}


@pytest.mark.parametrize(
    ("deal", "streak"),
    [
        (lambda table: table.all_pass().play(), 3),
        (lambda table: table.declare("7♦", "whist whist", (7, 2, 1)).play(), 0),
        (lambda table: table.declare("7♦", "pass pass"), 0),
        (lambda table: table.declare("7♦", "pass half pass"), 0),
        (lambda table: table.declare("misère", "catch", (0, 5, 5)).play(), 0),
        (lambda table: table.declare("7♦", "whist whist", (6, 2, 2)).play(), 2),
        (lambda table: table.declare("misère", "catch", (1, 4, 5)).play(), 2),
        (lambda table: table.win_auction("7♦").do(A, GiveUp()), 2),
    ],
)
def test_an_all_pass_lengthens_the_streak_and_only_a_made_contract_resets_it(deal, streak):
    assert deal(Table(streak=2)).stage().streak == streak


def test_the_sheet_lists_successive_values_and_marks_the_last_deal():
    table = Table().declare("6♥", "pass half pass").do(A, NextDeal())
    table.declare("7NT", "pass whist open", (5, 2, 3)).play()
    first, _, third = table.sheet.sides

    assert (first.pool, first.mountain) == (Cell((2,), fresh=False), Cell((8,), fresh=True))
    assert [(one.against, one.cell) for one in third.whists] == [
        (A, Cell((4, 32), fresh=True)),
        (B, Cell()),
    ]
    assert [deal.outcome for deal in table.sheet.deals] == ["half_whist", "down"]


def test_the_running_balance_is_the_settlement_as_it_stands():
    players = Table().declare("6♥", "pass pass").stage().players

    assert [str(player.balance) for player in players] == ["13.34", "-6.67", "-6.67"]


def test_the_sheet_does_not_change_during_a_deal():
    table = Table().declare("6♥", "pass pass")
    sheet = table.sheet

    assert table.do(A, NextDeal()).declare("6♥", "whist whist").play(29).sheet == sheet


def test_a_settlement_on_paper_takes_any_size_and_rate_and_ignores_an_overfull_pool():
    standings = [Standing(pool, 0, (0, 0, 0)) for pool in (9, 7, 6)]

    results = [one.result for one in settle(standings, size=7, rate=5)]

    assert results == [Fraction(5, 3), Fraction(5, 3), Fraction(-10, 3)]
    assert two_decimals(results[2]) == Decimal("-3.33")
