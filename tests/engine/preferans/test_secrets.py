"""Who sees what."""

from games.engine.core import EndedEarly
from games.engine.preferans.actions import Claim, Reject
from tests.engine.preferans.table import ROLES, SEATS, A, B, C, Table


def seen(table):
    """The hands that A, B, C, a spectator and the host see."""
    return [table.seen_by(role) for role in ROLES]


def test_a_closed_hand_is_seen_only_by_its_owner():
    table = Table().declare("6♥", "whist pass closed").play(7)

    assert seen(table) == [{A}, {B}, {C}, set(), set()]
    assert table.view("host") == table.view("tv") == table.view(77)
    assert table.view("host")["hand"] is None


def test_the_talon_is_face_down_until_the_auction_ends():
    for words in ("6♠ pass", "pass pass"):
        table = Table().say(words)

        assert {table.stage(role).talon for role in ROLES} == {()}
        assert {table.say("pass").stage().talon} == {table.state.deal.talon}


def test_only_the_declarer_sees_the_discard():
    table = Table().declare("6♥", "whist whist")

    assert [len(table.own(seat).discard) for seat in SEATS] == [2, 0, 0]


def test_open_play_shows_both_defence_hands_before_the_first_lead():
    assert seen(Table().declare("6♥", "whist pass open")) == [{A, B, C}] + [{B, C}] * 4


def test_a_catcher_sees_the_partner_at_once_and_everyone_does_after_the_first_trick():
    table = Table().declare("misère", "pass catch").play(2)

    assert seen(table) == [{A}, {B}, {B, C}, set(), set()]
    assert seen(table.play(1)) == [{A, B, C}] + [{B, C}] * 4


def test_the_layout_has_twelve_sorted_cards_with_the_played_ones_marked():
    table = Table().declare("misère", "pass catch")
    twelve = sorted(table.own(A).cards + table.own(A).discard)

    assert [bool(table.stage(role).layout) for role in ROLES] == [False, False, True, False, False]
    layout = table.play(3).stage().layout
    assert [one.card for one in layout] == twelve
    assert [one.card for one in layout if one.played] == [table.plan[0][A]]


def test_a_hand_is_face_up_only_while_its_claim_stands():
    table = Table().declare("6♥", "whist whist").do(B, Claim(6))

    assert seen(table) == [{A, B}, {B}, {B, C}, {B}, {B}]
    assert seen(table.do(A, Reject())) == [{A}, {B}, {C}, set(), set()]


def test_every_hand_is_shown_whole_once_the_deal_is_over():
    table = Table().declare("6♥", "whist whist")
    hands = [table.own(seat).cards for seat in SEATS]

    assert [player.whole_hand for player in table.play(29).stage().players] == [(), (), ()]
    assert [player.whole_hand for player in table.play(1).stage().players] == hands


def test_a_deal_that_is_broken_off_shows_no_more():
    table = Table().declare("6♥", "whist whist").play(4).do(None, EndedEarly())

    assert table.seen_by("tv") == set()
