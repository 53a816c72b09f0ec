"""The puzzle library and a solver's progress through it. Nothing here needs the `coach` extra."""

from typing import Literal, get_args

from msgspec import Struct, convert

from games.engine.four.position import Position, parse
from games.engine.four.puzzles_data import ROWS

Level = Literal["easy", "medium", "hard", "win_in_2", "win_in_3", "holds"]
# `win` and `block` are the one-move puzzles, of the first three levels.
Kind = Literal["win", "block", "win_in_2", "win_in_3", "holds"]

LEVELS: tuple[Level, ...] = get_args(Level)


class Puzzle(Struct, frozen=True, array_like=True):
    """`line` is the solution as columns: the answer, then best play by both sides.

    It ends with the winning disc, or with the block, or a few moves into a held draw.
    """

    id: str
    level: Level
    kind: Kind
    moves: str
    answer: int
    line: str

    @property
    def position(self) -> Position:
        return parse(self.moves)


class Progress(Struct, frozen=True):
    solved: frozenset[str] = frozenset()
    streak: int = 0
    best: int = 0

    def after(self, puzzle: Puzzle, column: int) -> "Progress":
        if column != puzzle.answer:
            return Progress(self.solved, 0, self.best)
        if puzzle.id in self.solved:
            return self
        streak = self.streak + 1
        return Progress(self.solved | {puzzle.id}, streak, max(self.best, streak))


PUZZLES = convert(ROWS, tuple[Puzzle, ...])
BY_ID = {puzzle.id: puzzle for puzzle in PUZZLES}


def of_level(level: Level) -> tuple[Puzzle, ...]:
    return tuple(puzzle for puzzle in PUZZLES if puzzle.level == level)


def of_the_day(days_since_2024: int) -> Puzzle:
    """`PUZZLES` is stored with its levels interleaved."""
    return PUZZLES[days_since_2024 % len(PUZZLES)]


def next_after(puzzle: Puzzle, solved: frozenset[str] = frozenset()) -> Puzzle:
    """The following puzzle of the same level, passing over solved ones while others are left."""
    level = of_level(puzzle.level)
    place = level.index(puzzle)
    others = level[place + 1 :] + level[:place]
    return next((other for other in others if other.id not in solved), others[0])
