import pytest

from games.engine.kittens.actions import Give
from tests.engine.kittens.table import PILE, A, B, C, Table, refused


@pytest.mark.parametrize("pile", ["skip kitten nope attack", "skip kitten"])
def test_only_its_player_sees_the_future(pile):
    table, top = Table("future", "", pile=pile), tuple(pile.split()[:3])

    table.play(A, "future")

    assert (table.told(A)[-1], table.own(A).foresight) == (("saw", *top), top)
    assert (table.told(B), table.own(B).foresight) == ([("played", "future")], ())
    assert (table.pile, table.turn) == (pile, (A, 1))


def test_what_was_seen_follows_the_draws_until_a_shuffle():
    table = Table("future", "shuffle")

    table.play(A, "future")
    table.draw(A)
    assert table.own(A).foresight == ("attack", "shuffle")
    table.play(B, "shuffle")

    assert table.own(A).foresight == ()
    assert table.pile.split() != PILE.split()[1:]
    assert sorted(table.pile.split()) == sorted(PILE.split()[1:])


def test_a_favour_takes_any_card_and_only_its_two_parties_learn_which():
    taken = set()
    for seed in range(20):
        table = Table("favour", "defuse skip", "", seed=seed)
        table.play(A, "favour", B)
        card = table.hand(A)
        taken.add(card)

        assert (table.told(A)[-1], table.told(B)[-1]) == (("took", card), ("lost", card))
        assert table.told(C) == table.told("tv") == [("played", "favour")]
    assert taken == {"defuse", "skip"}


@pytest.fixture
def asked():
    table = Table("favour", "defuse skip", "", favour="chosen")
    table.play(A, "favour", B)
    table.wait()
    return table


def test_the_target_chooses_what_to_give(asked):
    with refused("card_not_held"):
        asked.send(B, Give("attack"))
    with refused("nobody_asked"):
        asked.send(C, Give("skip"))
    with refused("play_is_paused"):
        asked.draw(A)

    asked.send(B, Give("skip"))

    assert (asked.hand(A), asked.hand(B), asked.own(A).may_play) == ("skip", "defuse", True)


def test_after_fifteen_seconds_a_random_card_is_given(asked):
    asked.wait(14_999)
    assert asked.hand(A) == ""
    asked.wait(1)

    assert {asked.hand(A), asked.hand(B)} == {"defuse", "skip"}


@pytest.mark.parametrize(("leaver", "next_up"), [(A, B), (B, A)])
def test_the_favour_is_off_when_either_party_leaves(asked, leaver, next_up):
    asked.leave(leaver)

    assert asked.own(next_up).may_play
