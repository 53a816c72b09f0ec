"""What the review's page is given, so that the browser can show any step without asking.

Step 0 is the empty board, and step `n` the board after the `n`-th move.
"""

from dataclasses import dataclass
from itertools import accumulate

from games.engine.four import coach, views
from games.engine.four.position import Position, Side
from games.words.four import coach as words
from history.game_pages.four import graph
from history.templatetags.scores import signed

SLIPS: tuple[coach.Label, ...] = ("inaccuracy", "mistake", "blunder", "missed_win")


@dataclass(frozen=True)
class Drawing:
    """A column as it looks from a step on. Whole boards would be six times as much to render."""

    step: int
    board: views.Board
    column: views.Column


@dataclass(frozen=True)
class Standing:
    score: str
    outlook: str
    point: graph.Point


@dataclass(frozen=True)
class Comment:
    badge: words.Badge
    sentence: str
    is_slip: bool
    stands_out: bool
    better: Drawing | None


@dataclass(frozen=True)
class Step:
    number: int
    side: Side | None = None
    column: int | None = None
    standing: Standing | None = None
    comment: Comment | None = None


def drawings(moves: str, viewer: Side) -> list[Drawing]:
    return [
        Drawing(step, board, column)
        for step, position in enumerate(_positions(moves))
        for board in [views.board(position, viewer=viewer)]
        for column in board.columns
        if step == 0 or any(cell.last or cell.winning for cell in column.cells)
    ]


def steps(moves: str, review: coach.Review | None, viewer: Side) -> list[Step]:
    before = _positions(moves)[:-1]
    if review is None:
        played = enumerate(zip(before, moves, strict=True), start=1)
        return [Step(0), *(Step(number, at.turn, int(mark)) for number, (at, mark) in played)]
    judged = [
        Step(
            verdict.number,
            verdict.side,
            verdict.column,
            _standing(verdict.number, len(moves), verdict.yellow_score),
            _comment(verdict, position, viewer),
        )
        for position, verdict in zip(before, review.verdicts, strict=True)
    ]
    return [Step(0, standing=_standing(0, len(moves), coach.START_SCORE)), *judged]


def graph_line(all_steps: list[Step]) -> str:
    points = (step.standing.point for step in all_steps if step.standing)
    return " ".join(f"{one.x},{one.y}" for one in points)


def _positions(moves: str) -> list[Position]:
    return list(accumulate(map(int, moves), Position.after, initial=Position()))


def _standing(step: int, last_step: int, yellow_score: int) -> Standing:
    return Standing(
        score=signed(yellow_score),
        outlook=words.outlook(yellow_score, step),
        point=graph.point(step, last_step, yellow_score),
    )


def _comment(verdict: coach.Verdict, before: Position, viewer: Side) -> Comment:
    better = None
    if verdict.best != verdict.column:
        board = views.board(before, marks={verdict.best: "best"}, viewer=viewer)
        better = Drawing(verdict.number, board, board.columns[verdict.best - 1])
    return Comment(
        badge=words.BADGES[verdict.label],
        sentence=words.sentence(verdict),
        is_slip=verdict.label in SLIPS,
        stands_out=verdict.label in (*SLIPS, "brilliant"),
        better=better,
    )
