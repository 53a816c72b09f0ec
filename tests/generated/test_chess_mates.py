"""Boards are read from their pictures and solved by rules written here, with no library."""

import json
from itertools import count, product

from games.engine.quiz import replies
from games.engine.quiz.script import Question
from packs.generated.extracts import FOLDER
from tests.generated.asking import puzzles
from tests.generated.lettering import place_of
from tests.generated.looking import find

# A square is its file plus its rank times i, both from 0.
SQUARES = {complex(*pair) for pair in product(range(8), repeat=2)}
STRAIGHT, SLANT = (1, -1, 1j, -1j), (1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j)
LEAPS = tuple(leap * turn for leap in (2 + 1j, 2 - 1j) for turn in STRAIGHT)
STEPS = {"r": STRAIGHT, "b": SLANT, "q": STRAIGHT + SLANT, "k": STRAIGHT + SLANT, "n": LEAPS}
PIECES = json.loads((FOLDER / "chess_pieces.json").read_text())
BY_OUTLINE = {outline: piece for piece, (_body, outline) in PIECES.items()}


def squares_in(svg):
    """The middle of each, and their side."""
    cells = [[float(one.get(key)) for key in ("x", "y", "width")] for one in find(svg, "rect")[1:]]
    left, top, side = min(cells)
    return {
        complex((x - left) / side, 7 - (y - top) / side): complex(x + side / 2, y + side / 2)
        for x, y, _side in cells
    }, side


def board_in(svg):
    middles, side = squares_in(svg)
    board = {}
    for group in find(svg, "g"):
        if piece := BY_OUTLINE.get(group[-1].get("d")):
            # A glyph's middle is half a square to the right of its origin, and a little above it.
            at = complex(*place_of(group)[::-1]) + side * (0.55 - 0.4j)
            board[min(middles, key=lambda square: abs(middles[square] - at))] = piece
    return board


def reach(board, start):
    piece = board[start]
    if piece in "Pp":
        ahead, home = (1j, 1) if piece == "P" else (-1j, 6)
        yield from (start + ahead + aside for aside in (1, -1) if start + ahead + aside in board)
        if start + ahead not in board:
            yield start + ahead
            if start.imag == home and start + 2 * ahead not in board:
                yield start + 2 * ahead
        return
    for step in STEPS[piece.lower()]:
        for far in count(1):
            if (end := start + step * far) in SQUARES:
                yield end
            if end not in SQUARES or end in board or piece in "KkNn":
                break


def is_checked(board, king):
    foes = (start for start, piece in board.items() if piece.isupper() != king.isupper())
    return any(board.get(end) == king for start in foes for end in reach(board, start))


def moves(board, king):
    own = {start for start, piece in board.items() if piece.isupper() == king.isupper()}
    for start in own:
        for end in set(reach(board, start)) - own:
            after = {at: piece for at, piece in board.items() if at != start} | {end: board[start]}
            if not is_checked(after, king):
                yield start, end, after


def test_one_move_mates_and_only_a_tap_on_its_square_is_right():
    for *_where, puzzle in puzzles("chess_mates", ["en"]):
        board = board_in(puzzle.picture)
        [(start, end, after)] = (
            move
            for move in moves(board, "K")
            if is_checked(move[2], "k") and not any(moves(move[2], "k"))
        )
        question = Question(0, form="point", target=puzzle.right[0], tolerance=puzzle.deviation)
        taps = {
            square: f"{at.real / 600:.3f},{at.imag / 600:.3f}"
            for square, at in squares_in(puzzle.picture)[0].items()
        }

        assert [square for square in taps if replies.hint(question, taps[square]) == "right"] == [
            end
        ]
        assert (
            "–".join(f"{'abcdefgh'[int(at.real)]}{at.imag + 1:.0f}" for at in (start, end))
            in puzzle.comment
        )
        assert board_in(puzzle.answer_picture) == after
        assert not is_checked(board, "k")
        assert not is_checked(board, "K")


def test_no_board_needs_the_rules_of_castling_or_promotion():
    for _language, _level, fen, _puzzle in puzzles("chess_mates", ["en"]):
        ranks = fen.split("/")

        assert "P" not in ranks[1]
        assert not ranks[7].startswith("R3K")
        assert not ranks[7].endswith("K2R")
