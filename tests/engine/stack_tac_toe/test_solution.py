"""The figures of the solved game."""

from contextlib import suppress
from functools import cache
from itertools import product
from random import Random

from games.engine.core import Context, Refused
from games.engine.stack_tac_toe.board import CELLS, LARGE, LINES_OF, SIZES, Board
from games.engine.stack_tac_toe.search import Search, win_on
from games.engine.stack_tac_toe.state import Place, Select
from tests.engine.stack_tac_toe.table import CELL, GAME, Table

RNG = Random(0)


def successors(state):
    """Every pair of taps is tried, and the rules sort them out."""
    context = Context(state.turn, 0, RNG)
    for size in SIZES:
        with suppress(Refused):
            holding = GAME.reduce(state, Select(size), context).state
            for cell in CELLS:
                with suppress(Refused):
                    yield GAME.reduce(holding, Place(cell), context).state


@cache
def plain_score(board):
    """Minimax with no pruning, to check the search against."""
    if LINES_OF[board.theirs]:
        return -win_on(board.played)
    return max((-plain_score(board.after(*move)) for move in board.moves()), default=0)


def test_the_number_of_distinct_states_after_each_of_four_moves():
    states, counts = [Table().state], [1]
    for _move in range(4):
        states = {after.board: after for state in states for after in successors(state)}.values()
        counts.append(len(states))

    assert counts == [1, 27, 675, 7_929, 81_972]


def test_the_first_player_wins_by_move_nine_and_no_sooner():
    assert Search().scores(Board(), win_on(9))
    assert not Search().scores(Board(), win_on(8))


def test_the_only_opening_that_fast_is_a_large_piece_in_the_centre():
    assert Search().best_moves(Board(), list(product(SIZES, CELLS))) == [(LARGE, CELL["B2"])]


def test_the_search_finds_exactly_the_fastest_wins_and_slowest_losses():
    rng, outcomes = Random(1), set()
    nearly_stuck = Table("L A1, L C3, M C2, L B3, L B2, L A2, M A3, S C1").state.board
    for board in [nearly_stuck, *[Board()] * 100]:
        while (moves := list(board.moves())) and not LINES_OF[board.theirs]:
            if board.played >= 7:
                score = plain_score(board)
                best = [move for move in moves if -plain_score(board.after(*move)) == score]
                assert Search().best_moves(board, moves) == best
                outcomes.add((score > 0) - (score < 0))
            board = board.after(*rng.choice(moves))

    plain_score.cache_clear()
    assert outcomes == {-1, 0, 1}
