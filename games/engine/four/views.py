"""What screens are shown of a game: the board, which every page shares, and a table's stage."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from games.engine.core import WHOLE_SEAT, Member, Part, Role, Seat, View
from games.engine.four.position import COLUMNS, ROWS, Position, Side, cell
from games.engine.four.state import Ending, State

Mark = Literal["best", "hint", "wrong", "right"]
Spot = tuple[int, int]

SLOPES = ((1, 0), (0, 1), (1, 1), (1, -1))


class Cell(Struct, frozen=True):
    row: int
    side: Side | None
    last: bool
    winning: bool


class Column(Struct, frozen=True):
    """Its `cells` go from the bottom up."""

    number: int
    cells: tuple[Cell, ...]
    playable: bool
    mark: Mark | None

    @property
    def discs(self) -> tuple[Cell, ...]:
        return tuple(one for one in self.cells if one.side)


class Stroke(Struct, frozen=True):
    """A winning line, from one column and row to another."""

    start: Spot
    end: Spot


class Board(Struct, frozen=True, kw_only=True):
    """With `buttons`, even a column that cannot be played is one, so that it keeps the focus."""

    columns: tuple[Column, ...]
    strokes: tuple[Stroke, ...]
    turn: Side
    viewer: Side
    buttons: bool
    falls: bool


class Player(Struct, frozen=True):
    seat: Seat
    side: Side
    to_move: bool


class Stage(Part, frozen=True, kw_only=True):
    players: tuple[Player, ...]
    board: Board
    moves: str
    ending: Ending | None
    your_move: bool


def view(state: State, role: Role, member: Member = WHOLE_SEAT) -> View:
    you = role if isinstance(role, int) and role in state.seats else None
    to_move = None if state.ending else state.turn
    playing = you is not None and not state.ending
    your_move = playing and you == to_move
    viewer = "yellow" if you is None else state.side(you)
    stage = Stage(
        players=tuple(Player(seat, state.side(seat), seat == to_move) for seat in state.seats),
        board=board(state.position, playable=your_move, viewer=viewer, waiting=playing),
        moves=state.position.moves,
        ending=state.ending,
        your_move=your_move,
    )
    return {"stage": stage, "hand": None}


def board(
    position: Position,
    *,
    playable: bool = False,
    marks: Mapping[int, Mark] | None = None,
    viewer: Side = "yellow",
    waiting: bool = False,
    falls: bool = True,
) -> Board:
    """The `viewer`'s discs wear "my" skin. One who is `waiting` will get to move later."""
    last, line = _last_spot(position), position.line
    open_columns = position.open_columns if playable else ()

    def cell_at(column: int, row: int) -> Cell:
        side = position.disc_at(column, row)
        return Cell(row, side, last=(column, row) == last, winning=bool(line & cell(column, row)))

    columns = tuple(
        Column(
            number,
            tuple(cell_at(number, row) for row in ROWS),
            playable=number in open_columns,
            mark=marks.get(number) if marks else None,
        )
        for number in COLUMNS
    )
    return Board(
        columns=columns,
        strokes=_strokes(position, last) if last else (),
        turn=position.turn,
        viewer=viewer,
        buttons=(playable or waiting) and not position.over,
        falls=falls,
    )


def _last_spot(position: Position) -> Spot | None:
    if not position.moves:
        return None
    column = int(position.moves[-1])
    return column, position.height(column)


def _strokes(position: Position, last: Spot) -> tuple[Stroke, ...]:
    runs = (
        [*reversed(_run(position, last, -right, -up)), last, *_run(position, last, right, up)]
        for right, up in SLOPES
    )
    return tuple(Stroke(run[0], run[-1]) for run in runs if len(run) >= 4)


def _run(position: Position, start: Spot, right: int, up: int) -> list[Spot]:
    """The last mover's discs that follow `start` in one direction without a gap."""
    column, row = start[0] + right, start[1] + up
    if column in COLUMNS and row in ROWS and position.theirs & cell(column, row):
        return [(column, row), *_run(position, (column, row), right, up)]
    return []
