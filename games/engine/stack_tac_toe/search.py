"""Who wins a position, and on which move.

A score is for the player to move: `win_on(n)` for a win on the game's nth move, its negative for
a loss and 0 for a draw. So the highest score is the fastest win, or else the slowest loss.
"""

from collections.abc import Sequence

from games.engine.stack_tac_toe.board import (
    CELLS,
    CELLS_OF,
    LARGE,
    LINES,
    LINES_OF,
    MEDIUM,
    MOST_MOVES,
    SMALL,
    Board,
    Size,
)

Move = tuple[Size, int]

COMPLETING = [
    sum(1 << cell for cell in CELLS if LINES_OF[mask | 1 << cell]) for mask in range(len(CELLS_OF))
]
"""For a player's cells, those that would give them a line."""

LINES_THROUGH = [sum(cell in line for line in LINES) for cell in CELLS]


def win_on(move: int) -> int:
    return MOST_MOVES + 1 - move


def promise(move: Move) -> tuple[int, int]:
    size, cell = move
    return size, LINES_THROUGH[cell]


def reach(board: Board) -> int:
    """A player's biggest piece fits wherever any of their pieces does."""
    return board.room_for(LARGE) or board.room_for(MEDIUM) or board.room_for(SMALL)


class Search:
    """Remembers what it has proved. Whatever is undecided by move `horizon` counts as a draw."""

    def __init__(self, horizon: int = MOST_MOVES) -> None:
        self.horizon = min(horizon, MOST_MOVES)
        self.proved: dict[tuple[Board, int], bool] = {}

    def best_moves(self, board: Board, moves: Sequence[Move]) -> list[Move]:
        if wins := [move for move in moves if COMPLETING[board.mine] >> move[1] & 1]:
            return wins
        end = self.horizon + 1
        later_wins = [win_on(move) for move in range(board.played + 3, end, 2)]
        later_losses = [-win_on(move) for move in range(board.played + 4, end, 2)]
        for score in (*later_wins, 0, *reversed(later_losses)):
            if best := [move for move in moves if not self.scores(board.after(*move), 1 - score)]:
                return best
        return list(moves)

    def scores(self, board: Board, score: int) -> bool:
        """Whether the player to move can force at least this score."""
        cells = reach(board)
        played = board.played
        if not cells or played >= self.horizon:
            return score <= 0
        if cells & COMPLETING[board.mine]:
            return score <= win_on(played + 1)
        if score > max(0, win_on(played + 3)):
            return False
        if score <= -win_on(played + 2):
            return True
        key = (board, score)
        if key not in self.proved:
            moves = sorted(board.moves(), key=promise, reverse=True)
            self.proved[key] = any(not self.scores(board.after(*move), 1 - score) for move in moves)
        return self.proved[key]
