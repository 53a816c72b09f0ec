import msgspec
import pytest

from games.engine.core import Cue, Refused
from games.engine.stack_tac_toe.board import LARGE, SMALL
from games.engine.stack_tac_toe.state import Place, Select
from tests.engine.stack_tac_toe.table import BLUE, CELL, GAME, RED, Table


def piles(table, role, seat):
    player = next(one for one in table.view(role)["stage"].players if one.seat == seat)
    return player.piles


def test_a_piece_leaves_the_reserve_and_the_turn_passes():
    table = Table("M B1")

    assert table.piece("B1") == ("red", "M")
    assert [pile.left for pile in piles(table, "tv", RED)] == [3, 2, 3]
    assert table.cues == (
        Cue("place", RED, tone="move", details=("2", "B1")),
        Cue("your_move", to=(BLUE,)),
    )


@pytest.mark.parametrize(("under", "over"), ["SM", "SL", "ML"])
def test_a_bigger_piece_covers_the_opponents_which_never_returns(under, over):
    table = Table(f"{under} A1, {over} A1")

    assert table.piece("A1") == ("blue", over)
    assert sum(pile.left for pile in piles(table, RED, RED)) == 8
    assert table.cues[0].name == "cover"


@pytest.mark.parametrize(("under", "over"), ["SS", "MM", "LL", "MS", "LS", "LM"])
def test_an_equal_or_smaller_piece_covers_nothing(under, over):
    with pytest.raises(Refused, match="too_small"):
        Table(f"{under} A1, {over} A1")


def test_nobody_covers_their_own_piece():
    with pytest.raises(Refused, match="own_piece"):
        Table("S A1, S B1, L A1")


def test_there_are_only_three_of_a_size():
    with pytest.raises(Refused, match="none_left"):
        Table("L A1, S B1, L C1, S A2, L B3, S C2, L B2")


def test_a_full_board_is_played_on_with_the_pieces_that_fit():
    table = Table("S A1, S B1, S C1, S B2, S A2, S C2, M B3, M A3, M C3")

    assert table.result is None
    table.play("M A2")
    assert table.piece("A2") == ("blue", "M")


def test_a_piece_that_fits_nowhere_cannot_be_picked_up():
    table = Table("S A1, M B1, S C1, M B2, S A2, S C2, M B3, S A3, M C3")

    with pytest.raises(Refused, match="fits_nowhere"):
        table.send(BLUE, Select(SMALL))


@pytest.mark.parametrize("by", [BLUE, 99, "host"])
@pytest.mark.parametrize("action", [Select(SMALL), Place(0)])
def test_only_the_player_to_move_moves(by, action):
    table = Table()
    table.send(RED, Select(LARGE))

    with pytest.raises(Refused, match="not_your_turn"):
        table.send(by, action)


def test_the_selection_can_change_and_everyone_sees_it():
    table = Table("M A1, M B2")
    scene = GAME.scene(table.state)

    table.send(RED, Select(LARGE))
    table.send(RED, Select(SMALL))

    for role in (RED, BLUE, "tv"):
        assert [pile.selected for pile in piles(table, role, RED)] == [True, False, False]
    shut = [cell.name for cell in table.view(RED)["stage"].cells if not cell.open]
    assert shut == ["A1", "B2"]
    assert GAME.scene(table.state) == scene


def test_a_piece_put_back_cannot_be_placed():
    table = Table()
    table.send(RED, Select(LARGE))
    table.send(RED, Select(None))

    with pytest.raises(Refused, match="select_first"):
        table.send(RED, Place(CELL["B2"]))


@pytest.mark.parametrize(
    "message",
    [{"type": "place", "cell": 9}, {"type": "place", "cell": -1}, {"type": "select", "size": 0}],
)
def test_a_cell_or_size_that_does_not_exist_is_no_move(message):
    with pytest.raises(msgspec.ValidationError):
        msgspec.convert(message, GAME.action_type)
