import pytest

from games.engine.preferans.actions import HalfWhist, Play, Whist
from tests.engine.preferans.table import A, B, C, Table


def stances(table):
    return [player.stance for player in table.stage().players]


def test_the_defender_after_the_declarer_speaks_first():
    table = Table().declare("6♥", declarer=B)

    assert table.stage().turn == C
    assert table.say("whist").stage().turn == A


def test_a_contract_that_nobody_whists_is_made_without_play():
    assert Table().declare("9♥", "pass pass").entries == {"A pool": 8}


@pytest.mark.parametrize("contract", ["6♣", "7NT"])
def test_a_half_whist_at_six_or_seven_is_worth_four(contract):
    table = Table().declare(contract, "pass")

    assert table.own(C).may_half_whist
    assert table.say("half pass").entries["C→A"] == 4


@pytest.mark.parametrize(
    ("contract", "words"), [("8♠", "pass"), ("6♥", ""), ("6♥", "whist"), ("6♥", "pass half")]
)
def test_there_is_no_other_half_whist(contract, words):
    table = Table().declare(contract, words)
    asked = table.stage().turn

    assert not table.own(asked).may_half_whist
    assert table.refuses(asked, HalfWhist()) == "no_half_whist"


def test_a_returned_whist_turns_the_half_whist_into_a_pass():
    table = Table().declare("6♥", "pass half whist", (6, 1, 3))

    assert stances(table) == ["", "whist", "pass"]
    assert table.say("closed").play().entries == {"A pool": 2, "B→A": 8}


def test_two_whisters_play_closed():
    table = Table().declare("6♥", "whist whist")

    assert (table.stage().phase, table.stage().open) == ("playing", False)


def test_in_closed_play_the_passer_plays_its_own_cards():
    assert Table().declare("6♥", "pass whist closed").play(1).stage().mover == B


def test_in_open_play_the_whister_plays_both_hands():
    table = Table().declare("6♥", "pass whist open").play(1)
    own = table.own(C)

    assert (table.stage().turn, table.stage().mover) == (B, C)
    assert (own.partner, own.for_partner) == (B, True)
    assert set(own.playable) < set(own.partner_cards)
    assert table.refuses(B, Play(own.playable[0])) == "not_your_turn"
    assert table.refuses(C, Play(own.cards[0])) == "card_not_held"


def test_stalingrad_makes_both_whist_six_spades_closed_with_the_usual_duty():
    table = Table(stalingrad=True).declare("6♠", tricks=(8, 1, 1))

    assert (stances(table), table.stage().open) == (["", "whist", "whist"], False)
    assert table.play().entries == {
        "A pool": 2,
        "B→A": 2,
        "C→A": 2,
        "B mountain": 2,
        "C mountain": 2,
    }


@pytest.mark.parametrize(("on", "contract"), [(False, "6♠"), (True, "6♣"), (True, "7♠")])
def test_otherwise_the_defenders_are_asked(on, contract):
    assert Table(stalingrad=on).declare(contract).stage().phase == "whisting"


def test_a_misere_has_no_whisting():
    assert Table().declare("misère").refuses(B, Whist()) == "not_now"


@pytest.mark.parametrize(("words", "catcher"), [("catch", B), ("pass catch", C), ("pass pass", B)])
def test_the_catcher_is_whoever_agrees_or_else_the_first_and_plays_both_hands(words, catcher):
    table = Table().declare("misère", words)

    assert table.play(1).stage().mover == catcher
    assert table.play(1).stage().mover == catcher


def test_a_ten_is_whisted_like_any_other_with_no_duty():
    made = Table().declare("10♥", "whist whist", (10, 0, 0)).play()
    down = Table().declare("10♥", "whist whist", (9, 1, 0)).play()

    assert made.entries == {"A pool": 10}
    assert down.entries == {"A mountain": 10, "B→A": 20, "C→A": 10}


@pytest.mark.parametrize(
    ("tricks", "entries"), [((10, 0, 0), {"A pool": 10}), ((8, 1, 1), {"A mountain": 20})]
)
def test_a_checked_ten_has_a_catcher_and_its_trump_and_only_the_declarer_scores(tricks, entries):
    table = Table(ten="checked").declare("10♥", "pass catch", tricks).play(3)

    assert (table.stage().kind, table.stage().trump) == ("checked", 3)
    assert table.stage(C).layout == ()
    assert table.seen_by("tv") == {B, C}
    assert table.play(27).entries == entries
