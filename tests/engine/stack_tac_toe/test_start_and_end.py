from random import Random

import pytest

from games.engine.core import CallOff, Cue, Dealt, Left, Refused, Result, Resumed, Tick
from games.engine.stack_tac_toe.board import SMALL
from games.engine.stack_tac_toe.state import Options, Select
from tests.engine.stack_tac_toe.table import BLUE, GAME, RED, Table

RED_WINS = Result({RED: 1, BLUE: 0}, (RED,))
BLUE_WINS = Result({RED: 0, BLUE: 1}, (BLUE,))
DRAW = Result({RED: 0, BLUE: 0}, ())


def highlighted(table):
    return {cell.name for cell in table.view("tv")["stage"].cells if cell.winning}


def test_the_creator_is_red_and_the_first_move_is_an_even_chance():
    states = [GAME.start(Options(), (RED, BLUE), Random(seed)) for seed in range(1000)]

    assert {state.side(RED) for state in states} == {"red"}
    assert 450 < sum(state.turn == RED for state in states) < 550


def test_the_first_move_is_announced():
    table = Table()
    table.send(None, Dealt())

    assert table.cues == (Cue("starts", RED, tone="move"), Cue("your_move", to=(RED,)))


@pytest.mark.parametrize(
    "line",
    [
        "A1 B1 C1",
        "A2 B2 C2",
        "A3 B3 C3",
        "A1 A2 A3",
        "B1 B2 B3",
        "C1 C2 C3",
        "A1 B2 C3",
        "C1 B2 A3",
    ],
)
def test_three_in_a_line_win_whatever_their_sizes(line):
    one, two, three = cells = line.split()
    spare = [cell for cell in ("A1", "B1", "C2", "A3", "B3") if cell not in cells]

    table = Table(f"S {one}, S {spare[0]}, M {two}, S {spare[1]}, L {three}")

    assert table.result == RED_WINS
    assert highlighted(table) == set(cells)


def test_a_covered_piece_counts_only_for_whoever_covers_it():
    table = Table("S A1, S A2, S B1, M A1, S C1")
    assert table.result is None

    table.play("S A3")
    assert table.result == BLUE_WINS


def test_two_lines_made_at_once_are_both_highlighted():
    table = Table("L B2, M B3, L A1, L C3, L A2, L C2, M C1, L B1, S A3")

    assert highlighted(table) == {"A1", "A2", "A3", "B2", "C1"}


def test_no_legal_move_is_a_draw_though_the_other_player_has_one():
    table = Table("L A1, L C3, M C2, L B3, L B2, L A2, M A3, S C1, M B1")

    assert table.result == DRAW
    assert table.cues[-1] == Cue("stuck", BLUE, tone="move")


def test_a_line_wins_though_it_leaves_no_legal_move():
    assert Table("L C2, L C1, M B2, L B3, M C3, L A3, L B1, M A1, L A2").result == RED_WINS


@pytest.mark.parametrize(("leaver", "result"), [(RED, BLUE_WINS), (BLUE, RED_WINS)])
def test_whoever_leaves_loses(leaver, result):
    table = Table("L B2")
    table.send(None, Left(leaver))

    assert table.result == result


def test_a_game_called_off_has_no_record():
    table = Table("L B2")
    table.send("host", CallOff())

    assert table.result == Result({}, ())


def test_nothing_changes_after_the_end():
    table = Table("S A1, S A2, S B1, S B2, S C1")

    for event in (Left(RED), Tick(), Resumed()):
        table.send(None, event)
    for by, action in ((BLUE, Select(SMALL)), ("host", CallOff())):
        with pytest.raises(Refused, match="not_now"):
            table.send(by, action)

    assert table.result == RED_WINS
