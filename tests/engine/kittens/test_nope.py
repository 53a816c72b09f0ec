import pytest

from games.engine.kittens.actions import Nope
from tests.engine.kittens.table import PILE, A, B, C, Table, refused


def test_the_example_of_the_rule_book():
    table = Table("attack nope", "", "nope nope", owed=2)

    table.play(A, "attack")
    assert table.turn == (B, 3)
    table.nope(C)
    assert table.turn == (A, 2)
    table.nope(A)
    assert table.turn == (B, 3)
    table.draw(B)

    assert (table.turn, table.stage.played) == ((B, 2), None)
    with refused("nothing_to_nope"):
        table.nope(C)


@pytest.mark.parametrize("card", ["skip", "attack", "reverse", "shuffle", "favour"])
def test_nopes_alternate_between_before_and_the_very_same_outcome(card):
    table = Table(card, "defuse skip attack future", "nope nope nope nope")

    def position():
        return table.state.turn, table.pile, table.hand(B)

    before = position()
    table.play(A, card, B if card == "favour" else None)
    after = position()

    assert after != before
    for expected in (before, after, before, after):
        table.nope(C)
        assert position() == expected
    assert table.state.discards == (card, *["nope"] * 4)


def test_the_author_may_nope_their_own_action():
    table = Table("skip nope", "")

    table.play(A, "skip")
    table.nope(A)

    assert table.turn == (A, 1)


def test_only_the_latest_action_can_be_cancelled():
    table = Table("shuffle skip", "nope")
    table.play(A, "shuffle")
    shuffled, late = table.pile, Nope(table.own(B).nope)
    table.play(A, "skip")

    with refused("nope_too_late"):
        table.send(B, late)
    table.nope(B)

    assert (table.turn, table.pile) == ((A, 1), shuffled)


def test_of_two_nopes_at_once_the_second_is_kept():
    table = Table("skip", "nope", "nope")
    table.play(A, "skip")
    first, second = Nope(table.own(B).nope), Nope(table.own(C).nope)

    table.send(B, first)
    with refused("nope_too_late"):
        table.send(C, second)

    assert (table.turn, table.hand(C)) == ((A, 1), "nope")


def test_a_stolen_nope_that_was_played_stays_spent():
    table = Table("favour", "nope", "nope")

    table.play(A, "favour", B)
    table.nope(C)
    assert table.hand(B) == "nope"
    table.nope(B)

    assert (table.hand(A), table.hand(B)) == ("", "")


def test_the_future_cannot_be_unseen():
    table = Table("future shuffle", "nope nope")

    table.play(A, "future")
    table.nope(B)
    table.play(A, "shuffle")
    table.nope(B)

    assert table.own(A).foresight == tuple(PILE.split()[:3])


def test_a_player_leaving_closes_the_window():
    table = Table("skip", "nope", "")

    table.play(A, "skip")
    table.leave(C)

    with refused("nothing_to_nope"):
        table.nope(B)


def test_a_timed_action_waits_three_seconds_with_play_paused():
    table = Table("attack", "", nope="timed")

    table.play(A, "attack")
    table.wait(2999)
    with refused("play_is_paused"):
        table.draw(A)
    table.wait(1)

    assert (table.turn, table.stage.played) == ((B, 2), None)


def test_each_nope_restarts_the_timed_window():
    table = Table("skip nope", "nope", nope="timed")

    table.play(A, "skip")
    for seat in (B, A):
        table.wait(2000)
        table.nope(seat)
    table.wait(2999)
    assert table.turn == (A, 1)
    table.wait(1)

    assert table.turn == (B, 1)


def test_a_future_cancelled_in_time_shows_nothing():
    table = Table("future", "nope", nope="timed")

    table.play(A, "future")
    table.nope(B)
    table.wait()

    assert (table.own(A).foresight, table.told(A), table.own(A).may_play) == ((), [], True)


def test_a_target_who_spends_their_last_card_in_the_window_gives_nothing():
    table = Table("favour nope", "nope", favour="chosen")

    table.play(A, "favour", B)
    table.nope(B)
    table.nope(A)
    table.wait()

    assert (table.told(A), table.own(A).may_play) == ([("got_nothing",)], True)
