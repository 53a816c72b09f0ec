import pytest

from games.engine.core import Refused
from games.engine.four import solo
from games.engine.four.position import parse


def against_bot(moves, side="yellow"):
    return solo.Solo(level="easy", side=side, position=parse(moves), rated=True)


def test_only_an_account_against_a_bot_is_rated():
    assert solo.begin("easy", "red", signed_in=True).rated
    assert not solo.begin("easy", "red", signed_in=False).rated
    assert not solo.begin("", "yellow", signed_in=True).rated


@pytest.mark.parametrize(
    ("moves", "side", "left"),
    [
        ("4455", "yellow", "44"),
        ("445", "yellow", "44"),
        ("445", "red", "4"),
        ("1212121", "yellow", "121212"),
        ("1212121", "red", "12121"),
    ],
)
def test_undo_goes_back_to_the_players_turn(moves, side, left):
    game = solo.undo(against_bot(moves, side))

    assert (game.position.moves, game.players_turn, game.rated) == (left, True, False)


def test_two_people_take_back_one_move_at_a_time():
    assert solo.undo(solo.Solo(position=parse("4455"))).position.moves == "445"


def test_hint_or_another_level_makes_a_game_unrated():
    game = against_bot("44")

    assert not solo.take_hint(game).rated
    assert not solo.change_level(game, "hard").rated
    assert solo.change_level(game, "easy").rated


def test_seed_decides_the_bots_answer():
    answers = [solo.answer(against_bot("4"), str(seed)).position.moves for seed in range(10)]

    assert answers == [
        solo.answer(against_bot("4"), str(seed)).position.moves for seed in range(10)
    ]
    assert len(set(answers)) > 1


@pytest.mark.parametrize(
    ("rule", "game", "arguments", "code"),
    [
        (solo.drop, against_bot("4"), [4], "not_your_turn"),
        (solo.drop, against_bot("44"), [8], "not_a_column"),
        (solo.drop, against_bot("1212121"), [3], "game_over"),
        (solo.answer, against_bot("44"), ["seed"], "not_bots_turn"),
        (solo.undo, against_bot("4", "red"), [], "nothing_to_undo"),
        (solo.take_hint, against_bot("4"), [], "not_your_turn"),
        (solo.take_hint, against_bot("1212121"), [], "game_over"),
        (solo.change_level, against_bot("1212121"), ["hard"], "game_over"),
        (solo.change_level, against_bot(""), ["genius"], "no_such_level"),
        (solo.change_level, solo.Solo(), ["hard"], "no_bot"),
    ],
)
def test_step_against_the_rules_is_refused(rule, game, arguments, code):
    with pytest.raises(Refused, match=code):
        rule(game, *arguments)
