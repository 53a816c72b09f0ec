from msgspec import Struct

from games.engine.core import WHOLE_SEAT, Member, Part, Role, Seat, View
from games.engine.stack_tac_toe.board import CELLS, LINES_OF, SIZES, Board, Size
from games.engine.stack_tac_toe.rules import cell_name
from games.engine.stack_tac_toe.state import Ending, Side, State


class Piece(Struct, frozen=True):
    side: Side
    size: Size


class Cell(Struct, frozen=True, kw_only=True):
    """It is `open` to the selected piece. Only the `last` move's cell shows what it `covered`."""

    number: int
    name: str
    piece: Piece | None
    covered: Piece | None
    open: bool
    last: bool
    winning: bool


class Stroke(Struct, frozen=True):
    """A winning line, from one row and column to another."""

    start: tuple[int, int]
    end: tuple[int, int]


class Pile(Struct, frozen=True):
    size: Size
    left: int
    selected: bool
    playable: bool


class Player(Struct, frozen=True):
    seat: Seat
    side: Side
    to_move: bool
    piles: tuple[Pile, ...]


class Grid(Part, frozen=True, kw_only=True):
    players: tuple[Player, ...]
    cells: tuple[Cell, ...]
    strokes: tuple[Stroke, ...]
    ending: Ending | None
    you: Seat | None


class Tray(Part, frozen=True):
    """A player's own reserve. On their move it holds the `board`, which is all a bot needs."""

    player: Player
    selected: Size | None
    board: Board | None


def view(state: State, role: Role, member: Member = WHOLE_SEAT) -> View:
    you = role if isinstance(role, int) and role in state.seats else None
    lines = LINES_OF[state.board.theirs]
    grid = Grid(
        players=tuple(player(state, seat) for seat in state.seats),
        cells=tuple(cell(state, number) for number in CELLS),
        strokes=tuple(Stroke(divmod(first, 3), divmod(last, 3)) for first, _, last in lines),
        ending=state.ending,
        you=you,
    )
    if you is None or state.ending:
        return {"stage": grid, "hand": None}
    if you == state.turn:
        return {"stage": grid, "hand": Tray(player(state, you), state.selected, state.board)}
    return {"stage": grid, "hand": Tray(player(state, you), None, None)}


def player(state: State, seat: Seat) -> Player:
    board = state.board
    reserve = board.my_reserve if seat == state.turn else board.their_reserve
    to_move = seat == state.turn and not state.ending
    piles = tuple(
        Pile(
            size,
            left,
            selected=to_move and size == state.selected,
            playable=to_move and bool(board.room_for(size)),
        )
        for size, left in zip(SIZES, reserve, strict=True)
    )
    return Player(seat, state.side(seat), to_move, piles)


def cell(state: State, number: int) -> Cell:
    board = state.board
    size = board.size_at(number)
    owner = state.turn if board.mine >> number & 1 else state.opponent(state.turn)
    last = number == state.last_cell
    covered = state.last_covered if last else None
    return Cell(
        number=number,
        name=cell_name(number),
        piece=Piece(state.side(owner), size) if size else None,
        covered=Piece(state.side(state.turn), covered) if covered else None,
        open=bool(state.selected and board.room_for(state.selected) >> number & 1),
        last=last,
        winning=any(number in line for line in LINES_OF[board.theirs]),
    )
