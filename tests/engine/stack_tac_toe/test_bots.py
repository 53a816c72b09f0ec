import pytest

from games import selfplay
from games.engine.stack_tac_toe.search import Search
from tests.engine.stack_tac_toe.table import BLUE, GAME, RED, Table
from tests.engine.stack_tac_toe.test_solution import successors


def test_perfect_wins_by_move_nine_against_every_reply_when_it_starts():
    table = Table()
    waiting, endings = [table.state], set()
    while waiting:
        table.state = waiting.pop()
        assert not table.result
        table.let("perfect", seed=len(waiting))
        if table.result:
            endings.add((table.result.winners, table.state.board.played))
        else:
            waiting.extend(successors(table.state))

    assert endings == {((RED,), 5), ((RED,), 7), ((RED,), 9)}


@pytest.mark.parametrize("seed", range(2))
def test_perfect_holds_out_against_itself_until_move_nine(seed):
    table = Table()
    while not table.result:
        table.let("perfect", seed)

    assert (table.result.winners, table.state.board.played) == ((RED,), 9)


@pytest.mark.parametrize("seed", range(5))
def test_the_two_taps_of_perfect_add_up_to_a_best_move(seed):
    table = Table("M B2")
    board = table.state.board
    best = [board.after(*move) for move in Search().best_moves(board, list(board.moves()))]

    table.let("perfect", seed)

    assert table.state.board in best


@pytest.mark.parametrize("level", GAME.bots)
def test_every_bot_takes_a_win_even_by_covering(level):
    table = Table("S A1, M C1, S B1, S B3")
    table.let(level)

    assert table.result.winners == (RED,)


@pytest.mark.parametrize("seed", range(5))
def test_medium_blocks_with_a_piece_that_cannot_be_covered(seed):
    table = Table("L A1, S B3, L B1")
    table.let("medium", seed)

    assert table.piece("C1") == ("blue", "L")


def test_a_bot_waits_for_its_turn():
    assert GAME.bots["perfect"](Table().view(BLUE), None) is None


def test_medium_beats_easy():
    assert selfplay.play(GAME, ["easy", "medium"], games=20, seed=1).mean["medium"] > 0.8
