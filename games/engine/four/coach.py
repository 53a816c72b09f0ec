"""A game's review: a label and a reason for each move, from exact scores."""

from collections.abc import Callable
from itertools import accumulate
from typing import Literal

from msgspec import Struct

from games.engine.four import exact
from games.engine.four.position import Position, Side, parse

Label = Literal[
    "best", "brilliant", "forced", "good", "inaccuracy", "mistake", "blunder", "missed_win"
]

# Beside each reason: what is true of the move, and which columns the verdict names.
Reason = Literal[
    "wins",  # It makes four. The played column.
    "missed_win",  # Four could be made. The one or more columns that made it.
    "blocks",  # It blocks the only threat. The played column.
    "blocks_in_vain",  # The same, but the opponent wins on top of it. The played column.
    "blocks_one",  # It blocks one of several threats. The one or more that are left.
    "ignores_threat",  # It blocks nothing. The one or more threats.
    "fork",  # It threatens several wins, and the opponent has none. Those two or more.
    "only_move",  # No other column was open. The played column.
    "allows_win",  # The opponent now wins on top of it; another move avoided that. That column.
    "allows_fork",  # The opponent can now fork; another move avoided that. One or more replies.
    "keeps_win",  # No move wins sooner. The played column.
    "keeps_draw",  # It draws, and no move wins. The played column.
    "lost_anyway",  # Every move loses, and none later. The played column.
    "slower_win",  # It wins, but the best column wins sooner. The best column.
    "faster_loss",  # Every move loses, but the best column loses later. The best column.
    "win_to_draw",  # It draws, and the best column wins. The best column.
    "win_to_loss",  # It loses, and the best column wins. The best column.
    "draw_to_loss",  # It loses, and the best column draws. The best column.
]

START_SCORE = 1
ACCURATE: tuple[Label, ...] = ("best", "brilliant", "forced")
LARGEST_LOSS: dict[Label, int] = {"best": 1, "good": 3, "inaccuracy": 6, "mistake": 12}

# By the result before the move and after it: 1 a win, 0 a draw, -1 a loss.
KEPT: dict[int, Reason] = {1: "keeps_win", 0: "keeps_draw", -1: "lost_anyway"}
WORSENED: dict[tuple[int, int], Reason] = {
    (1, 1): "slower_win",
    (1, 0): "win_to_draw",
    (1, -1): "win_to_loss",
    (0, -1): "draw_to_loss",
    (-1, -1): "faster_loss",
}


class Verdict(Struct, frozen=True):
    """`score` and `best_score` are the mover's; `yellow_score` is `score` from Yellow's side.

    `number` counts from 1. `best` is the played column whenever that ties for best.
    """

    number: int
    side: Side
    column: int
    label: Label
    reason: Reason
    best: int
    columns: tuple[int, ...]
    score: int
    best_score: int
    yellow_score: int


class Summary(Struct, frozen=True):
    """`accuracy` is a whole percentage, or None for a side that made no move."""

    inaccuracies: int
    mistakes: int
    blunders: int
    accuracy: int | None


class Review(Struct, frozen=True):
    verdicts: tuple[Verdict, ...]

    def summary(self, side: Side) -> Summary:
        labels = [verdict.label for verdict in self.verdicts if verdict.side == side]
        accurate = sum(label in ACCURATE for label in labels)
        return Summary(
            inaccuracies=labels.count("inaccuracy"),
            mistakes=labels.count("mistake"),
            blunders=labels.count("blunder"),
            accuracy=(200 * accurate + len(labels)) // (2 * len(labels)) if labels else None,
        )


def review(moves: str, progress: Callable[[float], object] | None = None) -> Review:
    """Of a finished or unfinished game. Raises Illegal, or `exact.Unavailable`."""
    parse(moves)
    columns = [int(mark) for mark in moves]
    positions = accumulate(columns, Position.after, initial=Position())
    verdicts: list[Verdict] = []
    # Last move first: what the solver learns of later positions shortens the earlier searches.
    for position, column in reversed(list(zip(positions, columns, strict=False))):
        verdicts.append(judge(position, column))
        if progress:
            progress(len(verdicts) / len(moves))
    return Review(tuple(reversed(verdicts)))


def judge(position: Position, column: int) -> Verdict:
    score = -exact.score(position.after(column))
    best_score = exact.score(position)
    best = column if score == best_score else exact.best(position)
    label, reason, columns = _by_threats(position, column) or (
        _label_by_loss(score, best_score),
        *_reason_by_scores(position, column, best, score, best_score),
    )
    return Verdict(
        number=len(position.moves) + 1,
        side=position.turn,
        column=column,
        label=label,
        reason=reason,
        best=best,
        columns=columns,
        score=score,
        best_score=best_score,
        yellow_score=score if position.turn == "yellow" else -score,
    )


def _by_threats(position: Position, column: int) -> tuple[Label, Reason, tuple[int, ...]] | None:
    after = position.after(column)
    if column in position.wins:
        return "best", "wins", (column,)
    if position.wins:
        return "missed_win", "missed_win", position.wins
    if position.threats == (column,):
        return "forced", "blocks_in_vain" if after.wins else "blocks", (column,)
    if position.threats and column not in position.threats:
        return "blunder", "ignores_threat", position.threats
    # Nothing but a win at once beats a fork, so its loss is always 0.
    if _forked(after):
        return "brilliant", "fork", after.threats
    return None


def _label_by_loss(score: int, best_score: int) -> Label:
    loss = best_score - score
    if _result(score) < _result(best_score):
        loss = max(loss, LARGEST_LOSS["inaccuracy"])
    return next((label for label, most in LARGEST_LOSS.items() if loss <= most), "blunder")


def _reason_by_scores(
    position: Position, column: int, best: int, score: int, best_score: int
) -> tuple[Reason, tuple[int, ...]]:
    after = position.after(column)
    if position.threats:
        return "blocks_one", tuple(threat for threat in position.threats if threat != column)
    if position.open_columns == (column,):
        return "only_move", (column,)
    if score == best_score:
        return KEPT[_result(score)], (column,)
    if after.wins:
        return "allows_win", after.wins
    if forks := tuple(reply for reply in after.open_columns if _forked(after.after(reply))):
        return "allows_fork", forks
    return WORSENED[_result(best_score), _result(score)], (best,)


def _forked(position: Position) -> bool:
    return len(position.threats) > 1 and not position.wins


def _result(score: int) -> int:
    return (score > 0) - (score < 0)
