from typing import get_args

import msgspec
import pytest

from games.engine.four import coach, exact
from games.engine.four.coach import Review, Summary
from games.engine.four.position import Illegal, Position, parse
from tests.engine.four.samples import DRAWN, random_game


@pytest.fixture(scope="module")
def judged():
    """The position before each move of some games, and the move's verdict."""
    games = [DRAWN, *(random_game(seed, care=0.8) for seed in range(10))]
    pairs = [
        (parse(moves[: verdict.number - 1]), verdict)
        for moves in games
        for verdict in coach.review(moves).verdicts
    ]
    for moves in ("4", "44", "445", "44553", "112233", "11223", "265354355175336"):
        position = parse(moves)
        pairs += [(position, coach.judge(position, column)) for column in position.open_columns]
    return pairs


@pytest.mark.parametrize(
    ("moves", "column", "label", "score", "best_score", "reason", "columns"),
    [
        ("4455", 3, "brilliant", 18, 18, "fork", (2, 6)),
        ("112233", 4, "best", 18, 18, "wins", (4,)),
        ("112233", 7, "missed_win", None, 18, "missed_win", (4,)),
        ("11223", 4, "forced", None, None, "blocks", (4,)),
        ("11223", 1, "blunder", -18, None, "ignores_threat", (4,)),
        ("4", 3, "best", -2, -1, "faster_loss", (4,)),
        ("4", 1, "good", -4, -1, "faster_loss", (4,)),
        ("445", 4, "blunder", -18, 2, "allows_fork", (3, 6)),
        ("", 3, "inaccuracy", 0, 1, "win_to_draw", (4,)),
    ],
)
def test_the_rule_books_examples(moves, column, label, score, best_score, reason, columns):
    verdict = coach.judge(parse(moves), column)

    assert (verdict.label, verdict.reason, verdict.columns) == (label, reason, columns)
    assert score in (None, verdict.score)
    assert best_score in (None, verdict.best_score)


def test_blocking_one_of_two_threats_is_best_and_blocking_neither_a_blunder():
    blocked, ignored = (coach.judge(parse("44553"), column) for column in (2, 7))

    assert (blocked.label, blocked.reason, blocked.columns) == ("best", "blocks_one", (6,))
    assert (ignored.label, ignored.columns) == ("blunder", (2, 6))


def label_by_the_table(position, verdict):
    after, loss = position.after(verdict.column), verdict.best_score - verdict.score
    worse = verdict.score <= 0 < verdict.best_score or verdict.score < 0 <= verdict.best_score
    rows = [
        (after.winner, "best"),
        (position.wins, "missed_win"),
        (len(position.threats) == 1 and verdict.column in position.threats, "forced"),
        (position.threats and verdict.column not in position.threats, "blunder"),
        (loss <= 1 and len(after.threats) >= 2 and not after.wins, "brilliant"),
        (loss <= 1 and not worse, "best"),
        (loss <= 3 and not worse, "good"),
        (loss <= 6, "inaccuracy"),
        (loss <= 12, "mistake"),
        (True, "blunder"),
    ]
    return next(label for matches, label in rows if matches)


def test_every_label_is_the_first_matching_row_of_the_table(judged):
    for position, verdict in judged:
        assert verdict.label == label_by_the_table(position, verdict), position.moves
    assert {verdict.label for _position, verdict in judged} == set(get_args(coach.Label))


def reason_is_true(position, verdict):
    after, named = position.after(verdict.column), verdict.columns
    score, best = verdict.score, verdict.best_score
    played, better = named == (verdict.column,), named == (verdict.best,) and score < best
    rescue = position.after(verdict.best)
    match verdict.reason:
        case "wins":
            return played and after.winner
        case "missed_win":
            return not after.winner and all(position.after(column).winner for column in named)
        case "blocks":
            return played and position.threats == named and not after.wins
        case "blocks_in_vain":
            return played and position.threats == named == after.wins
        case "blocks_one":
            return verdict.column in position.threats and set(named) <= set(after.wins)
        case "ignores_threat":
            return position.threats == named and set(named) <= set(after.wins)
        case "fork":
            return len(named) > 1 and after.threats == named and not after.wins
        case "only_move":
            return played and position.open_columns == named
        case "allows_win":
            return played and after.wins == named and not rescue.wins
        case "allows_fork":
            return score < best and all(len(after.after(reply).threats) > 1 for reply in named)
    return {
        "keeps_win": played and score == best > 0,
        "keeps_draw": played and score == best == 0,
        "lost_anyway": played and score == best < 0,
        "slower_win": better and score > 0,
        "faster_loss": better and best < 0,
        "win_to_draw": better and score == 0,
        "win_to_loss": better and score < 0 < best,
        "draw_to_loss": better and best == 0,
    }[verdict.reason]


def test_every_reason_is_true_of_its_move(judged):
    for position, verdict in judged:
        assert verdict.columns
        assert reason_is_true(position, verdict), (position.moves, verdict)
    assert {verdict.reason for _position, verdict in judged} == set(get_args(coach.Reason))


def test_the_best_column_has_the_best_score_and_is_the_played_one_on_a_tie(judged):
    for position, verdict in judged:
        assert -exact.score(position.after(verdict.best)) == verdict.best_score >= verdict.score
        assert (verdict.best == verdict.column) == (verdict.score == verdict.best_score)


def test_a_review_numbers_the_moves_and_scores_them_from_yellows_side():
    verdicts = coach.review("4455362").verdicts

    assert [(one.number, one.side) for one in verdicts[:2]] == [(1, "yellow"), (2, "red")]
    assert [one.yellow_score for one in verdicts] == [1, 1, -2, 18, 18, 18, 18]
    assert exact.score(Position()) == coach.START_SCORE


def test_a_summary_counts_one_sides_labels_and_rounds_half_up():
    labels = ["forced", "good", "missed_win", "inaccuracy", "mistake", "mistake", "blunder", "good"]
    first = coach.judge(Position(), 4)
    yellow = [msgspec.structs.replace(first, label=label) for label in labels]
    red = [msgspec.structs.replace(first, side="red", label=one) for one in ("best", "brilliant")]
    review = Review((*yellow, *red))

    assert review.summary("yellow") == Summary(1, 2, 1, accuracy=13)
    assert review.summary("red") == Summary(0, 0, 0, accuracy=100)


def test_empty_and_unfinished_games_are_reviewed():
    assert coach.review("").verdicts == ()
    assert coach.review("4").summary("yellow").accuracy == 100
    assert coach.review("4").summary("red") == Summary(0, 0, 0, accuracy=None)


def test_progress_rises_to_one_and_the_review_survives_json():
    fractions = []

    review = coach.review("4455", fractions.append)

    assert fractions == [0.25, 0.5, 0.75, 1]
    assert msgspec.json.decode(msgspec.json.encode(review), type=Review) == review


@pytest.mark.parametrize("moves", ["48", "4x", "1111111", "11223344"])
def test_an_illegal_game_is_refused(moves):
    with pytest.raises(Illegal):
        coach.review(moves)
