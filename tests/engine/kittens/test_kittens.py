from collections import Counter

import pytest

from games.engine.core import Result
from games.engine.kittens.actions import Hide
from games.engine.kittens.views import Out
from tests.engine.kittens.table import A, B, C, Table, refused

KITTEN_ON_TOP = "kitten skip attack"


def test_a_defuse_is_spent_by_itself_and_the_draw_ends_one_turn():
    table = Table("defuse defuse", "", pile=KITTEN_ON_TOP, owed=2)

    table.draw(A)

    assert (table.hand(A), table.state.discards, table.turn) == ("defuse", ("defuse",), (A, 1))
    assert table.told(A) == table.told(B) == [("defused",)]


def test_a_defused_kitten_is_as_likely_in_any_place():
    places = Counter()
    for seed in range(600):
        table = Table("defuse", "", pile=KITTEN_ON_TOP, seed=seed)
        table.draw(A)
        places[table.state.pile.cards.index("kitten")] += 1

    assert all(160 < places[depth] < 240 for depth in range(3))


def test_without_a_defuse_the_hand_the_kitten_and_the_owed_turns_vanish():
    table = Table("reverse skip", "", "", pile="kitten kitten", owed=4)

    table.play(A, "reverse")
    table.draw(A)

    assert (table.turn, table.pile, table.state.discards) == ((C, 1), "kitten", ("reverse",))
    assert table.own(A) == Out(exploded=True)
    with refused("not_playing"):
        table.draw(A)


def test_the_last_player_left_wins():
    table = Table("", "", pile="kitten")

    table.draw(A)

    assert table.result == Result({A: 0, B: 1}, (B,))
    with refused("not_now"):
        table.draw(B)


@pytest.fixture
def hiding():
    table = Table("defuse", "nope", "", pile=KITTEN_ON_TOP, defused="chosen")
    table.draw(A)
    return table


@pytest.mark.parametrize("depth", [0, 1, 2])
def test_a_player_hides_the_kitten_and_only_they_know_where(hiding, depth):
    hiding.send(A, Hide(depth))

    assert (hiding.state.pile.cards.index("kitten"), hiding.turn) == (depth, (B, 1))
    assert hiding.own(A).foresight == (None,) * depth + ("kitten",)
    assert (hiding.own(B).foresight, hiding.told(C)) == ((), [("hid",)])


def test_nothing_else_happens_while_the_kitten_is_being_hidden(hiding):
    for seat, depth, code in [
        (A, -1, "no_such_place"),
        (A, 3, "no_such_place"),
        (B, 0, "no_kitten_to_hide"),
    ]:
        with refused(code):
            hiding.send(seat, Hide(depth))
    with refused("play_is_paused"):
        hiding.draw(A)
    with refused("nothing_to_nope"):
        hiding.nope(B)


def test_after_fifteen_seconds_the_kitten_goes_back_at_random(hiding):
    hiding.wait(14_999)
    assert "kitten" not in hiding.pile
    hiding.wait(1)

    assert "kitten" in hiding.pile
    assert (hiding.turn, hiding.own(A).foresight) == ((B, 1), ())


def test_a_player_who_leaves_does_not_take_the_kitten_along(hiding):
    hiding.leave(A)

    assert "kitten" in hiding.pile
    assert hiding.turn == (B, 1)
