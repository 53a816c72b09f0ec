from random import Random

import pytest

from games.engine.core import CallOff, Context, Left, Refused, Result
from games.engine.four.game import GAME
from games.engine.four.position import parse
from games.engine.four.state import Drop, Options
from games.engine.four.views import Stroke, board, view

YELLOW, RED = 7, 4
DRAWN = "121212" + "212121" + "343434" + "434343" + "565656" + "777777" + "656565"


def send(state, by, action):
    return GAME.reduce(state, action, Context(by, 0, Random(0))).state


def played(moves):
    state = GAME.start(Options(), (YELLOW, RED), Random(0))
    for column in moves:
        state = send(state, state.turn, Drop(int(column)))
    return state


def playable(state, role):
    return [one.number for one in view(state, role)["stage"].board.columns if one.playable]


@pytest.mark.parametrize(
    ("moves", "by", "column", "code"),
    [
        ("", RED, 4, "not_your_turn"),
        ("", "host", 4, "not_your_turn"),
        ("444444", YELLOW, 4, "column_full"),
        ("1212121", RED, 2, "not_now"),
    ],
)
def test_move_against_the_rules_is_refused(moves, by, column, code):
    with pytest.raises(Refused, match=code):
        send(played(moves), by, Drop(column))


def test_result_lists_yellow_first_and_holds_the_moves():
    result = GAME.result(played("12121232"))

    assert list(result.scores.items()) == [(YELLOW, 0), (RED, 1)]
    assert (result.winners, result.transcript) == ((RED,), "12121232")


def test_full_board_is_a_draw():
    assert GAME.result(played(DRAWN)) == Result({YELLOW: 0, RED: 0}, (), transcript=DRAWN)


def test_leaving_loses_only_a_game_that_is_still_on():
    assert GAME.result(send(played("44"), None, Left(YELLOW))).winners == (RED,)
    assert GAME.result(send(played("1212121"), None, Left(YELLOW))).winners == (YELLOW,)


def test_called_off_game_leaves_no_record():
    assert GAME.result(send(played("44"), "host", CallOff())) == Result({}, ())


def test_only_the_mover_is_offered_the_open_columns():
    state = played("444444")

    assert playable(state, YELLOW) == [1, 2, 3, 5, 6, 7]
    assert playable(state, RED) == playable(state, "tv") == []


def test_each_player_sees_their_own_side_as_theirs():
    viewers = [view(played(""), role)["stage"].board.viewer for role in (YELLOW, RED, "tv")]

    assert viewers == ["yellow", "red", "yellow"]


@pytest.mark.parametrize(
    ("moves", "strokes"),
    [
        ("121212", ()),
        ("1212121", (Stroke((1, 1), (1, 4)),)),
        ("112244553", (Stroke((1, 1), (5, 1)),)),
        ("12233434474", (Stroke((1, 1), (4, 4)),)),
        ("76655454414", (Stroke((4, 4), (7, 1)),)),
    ],
)
def test_winning_line_is_struck_from_end_to_end(moves, strokes):
    assert board(parse(moves)).strokes == strokes
