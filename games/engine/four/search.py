"""The bots' look ahead: negamax with alpha-beta, which counts nodes instead of reading a clock."""

from games.engine.four.position import (
    BOARD,
    CELLS,
    CENTRE_FIRST,
    LANES,
    Position,
    column_cells,
    landing_cells,
    safe_moves,
    winning_cells,
)

# A leaf stays within 3 × 6 + 5 × 42, and a win loses a point for each disc on the board.
WIN = 1000
CENTRE = column_cells(4)


class OutOfNodes(Exception):
    pass


def leaf(mine: int, filled: int) -> int:
    theirs = mine ^ filled
    centre = (mine & CENTRE).bit_count() - (theirs & CENTRE).bit_count()
    own, opposing = winning_cells(mine, filled), winning_cells(theirs, filled)
    return 3 * centre + 4 * own.bit_count() - 5 * opposing.bit_count()


def best_columns(position: Position, depth: int, nodes: int) -> tuple[int, ...]:
    """The equally good columns at the last depth completed within `nodes`, centre first."""
    search = Search(nodes)
    best = tuple(column for column in CENTRE_FIRST if column in position.open_columns)
    for plies in range(1, min(depth, CELLS - len(position.moves)) + 1):
        try:
            best = search.best_at(position, plies)
        except OutOfNodes:
            break
    return best


class Search:
    def __init__(self, nodes: int) -> None:
        self.nodes_left = nodes
        self._bounds: dict[int, tuple[int, int]] = {}

    def best_at(self, position: Position, depth: int) -> tuple[int, ...]:
        # Within one depth, a position always has the same number of plies left.
        self._bounds.clear()
        if wins := position.wins:
            return tuple(column for column in CENTRE_FIRST if column in wins)
        values: dict[int, int] = {}
        best = -WIN
        for column in CENTRE_FIRST:
            if column in position.open_columns:
                after = position.after(column)
                # A window one point wider tells an equal move from a worse one.
                values[column] = -self._value(after.mine, after.filled, depth - 1, -WIN, 1 - best)
                best = max(best, values[column])
        return tuple(column for column, value in values.items() if value == best)

    def _value(self, mine: int, filled: int, depth: int, alpha: int, beta: int) -> int:
        if not self.nodes_left:
            raise OutOfNodes
        self.nodes_left -= 1
        if filled == BOARD:
            return 0
        if not depth:
            return leaf(mine, filled)

        theirs, moves = mine ^ filled, landing_cells(filled)
        if winning_cells(mine, filled) & moves:
            return WIN - filled.bit_count() - 1
        if depth > 1 and not (moves := safe_moves(theirs, filled, moves)):
            return filled.bit_count() + 2 - WIN

        lower, upper = self._bounds.get(mine + filled, (-WIN, WIN))
        if lower >= beta or lower == upper:
            return lower
        if upper <= alpha:
            return upper

        best = -WIN
        for lane in LANES:
            if move := moves & lane:
                value = -self._value(theirs, filled | move, depth - 1, -beta, -max(alpha, best))
                best = max(best, value)
                if best >= beta:
                    break
        lower = best if best > alpha else lower
        upper = best if best < beta else upper
        self._bounds[mine + filled] = lower, upper
        return best
