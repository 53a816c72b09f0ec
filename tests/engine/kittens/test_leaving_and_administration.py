import pytest

from games.engine.core import CallOff, Left, Result, Resumed, Tick
from games.engine.kittens.actions import Inspect
from games.engine.kittens.views import Tools
from tests.engine.kittens.table import PILE, A, B, C, Table, refused


def test_a_leaver_is_out_but_no_kitten_leaves_the_pile():
    table = Table("defuse", "", "", owed=3)

    table.leave(A)
    assert (table.turn, table.pile, table.stage.kittens) == ((B, 1), PILE, 2)
    table.leave(B)

    assert table.result == Result({A: 0, B: 0, C: 1}, (C,))


@pytest.mark.parametrize(("leaver", "turn"), [(A, (B, 1)), (B, (C, 2)), (C, (B, 2))])
def test_a_waiting_attack_goes_only_with_its_author(leaver, turn):
    table = Table("attack", "", "", nope="timed")

    table.play(A, "attack")
    table.leave(leaver)
    table.wait()

    assert table.turn == turn


def test_the_administrator_sees_the_pile_and_everyone_is_told():
    table, cards = Table("", ""), tuple(PILE.split())
    assert table.own("host").cards is None

    table.send("host", Inspect())
    assert table.own("host") == Tools(cards, outdated=False)
    assert table.told(A) == table.told("tv") == [("inspected",)]
    table.draw(A)

    assert table.own("host") == Tools(cards, outdated=True)


def test_a_player_may_not_look_at_the_pile():
    with refused("administrator_only"):
        Table("", "").send(A, Inspect())


def test_a_game_called_off_has_no_winner_and_stays_as_it_is():
    table = Table("", "")

    table.send("host", CallOff())
    ended = table.state
    for event in (Left(A), Tick(), Resumed()):
        table.send(None, event)

    assert (table.result, table.state) == (Result({}, ()), ended)
    with refused("not_now"):
        table.send("host", CallOff())
