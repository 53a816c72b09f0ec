"""Positions with one mate in one, dealt at random and judged by python-chess. Takes minutes.

The positions are our own: nothing of python-chess, which is under the GPL, is shipped.
"""

from collections import Counter
from io import BytesIO
from random import Random

import chess
from files import from_npm, keep_licence, write
from fontTools.pens.areaPen import AreaPen
from fontTools.pens.recordingPen import RecordingPen, replayRecording
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.ttLib import TTFont

FONT = "@fontsource/noto-sans-symbols-2@5.3.0"
PER_LEVEL, MOST_BY_ONE_PIECE = 30, 15
# A level's white pieces, its black ones, the most pawns a side, and the fewest checks on offer.
ARMIES = (
    ("Q R RR", "-", 0, 1),
    ("Q R QR RR", "- N B", 3, 1),
    ("QB QN RB RN", "R B N", 3, 2),
    ("QB QN QR RBN RRN", "RN RB Q", 4, 3),
    ("QRB QRN QBN", "QR RRB RBN", 4, 4),
    ("QRB QRN QBN RRBN", "QRB QRN RRBN", 5, 5),
    ("QRBN QRRB QRRN", "QRBN QRRB QRRN", 5, 5),
)
# From the first of these levels no mate is a plain queen's move. From the second each has a trick.
SUBTLE, TRICKY = 6, 7


def extract() -> None:
    rng, mates = Random(0), {}
    for level in range(1, len(ARMIES) + 1):
        movers = Counter[int | None]()
        while movers.total() < PER_LEVEL:
            board = _dealt(level, rng)
            move = _only_mate(board, ARMIES[level - 1][3])
            if not move or board.board_fen() in mates:
                continue
            mover, trick = board.piece_type_at(move.from_square), _trick(board, move)
            if movers[mover] < MOST_BY_ONE_PIECE and _suits(level, mover, trick):
                movers[mover] += 1
                mates[board.board_fen()] = (level, move.uci(), trick)
    write("chess_mates.json", mates)
    _extract_pieces()


def _suits(level: int, mover: int | None, trick: str) -> bool:
    if level < SUBTLE:
        return not trick
    return bool(trick) or (level < TRICKY and mover != chess.QUEEN)


def _dealt(level: int, rng: Random) -> chess.Board:
    """Kings stay near home behind their pawns, and Black's pieces on Black's side."""
    white, black, pawns, _checks = ARMIES[level - 1]
    board = chess.Board(None)

    def put(symbol: str, file: int, rank: int) -> None:
        if not board.piece_at(square := chess.square(file, rank)):
            board.set_piece_at(square, chess.Piece.from_symbol(symbol))

    home = rng.choice((0, 1, 2, 4, 5, 6, 6, 6, 7, 7))
    put("k", home, rng.choice((7, 7, 7, 6)))
    put("K", *((rng.choice((1, 6, 6, 7)), 0) if pawns else (rng.randrange(8), rng.randrange(6))))
    for symbol, ranks in (("p", (6, 6, 6, 5, 5, 4)), ("P", (1, 1, 1, 2, 2, 3, 4))):
        king = chess.square_file(board.king(symbol == "P") or 0)
        files = sorted(range(8), key=lambda file: abs(file - king) + rng.uniform(0, 3))
        for file in files[: rng.randint(max(pawns - 1, 0), pawns)]:
            put(symbol, file, rng.choice(ranks))
    for symbol in rng.choice(white.split()):
        put(symbol, rng.randrange(8), rng.randrange(7))
    for symbol in rng.choice(black.split()).strip("-").lower():
        put(symbol, rng.randrange(8), rng.choice((7, 7, 7, 6, 6, 5, 4, 3)))
    return board


def _only_mate(board: chess.Board, least_checks: int) -> chess.Move | None:
    if not board.is_valid() or board.is_check():
        return None
    checks = [move for move in board.legal_moves if board.gives_check(move)]
    mates = [move for move in checks if _after(board, move).is_checkmate()]
    return mates[0] if len(mates) == 1 and len(checks) >= least_checks else None


def _after(board: chess.Board, move: chess.Move) -> chess.Board:
    after = board.copy()
    after.push(move)
    return after


def _trick(board: chess.Board, move: chess.Move) -> str:
    after = _after(board, move)
    checkers = after.checkers()
    if len(checkers) > 1:
        return "double"
    if move.to_square not in checkers:
        return "discovered"
    king = after.king(chess.BLACK)
    saving = {move.to_square, *chess.SquareSet.between(move.to_square, king)}
    is_pinned = (
        one.from_square != king and one.to_square in saving for one in after.pseudo_legal_moves
    )
    return "pin" if any(is_pinned) else ""


def _extract_pieces() -> None:
    """A glyph is see-through, so each gets a body too: its outer contours."""
    files = from_npm(FONT)
    font = TTFont(BytesIO(files["files/noto-sans-symbols-2-symbols-400-normal.woff2"]))
    pieces = {}
    for symbol, glyph in chess.UNICODE_PIECE_SYMBOLS.items():
        recording = RecordingPen()
        font.getGlyphSet()[font.getBestCmap()[ord(glyph)]].draw(recording)
        body, whole, contour = SVGPathPen(None), SVGPathPen(None), []
        for step in recording.value:
            contour.append(step)
            if step[0] == "closePath":
                replayRecording(contour, area := AreaPen())
                for pen in (whole, body) if area.value < 0 else (whole,):
                    replayRecording(contour, pen)
                contour = []
        pieces[symbol] = (body.getCommands(), whole.getCommands())
    write("chess_pieces.json", pieces)
    keep_licence("noto-sans-symbols-2", files["LICENSE"])
