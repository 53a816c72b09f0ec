"""The rule book's ten examples, played card by card."""

from fractions import Fraction

from games.engine.core import EndedEarly
from games.engine.preferans.actions import GiveUp
from games.engine.preferans.settlement import Standing, settle
from tests.engine.preferans.table import A, B, C, Table


def test_1_nobody_pays_when_the_joint_duty_is_met():
    table = Table().declare("6♥", "whist whist", (6, 3, 1)).play()

    assert table.entries == {"A pool": 2, "B→A": 6, "C→A": 2}


def test_2_an_under_whist_is_no_larger_than_the_gap():
    table = Table().declare("6♠", "whist whist", (7, 0, 3)).play()

    assert table.entries == {"A pool": 2, "C→A": 6, "B mountain": 2}


def test_3_the_second_whister_answers_for_an_eight():
    table = Table().declare("8♦", "whist whist", (10, 0, 0)).play()

    assert table.entries == {"A pool": 6, "C mountain": 6}


def test_4_a_lone_whister_writes_and_answers_for_both_hands():
    table = Table().declare("7♣", "whist pass closed", (9, 0, 1)).play()

    assert table.entries == {"A pool": 4, "B→A": 4, "B mountain": 4}


def test_5_consolation_goes_to_the_passer_too_unless_the_table_says_otherwise():
    usual = Table().declare("7NT", "pass whist open", (5, 2, 3)).play()
    strict = Table(consolation="whisters").declare("7NT", "pass whist open", (5, 2, 3)).play()

    assert usual.entries == {"A mountain": 8, "C→A": 28, "B→A": 8}
    assert strict.entries == {"A mountain": 8, "C→A": 28}


def test_6_a_half_whist_and_without_three():
    assert Table().declare("7♠", "pass half pass").entries == {"A pool": 4, "C→A": 4}
    assert Table().win_auction("7♠").do(A, GiveUp()).entries == {"A mountain": 12}


def test_7_all_passes():
    rising = Table(streak=2, exit="7-8-9", prices="1-2-4").all_pass((0, 4, 6)).play()
    flat = Table(streak=2, exit="7-8-9", prices="1-1-1").all_pass((0, 4, 6)).play()

    assert Table().all_pass((3, 3, 4)).play().entries == {"C mountain": 1}
    assert rising.entries == {"A pool": 1, "B mountain": 16, "C mountain": 24}
    assert flat.entries == {"A pool": 4, "B mountain": 4, "C mountain": 6}


def test_8_a_clean_misere_aids_both_opponents():
    clean = Table().written((18, 17, 10)).declare("misère", "catch", (0, 5, 5)).play()
    caught = Table().written((18, 17, 10)).declare("misère", "catch", (2, 4, 4)).play()

    assert clean.entries == {"A pool": 2, "B pool": 3, "C pool": 5, "A→B": 30, "A→C": 50}
    assert (clean.pools, clean.result) == ((20, 20, 15), None)
    assert caught.entries == {"A mountain": 20}


def test_9_what_no_pool_takes_clears_the_mountain_and_then_becomes_whists():
    table = Table().written((20, 19, 20), (3, 0, 0)).declare("misère", "catch", (0, 5, 5)).play()

    assert table.entries == {"B pool": 1, "A mountain": -3, "A→B": 40, "A→C": 30}
    assert table.pools == (20, 20, 20)
    assert table.stage().ending == "closed"


def test_10_settling_early():
    whists = {(A, B): 24, (A, C): 8, (B, A): 12, (B, C): 30, (C, A): 40, (C, B): 4}
    table = Table().written((20, 14, 11), (6, 10, 0), whists).do(None, EndedEarly())
    on_paper = settle(
        [Standing(20, 6, (0, 24, 8)), Standing(14, 10, (12, 0, 30)), Standing(11, 0, (40, 4, 0))],
        size=20,
    )

    assert [one.m for one in on_paper] == [6, 16, 9]
    assert [one.result for one in on_paper] == [Fraction(n, 3) for n in (70, -128, 58)]
    assert [str(side.balance) for side in table.sheet.sides] == ["23.33", "-42.66", "19.33"]
    assert table.result.scores == {A: 23, B: -42, C: 19}
    assert table.result.values == {A: 70 / 3, B: -128 / 3, C: 58 / 3}
    assert table.result.winners == (A,)
    assert table.result.transcript.startswith('{"ending":"early","thirds":[70,-128,58],"deals":1,')
    assert table.lines == [
        ("pool_ended", None, "early", "1"),
        ("final", A, "+23.33"),
        ("final", C, "+19.33"),
        ("final", B, "-42.66"),
    ]
